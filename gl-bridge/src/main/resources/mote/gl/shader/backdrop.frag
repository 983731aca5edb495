#include "light.glsl"
#include "tone.glsl"

in vec2 uv;

uniform sampler2D image;
// The fraction of the image's width and height that the frame shows.
uniform vec2 visible;
uniform vec3 background;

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
    vec4 texel = texture(image, 0.5 + (uv - 0.5) * visible);
    result = vec4(lightShownAs(clamp(texel.rgb + (1.0 - texel.a) * clamp(background, 0.0, 1.0), 0.0, 1.0)), 1.0);
}
