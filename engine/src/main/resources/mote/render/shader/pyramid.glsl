// Shared by the passes of bloom and flare.
layout(std140) uniform Uniforms {
    vec3 plainBackground;
    float threshold;
    // The size of one of the source's texels.
    vec2 texel;
    float aspect;
    // Two to the power of the level.
    float levelScale;
};

#include "background.glsl"
#include "light.glsl"

in vec2 uv;

uniform sampler2D source;

out vec4 result;

// The scene at this pixel, less the background that shows through. The margin covers half-float rounding.
vec3 ownLight() {
    vec4 scene = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
    return usable(scene.rgb - 1.002 * backgroundHere() * clamp(scene.a, 0.0, 1.0));
}

// Beyond its edge a blurred level is black, which OpenGL ES has no wrap mode for.
vec3 tap(vec2 offset) {
    vec2 at = uv + offset;
#ifdef FULL_SIZE
    return texture(source, at).rgb;
#else
    vec2 inside = clamp(min(at, 1.0 - at) / texel + 0.5, 0.0, 1.0);
    return texture(source, at).rgb * (inside.x * inside.y);
#endif
}
