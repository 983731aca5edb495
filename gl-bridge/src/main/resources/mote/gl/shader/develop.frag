#include "light.glsl"
#include "tone.glsl"

in vec2 uv;

uniform sampler2D scene;
uniform sampler2D bloom;
uniform sampler2D flare;
uniform float bloomStrength;
uniform float flareStrength;

out vec4 result;

void main() {
    // OpenGL reads back from the bottom up, so the picture is turned over here.
    vec2 flipped = vec2(uv.x, 1.0 - uv.y);
    vec3 light = usable(texelFetch(scene, ivec2(flipped * vec2(textureSize(scene, 0))), 0).rgb);
#ifdef BLOOM
    light += bloomStrength * texture(bloom, flipped).rgb;
#endif
#ifdef FLARE
    light += flareStrength * texture(flare, flipped).rgb;
#endif
    result = vec4(toneMapped(min(light, 65504.0)), 1.0);
}
