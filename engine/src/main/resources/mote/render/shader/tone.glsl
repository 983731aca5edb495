// From exposed linear light to the screen's signal. ToneCurves.java holds the inverses.
#include "srgb.glsl"

vec3 srgb(vec3 light) {
    return encodeSrgb(min(light, 1.0));
}

vec3 toneMapped(vec3 light) {
#if defined(TONE_CONFETTI)
    return pow(max(1.0 - exp(-light), 0.0), vec3(1.0 / 2.2));
#elif defined(TONE_NATURAL)
    // A colour n times too bright is screened over itself n times, so its weaker channels catch up one by one.
    // The leak whitens even a pure primary in the end.
    float excess = max(peak(light), 1.0);
    float leak = 0.02 * (1.0 - 1.0 / excess);
    vec3 lacking = max((1.0 - light / excess) * (1.0 - leak), 1e-9);
    return srgb(excess > 1.0 ? 1.0 - pow(lacking, vec3(excess)) : light);
#elif defined(TONE_FILMIC)
    // Krzysztof Narkowicz's fit to ACES, scaled so that mid-grey stays about where it was.
    vec3 x = 0.75 * light;
    return srgb(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14));
#else
    return srgb(light);
#endif
}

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
