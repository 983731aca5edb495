#include "pyramid.glsl"

vec3 corners(vec2 offset) {
    return tap(offset) + tap(-offset) + tap(vec2(offset.x, -offset.y)) + tap(vec2(-offset.x, offset.y));
}

vec3 sides(vec2 offset) {
    return tap(vec2(offset.x, 0.0)) + tap(vec2(-offset.x, 0.0)) + tap(vec2(0.0, offset.y)) + tap(vec2(0.0, -offset.y));
}

void main() {
#if defined(BRIGHT)
    vec3 light = ownLight();
    if (peak(light) <= threshold) {
        discard;
    }
    // Scaling keeps the hue, where subtracting the threshold from each channel would not.
    light *= 1.0 - threshold / peak(light);
#elif defined(DOWN)
    vec3 light = (tap(vec2(0.0)) + corners(texel)) / 8.0 + sides(2.0 * texel) / 16.0 + corners(2.0 * texel) / 32.0;
#else
    vec2 spacing = vec2(0.005 / aspect, 0.005);
    vec3 light = tap(vec2(0.0)) / 4.0 + sides(spacing) / 8.0 + corners(spacing) / 16.0;
#endif
    result = vec4(light, 1.0);
}
