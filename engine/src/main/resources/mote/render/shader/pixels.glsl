// Pixel art: each pixel of the world's grid is shaded once, at its centre, however many of the screen's it covers.

// The grid's pixel that this fragment lies in.
vec2 gridPixel;

// Returns the steps across and up the screen to that pixel's centre.
vec2 findGridPixel() {
    vec2 place = worldPosition().xy / setting(PIXELS).x;
    gridPixel = floor(place);
    return inverse(mat2(dFdx(place), dFdy(place))) * (gridPixel + 0.5 - place);
}

#define atGridPixel(value, steps) (value + dFdx(value) * steps.x + dFdy(value) * steps.y)

// The 4 × 4 Bayer matrix, whose value interleaves the bits of y and of x xor y in reverse.
float ditherThreshold() {
    ivec2 pixel = ivec2(gridPixel);
    int mixed = pixel.x ^ pixel.y;
    return (float((mixed & 1) << 3 | (pixel.y & 1) << 2 | (mixed & 2) | (pixel.y & 2) >> 1) + 0.5) / 16.0;
}

float pixelOpacity(float opacity) {
    float kind = setting(PIXELS).z;
    return kind == 0.0 ? opacity : step(kind == 1.0 ? 0.5 : ditherThreshold(), opacity);
}

// Colours are compared in sRGB, weighted about as the eye does.
vec3 nearestInPalette(vec3 light) {
    vec2 palette = setting(SHADING).zw;
    vec3 wanted = encodeSrgb(clamp(light, 0.0, 1.0));
    vec4 nearest = vec4(1e9);
    for (int i = 0; i < int(palette.y); i++) {
        vec3 color = tableAt(firstSetting + int(palette.x) + i).rgb;
        float error = dot((color - wanted) * (color - wanted), vec3(3.0, 4.0, 2.0));
        nearest = error < nearest.w ? vec4(color, error) : nearest;
    }
    return palette.y > 0.0 ? decodeSrgb(nearest.rgb) : light;
}
