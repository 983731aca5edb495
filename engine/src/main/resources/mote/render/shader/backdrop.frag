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

// As ToneCurves.lightShownAs, for each pixel.
vec3 lightShownAs(vec3 shown) {
#if defined(TONE_CONFETTI)
    return -log(1.0 - min(pow(srgb(shown), vec3(2.2)), 0.998));
#elif defined(TONE_FILMIC)
    vec3 a = 2.51 - 2.43 * shown;
    vec3 b = 0.03 - 0.59 * shown;
    return (sqrt(b * b + 0.56 * a * shown) - b) / (1.5 * a);
#else
    return shown;
#endif
}

void main() {
    vec4 texel = texture(image, uv * visible.xy + visible.zw);
    texel.rgb = decodes > 0.0 ? decodeSrgb(texel.rgb) : texel.rgb;
    result = vec4(lightShownAs(clamp(texel.rgb + (1.0 - texel.a) * clamp(background, 0.0, 1.0), 0.0, 1.0)), 1.0);
}
