#include "particle.glsl"
#include "material.vert.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 coordinates;
layout(location = 2) in vec4 frame;
layout(location = 3) in vec3 nextFrame;
layout(location = 4) in vec4 parameters;
layout(location = 5) in vec4 color;

flat out float roundness;

void main() {
    uv = coordinates;
    tint = color;
    cell = frame;
    nextCell = nextFrame;
    dissolved = parameters.x;
    variationAndAge = parameters.yz;
    roundness = parameters.w;
    viewPosition = (deformation * (view * vec4(position, 1.0))).xyz;
    gl_Position = projection * vec4(viewPosition, 1.0);
}
