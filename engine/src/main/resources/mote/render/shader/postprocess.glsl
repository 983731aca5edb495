layout(std140) uniform Uniforms {
    float bloomStrength;
    float flareStrength;
    // Over a game's frame: the bottom left corner of its viewport, and 1 if it takes linear light.
    vec2 corner;
    float decodes;
    // For a bake: how many pixels go into one along each side, and the fraction of the width over which the flare fades
    // out towards each side.
    float supersampling;
    float flareFeather;
};

#include "light.glsl"
#include "tone.glsl"

uniform sampler2D scene;
uniform sampler2D bloom;
uniform sampler2D flare;

// The light of one pixel of the scene, with a fraction of the flare that falls there.
vec3 exposedLight(ivec2 pixel, float flareFraction) {
    vec2 coordinates = (vec2(pixel) + 0.5) / vec2(textureSize(scene, 0));
    vec3 light = usable(texelFetch(scene, pixel, 0).rgb);
#ifdef BLOOM
    light += bloomStrength * texture(bloom, coordinates).rgb;
#endif
#ifdef FLARE
    light += flareFraction * flareStrength * texture(flare, coordinates).rgb;
#endif
    return min(light, 65504.0);
}

vec3 postProcess(ivec2 pixel, float flareFraction) {
    return toneMapped(exposedLight(pixel, flareFraction));
}

// OpenGL reads back from the bottom up, so the output is flipped.
ivec2 flipped(ivec2 pixel) {
    return ivec2(pixel.x, textureSize(scene, 0).y - 1 - pixel.y);
}
