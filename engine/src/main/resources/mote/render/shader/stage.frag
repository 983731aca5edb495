#include "stage.glsl"
#include "light.glsl"
#include "tone.glsl"

in vec3 position;
in vec3 normal;
in vec2 coordinates;
in vec3 color;

uniform sampler2D image;

out vec4 result;

#ifdef FLOOR
// Tiles of a metre, whose contrast fades before they shimmer, and which fade into the sky with distance.
vec3 shown() {
    vec2 edges = abs(fract(0.5 * position.xz + 0.25) - 0.5) - 0.25;
    vec2 blur = max(fwidth(position.xz), 1e-6);
    vec2 sides = clamp(4.0 * edges / blur, -1.0, 1.0) * (1.0 - smoothstep(0.2, 0.8, blur));
    vec3 albedo = vec3(0.24, 0.235, 0.22) * (1.0 + 0.12 * sides.x * sides.y);
#ifdef SHADOW
    float sunlit = 0.25;
#else
    float sunlit = 1.0;
#endif
    vec3 light = lightOn(position, vec3(0.0, 1.0, 0.0), vec3(0.0), 0.0, sunlit);
    return mix(albedo * light, background, smoothstep(15.0, 90.0, length(position.xz)));
}
#else
vec3 shown() {
    vec4 texel = texture(image, coordinates);
    if (texel.a < 0.5) {
        discard;
    }
    vec3 facing = normalize(gl_FrontFacing ? normal : -normal);
    return color * texel.rgb / texel.a * lightOn(position, facing, vec3(0.0), 0.0, 1.0);
}
#endif

void main() {
    vec3 lit = clamp(usable(shown()), 0.0, 1.0);
#ifdef HOLDOUT
    result = vec4(background, 1.0);
#else
    result = vec4(lightShownAs(lit), 1.0);
#endif
}
