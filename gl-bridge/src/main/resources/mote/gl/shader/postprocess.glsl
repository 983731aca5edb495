#include "light.glsl"
#include "tone.glsl"

uniform sampler2D scene;
uniform sampler2D bloom;
uniform sampler2D flare;
uniform float bloomStrength;
uniform float flareStrength;

// The display colour of one pixel of the scene, with a fraction of the flare that falls there.
vec3 postProcess(ivec2 pixel, float flareFraction) {
    vec2 coordinates = (vec2(pixel) + 0.5) / vec2(textureSize(scene, 0));
    vec3 light = usable(texelFetch(scene, pixel, 0).rgb);
#ifdef BLOOM
    light += bloomStrength * texture(bloom, coordinates).rgb;
#endif
#ifdef FLARE
    light += flareFraction * flareStrength * texture(flare, coordinates).rgb;
#endif
    return toneMapped(min(light, 65504.0));
}

// OpenGL reads back from the bottom up, so the output is flipped.
ivec2 flipped(ivec2 pixel) {
    return ivec2(pixel.x, textureSize(scene, 0).y - 1 - pixel.y);
}
