#include "light.glsl"
#include "tone.glsl"

uniform sampler2D scene;
uniform sampler2D bloom;
uniform sampler2D flare;
uniform float bloomStrength;
uniform float flareStrength;

// The screen's signal for one pixel of the scene, with a share of the flare that falls there.
vec3 developed(ivec2 pixel, float flareShare) {
    vec2 place = (vec2(pixel) + 0.5) / vec2(textureSize(scene, 0));
    vec3 light = usable(texelFetch(scene, pixel, 0).rgb);
#ifdef BLOOM
    light += bloomStrength * texture(bloom, place).rgb;
#endif
#ifdef FLARE
    light += flareShare * flareStrength * texture(flare, place).rgb;
#endif
    return toneMapped(min(light, 65504.0));
}

// OpenGL reads back from the bottom up, so pictures are turned over as they are developed.
ivec2 flipped(ivec2 pixel) {
    return ivec2(pixel.x, textureSize(scene, 0).y - 1 - pixel.y);
}
