// The colour of a particle's textures and material at this pixel, premultiplied by alpha.
#include "srgb.glsl"

// The textures that a draw call has. ShaderLibrary writes texelOf, which reads the one in a slot.
#include "slots"

#ifdef MIXED
#define slotOf(component) int(setting(SLOTS)[component + 1])
#else
#define slotOf(component) component
#endif

// Light that a surface gives off whatever its tint.
vec3 glow = vec3(0.0);

// The mipmap level for a number of texels in each unit of a coordinate, whose derivatives are the matrix's columns.
float levelFor(mat2 derivatives, vec2 texels) {
    vec2 across = derivatives[0] * texels;
    vec2 down = derivatives[1] * texels;
    return 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1.0));
}

vec4 decoded(vec4 texel) {
    if (has(DISTORTS)) {
        texel.rg = max((texel.rg * 255.0 - 128.0) / 127.0, -1.0);
    }
    return has(STRAIGHT_ALPHA) ? vec4(texel.rgb * texel.a, texel.a) : texel;
}

// Reads the image, or a frame of it. A frame wraps here, and keeps half a texel away from its neighbours.
vec4 imageAt(vec2 at, mat2 derivatives) {
    vec4 image = setting(IMAGE);
    vec2 cellSize = setting(GRID).xy;
    vec2 cellTexels = max(cellSize * image.zw, 1.0);
    float level = min(levelFor(derivatives, cellTexels), floor(log2(min(cellTexels.x, cellTexels.y)) + 0.001));
    vec2 inCell = at;
    if (has(CLAMPS_TO_CELL)) {
        vec2 margin = min(0.5 * exp2(ceil(level)) / cellTexels, 0.5);
        inCell = clamp(mix(at, fract(at), image.xy), margin, 1.0 - margin);
        inCell = has(SHEET) ? inCell : mix(inCell, at, image.xy);
    }
    if (!has(SHEET)) {
        return decoded(texelOf(slotOf(0), inCell, level));
    }
    vec4 frame = decoded(texelOf(slotOf(0), cells.xy + inCell * cellSize, level));
    if (particle.w > 0.0) {
        frame = mix(frame, decoded(texelOf(slotOf(0), cells.zw + inCell * cellSize, level)), particle.w);
    }
    return frame;
}

float greyAt(vec2 at, float level) {
    vec4 texel = texelOf(slotOf(1), at, level);
    return (texel.r + texel.g + texel.b) / 3.0 * texel.a;
}

// A texture's shape is as often in its opacity as in its grey, so both choose the colour.
vec4 ramped(vec4 texel) {
    float light = (texel.r + texel.g + texel.b) / (3.0 * max(texel.a, 1e-5));
    float place = clamp(encodeSrgb(vec3(light)).r * texel.a, 0.0, 1.0);
    int ramp = int(setting(SLOTS).w);
    int stop = 0;
    for (int stride = RAMP_STOPS / 2; stride > 0; stride /= 2) {
        stop += tableAt(ramp + 2 * (stop + stride) + 1).x <= place ? stride : 0;
    }
    int from = ramp + 2 * stop;
    int to = ramp + 2 * min(stop + 1, RAMP_STOPS - 1);
    float along = (place - tableAt(from + 1).x) / max(tableAt(to + 1).x - tableAt(from + 1).x, 1e-30);
    vec4 color = mix(tableAt(from), tableAt(to), along);
    return vec4(color.rgb, 1.0) * color.a * texel.a;
}

// The cosine of the angle between the normal and the direction to the camera. A sprite is a sphere, and a strip a tube.
float facing(vec2 uv) {
#ifdef MESH
    vec3 toCamera = isOrthographic() ? vec3(0.0, 0.0, 1.0) : normalize(-viewPositionAndDissolved.xyz);
    return min(abs(dot(viewNormal, toCamera)) * inversesqrt(max(dot(viewNormal, viewNormal), 1e-30)), 1.0);
#else
    vec2 fromMiddle = (2.0 * uv - 1.0) * vec2(1.0, has(STRIP) ? 0.0 : 1.0);
    return sqrt(max(1.0 - dot(fromMiddle, fromMiddle), 0.0));
#endif
}

