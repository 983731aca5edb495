// Finds the light that tone mapping will show as an image, or as a game's frame.
layout(std140) uniform Uniforms {
    // The part of the image that the frame shows: a factor and an offset for the coordinates.
    vec4 visible;
    // What shows where the image is transparent.
    vec3 background;
    // 1 if the image's values are sRGB, and sampling does not decode them.
    float decodes;
};

#include "light.glsl"
#include "tone.glsl"

in vec2 uv;

uniform sampler2D image;

out vec4 result;

void main() {
    vec4 texel = texture(image, uv * visible.xy + visible.zw);
    texel.rgb = decodes > 0.0 ? decodeSrgb(texel.rgb) : texel.rgb;
    result = vec4(lightShownAs(clamp(texel.rgb + (1.0 - texel.a) * clamp(background, 0.0, 1.0), 0.0, 1.0)), 1.0);
}
