// Converts a target of floats to sRGB values for blending, or back to light.
#include "srgb.glsl"

// The target as it was before the particles.
uniform sampler2D light;
#ifdef DECODE
uniform sampler2D blended;
#endif

out vec4 result;

void main() {
    vec4 before = texelFetch(light, ivec2(gl_FragCoord.xy), 0);
#ifdef DECODE
    // Sums stop at white, as they do in a target of bytes. What was brighter already stays so.
    vec4 after = texelFetch(blended, ivec2(gl_FragCoord.xy), 0);
    result = vec4(min(decodeSrgb(after.rgb), max(before.rgb, 1.0)), after.a);
#else
    result = vec4(encodeSrgb(before.rgb), before.a);
#endif
}
