// Shades sprites, meshes and strips alike. Colours are premultiplied by alpha from the first texel on.
in vec2 uv;
in vec4 tint;

uniform mat4 projection;
uniform mat4 deformation;
uniform float exposure;
uniform float distortion;
// In degrees.
uniform float hueShift;
uniform vec4 instanceTint;
// The alpha that the target stores where the background is hidden.
uniform float opaqueAlpha;

out vec4 result;

// Well inside a half float, so that a few can be added.
const float MAX_LIGHT = 16384.0;

#ifdef TEXTURED
uniform sampler2D image;

vec4 decoded(vec4 texel) {
#ifdef DISTORTION
    texel.rg = max((texel.rg * 255.0 - 128.0) / 127.0, -1.0);
#endif
#ifdef STRAIGHT_ALPHA
    texel.rgb *= texel.a;
#endif
    return texel;
}
#endif

#if defined(FILTERED) || defined(MATERIAL)
// Returns the mipmap level to read a cell at, stopping where the cell is about one texel. It also moves inCell at least
// half of that level's texel inside the cell.
float levelWithin(vec2 unwrapped, vec2 size, inout vec2 inCell) {
    vec2 texels = vec2(textureSize(image, 0));
    vec2 cellTexels = max(size * texels, 1.0);
    float coarsest = floor(log2(min(cellTexels.x, cellTexels.y)) + 0.001);
    // Each driver estimates the level in its own way, and a plain sprite gets that estimate too.
    float level = min(max(textureQueryLod(image, unwrapped).y, 0.0), coarsest);
    vec2 margin = min(0.5 * exp2(ceil(level)) / texels, 0.5 * size);
    inCell = min(max(inCell, margin), size - margin);
    return level;
}
#endif

// Light that a surface gives off whatever its tint.
vec3 glow = vec3(0.0);

#if defined(MATERIAL)
#include "material.frag.glsl"
#elif defined(SHEET)
flat in vec4 cells;
flat in float frameBlend;

uniform vec2 cellSize;

vec4 surface() {
    vec2 inCell = uv;
    float level = 0.0;
#ifdef FILTERED
    level = levelWithin(uv, cellSize, inCell);
#endif
    vec4 frame = decoded(textureLod(image, cells.xy + inCell, level));
    vec4 nextFrame = decoded(textureLod(image, cells.zw + inCell, level));
    return mix(frame, nextFrame, frameBlend);
}
#elif defined(TEXTURED)
vec4 surface() {
    return decoded(texture(image, uv));
}
#else
vec4 surface() {
    return vec4(1.0);
}
#endif

#ifdef SOFT
uniform sampler2D sceneDepth;
uniform float softness;
// The viewport's bottom left corner in the target, in pixels.
uniform vec2 corner;

float metresAway(float depth) {
    float z = 2.0 * depth - 1.0;
    bool orthographic = projection[2][3] == 0.0;
    return orthographic ? (projection[3][2] - z) / projection[2][2] : projection[3][2] / (z + projection[2][2]);
}

float fade() {
    float behind = texelFetch(sceneDepth, ivec2(gl_FragCoord.xy - corner), 0).r;
    return behind == 1.0 ? 1.0 : clamp((metresAway(behind) - metresAway(gl_FragCoord.z)) / softness, 0.0, 1.0);
}
#endif

#ifdef LIT
in vec3 worldNormal;

// A sun high over the right shoulder, and a sky that is brighter above than below.
float lighting() {
    vec3 normal = worldNormal * inversesqrt(max(dot(worldNormal, worldNormal), 1e-30)) * (gl_FrontFacing ? 1.0 : -1.0);
    return 0.2 + 0.1 * normal.y + 0.7 * max(dot(normal, vec3(2.0, 6.0, 3.0) / 7.0), 0.0);
}
#endif

// As HueShift does it.
vec3 hueShifted(vec3 color) {
    float largest = max(color.r, max(color.g, color.b));
    float chroma = largest - min(color.r, min(color.g, color.b));
    if (hueShift == 0.0 || chroma <= 0.0) {
        return color;
    }
    vec3 hues = vec3(0.0, 2.0, 4.0) + (color.gbr - color.brg) / chroma;
    float sixths = largest == color.r ? hues.r : largest == color.g ? hues.g : hues.b;
    vec3 turn = mod(sixths + hueShift / 60.0 + vec3(5.0, 3.0, 1.0), 6.0);
    return largest - chroma * clamp(min(turn, 4.0 - turn), 0.0, 1.0);
}

void main() {
    vec4 texel = surface();
#ifdef BLEND_ALPHA
    // Confetti clamps neither colour nor opacity, and an easing that overshoots shows it.
    vec4 factor = tint;
#else
    vec4 factor = vec4(max(tint.rgb, 0.0), clamp(tint.a, 0.0, 1.0));
#endif
    factor.a *= instanceTint.a;
#ifdef SOFT
    factor.a *= fade();
#endif
#ifdef LIT
    factor.rgb *= lighting();
#endif
    float opacity = texel.a * factor.a;
    vec3 color = hueShifted(texel.rgb * factor.rgb * factor.a + glow * opacity) * instanceTint.rgb;

#if defined(DISTORTION)
    result = vec4(mat2(deformation) * texel.rg * factor.a * distortion, 0.0, 0.0);
#elif defined(BLEND_MULTIPLY)
    result = vec4(color + 1.0 - opacity, 0.0);
#elif defined(BLEND_OPAQUE)
    if (opacity < 0.5) {
        discard;
    }
    result = vec4(color / opacity * exposure, opaqueAlpha);
#elif defined(BLEND_ADDITIVE)
    result = vec4(color * exposure, 0.0);
#else
    result = vec4(color * exposure, opacity);
#endif
    result = clamp(result, -MAX_LIGHT, MAX_LIGHT);
}
