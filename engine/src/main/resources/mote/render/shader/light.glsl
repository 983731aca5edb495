// Blending can overflow a half float, and then make NaN of it. Neither may reach a filter, which would spread it.
// The limit leaves room to add five levels in an 11-bit float.
vec3 usable(vec3 light) {
    return clamp(mix(light, vec3(0.0), isnan(light)), 0.0, 8192.0);
}

float peak(vec3 light) {
    return max(light.r, max(light.g, light.b));
}
