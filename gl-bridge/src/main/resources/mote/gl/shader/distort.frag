in vec2 uv;

uniform sampler2D behind;
// In shares of the picture's height.
uniform sampler2D shifts;

out vec4 result;

void main() {
    vec2 shift = texelFetch(shifts, ivec2(uv * vec2(textureSize(shifts, 0))), 0).rg;
    if (shift == vec2(0.0)) {
        discard;
    }
    vec2 size = vec2(textureSize(behind, 0));
    result = textureLod(behind, uv - shift * size.y / size, 0.0);
}
