// Averages squares of a scene that was drawn on black into linear light, as shown, and opacity.
#include "postprocess.glsl"

out vec4 result;

#ifdef ON_WHITE
uniform sampler2D onWhite;

float opacity(ivec2 pixel) {
    vec3 passed = usable(texelFetch(onWhite, pixel, 0).rgb - texelFetch(scene, pixel, 0).rgb);
    return 1.0 - dot(passed, vec3(0.2126, 0.7152, 0.0722));
}
#elif defined(GAMMA_ALPHA)
// The scene's alpha is a fraction of the background's sRGB value, so this finds what that leaves of white light.
float opacity(ivec2 pixel) {
    vec4 texel = texelFetch(scene, pixel, 0);
    float passed = min(usable(texel.aaa).x, 1.0);
    vec3 covering = min(encodeSrgb(usable(texel.rgb)), 1.0 - passed);
    return 1.0 - dot(decodeSrgb(covering + passed) - decodeSrgb(covering), vec3(0.2126, 0.7152, 0.0722));
}
#else
float opacity(ivec2 pixel) {
    return 1.0 - usable(texelFetch(scene, pixel, 0).aaa).x;
}
#endif

void main() {
    int side = int(supersampling);
    float across = gl_FragCoord.x * supersampling / float(textureSize(scene, 0).x);
    float kept = flareFeather > 0.0 ? smoothstep(0.0, flareFeather, min(across, 1.0 - across)) : 1.0;
    vec4 sum = vec4(0.0);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            ivec2 pixel = flipped(ivec2(gl_FragCoord.xy) * side + ivec2(x, y));
#ifdef BEFORE_TONE_MAPPING
            vec3 light = exposedLight(pixel, kept * kept);
#else
            vec3 light = clamp(decodeSrgb(postProcess(pixel, kept * kept)), 0.0, 1.0);
#endif
            sum += vec4(light, clamp(opacity(pixel), 0.0, 1.0));
        }
    }
    result = sum / (supersampling * supersampling);
}
