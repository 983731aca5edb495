#include "particle.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 coordinates;
layout(location = 2) in vec4 color;

void main() {
    uv = coordinates;
    tint = color;
    gl_Position = projection * (deformation * (view * vec4(position, 1.0)));
}
