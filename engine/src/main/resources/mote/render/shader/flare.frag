#include "pyramid.glsl"

vec3 along(float texels) {
    return tap(vec2(texels * texel.x, 0.0));
}

vec3 pair(float texels) {
    return along(texels) + along(-texels);
}

// Red is read a little to the right and blue to the left, as through a prism.
vec3 dispersed(float i) {
    float texels = 0.8 * levelScale * i;
    float split = 0.05 * abs(i);
    return vec3(along(texels + split).r, along(texels).g, along(texels - split).b);
}

vec3 dispersedPair(float i) {
    return dispersed(i) + dispersed(-i);
}

void main() {
#if defined(BRIGHT)
    vec3 light = ownLight();
    if (peak(light) <= threshold) {
        discard;
    }
#elif defined(DOWN)
    float gap = 2.0 * (1.0 + 1.2 * levelScale);
    vec3 light = 0.45 * along(0.0) + 0.15 * pair(gap) + 0.075 * pair(2.0 * gap) + 0.035 * pair(3.0 * gap)
            + 0.015 * pair(4.0 * gap);
#else
    vec3 light = 0.29 * along(0.0) + 0.22 * dispersedPair(1.0) + 0.10 * dispersedPair(2.0) + 0.035 * dispersedPair(3.0);
#endif
    result = vec4(light, 1.0);
}
