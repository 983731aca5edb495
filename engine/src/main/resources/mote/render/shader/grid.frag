#include "grid.glsl"
#include "background.glsl"

in vec3 origin;
in vec3 ray;

out vec4 result;

// How much lines cover this pixel. They fade before they crowd together and shimmer.
float lines(vec2 ground, vec2 metresPerPixel, float spacing) {
    vec2 pixelsApart = spacing / metresPerPixel;
    vec2 pixelsAway = abs(fract(ground / spacing + 0.5) - 0.5) * pixelsApart;
    vec2 cover = max(1.0 - pixelsAway, 0.0);
    return max(cover.x, cover.y) * smoothstep(2.0, 12.0, min(pixelsApart.x, pixelsApart.y));
}

void main() {
#ifdef WALL
    vec2 ground = vec2(dot(origin.xz, vec2(-ray.z, ray.x)), origin.y);
#else
    float along = -origin.y / ray.y;
    vec2 ground = origin.xz + along * ray.xz;
#endif
    vec2 across = dFdx(ground);
    vec2 down = dFdy(ground);
    vec2 metresPerPixel = max(sqrt(across * across + down * down), 1e-9);

#ifdef ORTHOGRAPHIC
    float nearness = 0.9;
#else
    float horizon = 40.0 + 8.0 * length(origin);
    float nearness = along > 0.0 ? max(1.0 - along * length(ray) / horizon, 0.0) : 0.0;
#endif
    vec2 axes = clamp(1.25 - abs(ground) / metresPerPixel, 0.0, 1.0);
    vec3 background = backgroundHere();
    vec3 color = mix(background, minor, lines(ground, metresPerPixel, 1.0));
    color = mix(color, major, lines(ground, metresPerPixel, 10.0));
    color = mix(mix(color, secondAxis, axes.x), firstAxis, axes.y);
    if (!(nearness > 0.0) || color == background || any(isnan(color))) {
        discard;
    }
    result = vec4(mix(background, color, nearness * nearness), 1.0);
}
