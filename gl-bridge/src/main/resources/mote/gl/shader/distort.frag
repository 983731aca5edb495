in vec2 uv;

uniform sampler2D behind;
// In fractions of the frame's height.
uniform sampler2D offsets;

out vec4 result;

void main() {
    vec2 offset = texelFetch(offsets, ivec2(uv * vec2(textureSize(offsets, 0))), 0).rg;
    if (offset == vec2(0.0)) {
        discard;
    }
    vec2 size = vec2(textureSize(behind, 0));
    result = textureLod(behind, uv - offset * size.y / size, 0.0);
}
