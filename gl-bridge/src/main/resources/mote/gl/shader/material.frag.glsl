// The surface of a particle with a material. Its image is one cell of a texture, so wrapping is done here.
#include "srgb.glsl"

flat in vec4 cell;
flat in vec3 nextCell;
in float dissolved;
flat in vec2 variationAndAge;
in vec3 viewPosition;

uniform vec2 tiling;
uniform vec2 scroll;
uniform vec2 wraps;
uniform float cameraFade;

#ifdef SOLID
flat in vec2 flips;
flat in vec2 sweep;
in vec3 viewNormal;

uniform vec2 edgeFade;
#else
flat in float roundness;
#endif

#ifdef LAYER
uniform sampler2D layer;
uniform vec2 layerTiling;
uniform vec2 layerScroll;
uniform float layerScatter;
uniform float mask;
uniform float warp;

float grey(vec2 at) {
    vec4 texel = texture(layer, at);
    return (texel.r + texel.g + texel.b) / 3.0 * texel.a;
}
#endif

#ifdef RAMP
uniform vec4 ramp[RAMP_SIZE];
uniform float rampTimes[RAMP_SIZE];

// A texture's shape is as often in its opacity as in its grey, so both choose the colour.
vec4 ramped(vec4 texel) {
    float light = (texel.r + texel.g + texel.b) / (3.0 * max(texel.a, 1e-5));
    float encoded = encodeSrgb(vec3(light)).r;
    float place = clamp(encoded * texel.a, 0.0, 1.0);
    int entry = 0;
    for (int stride = RAMP_SIZE / 2; stride > 0; stride /= 2) {
        entry += rampTimes[entry + stride] <= place ? stride : 0;
    }
    int next = min(entry + 1, RAMP_SIZE - 1);
    float along = (place - rampTimes[entry]) / max(rampTimes[next] - rampTimes[entry], 1e-30);
    vec4 color = mix(ramp[entry], ramp[next], along);
    return vec4(color.rgb, 1.0) * color.a * texel.a;
}
#endif

#ifdef DISSOLVE
uniform float edgeWidth;
uniform vec3 edgeColor;
#endif

#ifdef FRESNEL
uniform float fresnelPower;
uniform vec3 fresnelColor;
uniform float centerOpacity;

// The cosine of the angle between the normal and the direction to the camera.
float facing() {
#ifdef SOLID
    vec3 toCamera = projection[2][3] == 0.0 ? vec3(0.0, 0.0, 1.0) : normalize(-viewPosition);
    return min(abs(dot(viewNormal, toCamera)) * inversesqrt(max(dot(viewNormal, viewNormal), 1e-30)), 1.0);
#else
    vec2 fromMiddle = (2.0 * uv - 1.0) * vec2(1.0, roundness);
    return sqrt(max(1.0 - dot(fromMiddle, fromMiddle), 0.0));
#endif
}
#endif

vec4 sampled(vec2 at) {
    vec2 inCell = mix(at, fract(at), wraps) * cell.zw;
    float level = levelWithin(at * cell.zw, cell.zw, inCell);
    vec4 frame = decoded(textureLod(image, cell.xy + inCell, level));
    return nextCell.z > 0.0 ? mix(frame, decoded(textureLod(image, nextCell.xy + inCell, level)), nextCell.z) : frame;
}

vec4 surface() {
    vec2 place = uv;
    float visibility = cameraFade > 0.0 ? clamp(-2.0 * viewPosition.z / cameraFade - 1.0, 0.0, 1.0) : 1.0;
#ifdef SOLID
    if (sweep != vec2(0.0, 1.0)) {
        place.x = (uv.x - sweep.x) / max(sweep.y - sweep.x, 1e-6);
        visibility *= float(place.x >= 0.0 && place.x <= 1.0);
    }
    vec2 fromEdge = smoothstep(0.0, 1.0, min(place, 1.0 - place) / max(edgeFade, 1e-6));
    visibility *= (edgeFade.x > 0.0 ? fromEdge.x : 1.0) * (edgeFade.y > 0.0 ? fromEdge.y : 1.0);
    place = mix(place, 1.0 - place, flips);
#endif
    vec2 at = place * tiling - scroll * variationAndAge.y;
#ifdef LAYER
    vec2 inLayer = place * layerTiling - layerScroll * variationAndAge.y + layerScatter * variationAndAge.x * vec2(1.0, 37.0);
    float grain = grey(inLayer);
    if (warp != 0.0) {
        at += warp * (2.0 * vec2(grain, grey(inLayer + vec2(0.37, 0.61))) - 1.0);
    }
    vec4 texel = sampled(at) * mix(1.0, grain, mask);
#else
    vec4 texel = sampled(at);
    float grain = texel.a;
#endif
#ifdef RAMP
    texel = ramped(texel);
#endif
#ifdef DISSOLVE
    // The cut starts an edge's width below black, so that nothing glows until the dissolving begins.
    float above = grain - mix(-edgeWidth, 1.0, dissolved);
    visibility *= dissolved > 0.0 ? clamp(above / max(fwidth(above), 1e-4), 0.0, 1.0) : 1.0;
    glow += edgeColor * max(1.0 - above / max(edgeWidth, 1e-6), 0.0) * float(edgeWidth > 0.0);
#endif
#ifdef FRESNEL
    float rim = pow(max(1.0 - facing(), 1e-6), fresnelPower);
    glow += fresnelColor * rim;
    visibility *= mix(centerOpacity, 1.0, rim);
#endif
    return texel * visibility;
}
