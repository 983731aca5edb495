// The sRGB transfer curve, as in Srgb.java.
vec3 encodeSrgb(vec3 light) {
    return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThanEqual(light, vec3(0.0031308)));
}

vec3 decodeSrgb(vec3 signal) {
    return mix(pow((signal + 0.055) / 1.055, vec3(2.4)), signal / 12.92, lessThanEqual(signal, vec3(0.04045)));
}
