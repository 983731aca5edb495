// Shifts the scene by the offsets that heat haze has added up.
layout(std140) uniform Uniforms {
    mat4 projection;
    vec2 depthToClip;
    float nearDepth;
    float farDepth;
    // The left, bottom, right and top of what has been copied, in pixels.
    vec4 area;
    // 1 to encode the copy's values as sRGB, and −1 to decode them.
    float conversion;
};

#include "depth.glsl"
#include "srgb.glsl"

uniform sampler2D behind;
// In fractions of the frame's height, and then a weighted distance and its weight.
uniform sampler2D offsets;

out vec4 result;

void main() {
    vec4 haze = texelFetch(offsets, ivec2(gl_FragCoord.xy), 0);
    if (haze.xy == vec2(0.0)) {
        discard;
    }
    vec2 source = clamp(gl_FragCoord.xy - haze.xy * (area.w - area.y), area.xy + 0.5, area.zw - 0.5);
#ifdef DEPTH
    // Haze bends only what is behind it. Filtering reads four pixels, and any of them may be in front.
    for (int corner = 0; corner < 4; corner++) {
        vec2 pixel = min(source + vec2(corner & 1, corner >> 1) - 0.5, area.zw - 0.5);
        if (sceneDistanceAt(ivec2(pixel)) * haze.w < haze.z) {
            discard;
        }
    }
#endif
    result = textureLod(behind, source / vec2(textureSize(behind, 0)), 0.0);
    if (conversion != 0.0) {
        result.rgb = conversion > 0.0 ? encodeSrgb(result.rgb) : decodeSrgb(result.rgb);
    }
}
