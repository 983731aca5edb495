// Shared by the passes of bloom and flare.
#include "background.glsl"
#include "light.glsl"

in vec2 uv;

uniform sampler2D source;
uniform vec2 texel;
uniform float threshold;

out vec4 result;

// The scene at this pixel, less the background that shows through. The margin covers half-float rounding.
vec3 ownLight() {
    vec4 scene = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
    return usable(scene.rgb - 1.002 * backgroundHere() * clamp(scene.a, 0.0, 1.0));
}

vec3 tap(vec2 offset) {
    return texture(source, uv + offset).rgb;
}