// Stretches a mesh's texture between its tail and its head, and returns how much of it shows.
float sweep(inout vec2 uv) {
    float shown = 1.0;
    if (cells.xy != vec2(0.0, 1.0)) {
        uv.x = (uv.x - cells.x) / max(cells.y - cells.x, 1e-6);
        shown = float(uv.x >= 0.0 && uv.x <= 1.0);
    }
    vec2 edgeFade = setting(AXIS).xy;
    vec2 fromEdge = smoothstep(0.0, 1.0, min(uv, 1.0 - uv) / max(edgeFade, 1e-6));
    return shown * (edgeFade.x > 0.0 ? fromEdge.x : 1.0) * (edgeFade.y > 0.0 ? fromEdge.y : 1.0);
}

// The grain is what dissolving eats into.
vec4 materialAt(vec2 uv, mat2 derivatives, out float grain) {
    vec2 place = mix(uv, 1.0 - uv, bvec2(int(particle.z) & FLIP_U, int(particle.z) & FLIP_V));
    vec4 tiling = setting(TILING);
    vec2 at = place * tiling.xy - tiling.zw * particle.x;
    float mask = 1.0;
    if (has(LAYER)) {
        vec4 layer = setting(LAYER_TILING);
        vec3 use = setting(LAYER_USE).xyz;
        vec2 inLayer = place * layer.xy - layer.zw * particle.x + use.x * particle.y * vec2(1.0, 37.0);
        float level = levelFor(derivatives, layer.xy * setting(LAYER_SIZE).xy);
        grain = greyAt(inLayer, level);
        if (use.z != 0.0) {
            at += use.z * (2.0 * vec2(grain, greyAt(inLayer + vec2(0.37, 0.61), level)) - 1.0);
        }
        mask = mix(1.0, grain, use.y);
    }
    vec4 texel = imageAt(at, mat2(derivatives[0] * tiling.xy, derivatives[1] * tiling.xy)) * mask;
    if (!has(LAYER)) {
        grain = texel.a;
    }
    return has(RAMP) ? ramped(texel) : texel;
}

// Derivatives are undefined within a branch that only some pixels take, so they are all taken here.
vec4 surfaceColor() {
    vec2 uv = coordinates.xy;
    if (has(STRAIGHTENS)) {
        uv.x /= max(coordinates.z, 1e-10);
    }
    float visibility = 1.0;
#ifdef MESH
    visibility = has(MATERIAL) ? sweep(uv) : 1.0;
#endif
    mat2 derivatives = mat2(dFdx(uv), dFdy(uv));
    if (has(STRAIGHTENS)) {
        // With multisampling, a pixel's centre may lie outside the strip.
        uv.x = clamp(uv.x, 0.0, 1.0);
    }
    vec4 texel = vec4(1.0);
    float grain = 1.0;
    if (has(MATERIAL)) {
        texel = materialAt(uv, derivatives, grain);
    } else if (has(TEXTURED)) {
#ifdef MIXED
        texel = imageAt(uv, derivatives);
#else
        // A software driver is much quicker when it picks the level itself.
        texel = has(SHEET) || has(STRAIGHTENS) ? imageAt(uv, derivatives) : decoded(texture(slot0, uv));
#endif
    }
    float dissolved = viewPositionAndDissolved.w;
    float edgeWidth = has(DISSOLVE) ? setting(EDGE).w : 0.0;
    // The cut starts an edge's width below black, so that nothing glows until the dissolving begins.
    float above = grain - mix(-edgeWidth, 1.0, dissolved);
    float cutWidth = max(fwidth(above), 1e-4);
    if (has(DISSOLVE)) {
        visibility *= dissolved > 0.0 ? clamp(above / cutWidth, 0.0, 1.0) : 1.0;
        glow += setting(EDGE).rgb * max(1.0 - above / max(edgeWidth, 1e-6), 0.0) * float(edgeWidth > 0.0);
    }
    if (has(FRESNEL)) {
        float rim = pow(max(1.0 - facing(uv), 1e-6), setting(RIM).w);
        glow += setting(RIM).rgb * rim;
        visibility *= mix(setting(LAYER_USE).w, 1.0, rim);
    }
    float cameraFade = has(MATERIAL) ? setting(DISTANCES).z * run.y : 0.0;
    if (cameraFade > 0.0) {
        visibility *= clamp(-2.0 * viewPositionAndDissolved.z / cameraFade - 1.0, 0.0, 1.0);
    }
    return texel * visibility;
}
