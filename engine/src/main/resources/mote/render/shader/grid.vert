// One triangle that covers the viewport, carrying the start and the direction of each pixel's ray.
#include "grid.glsl"

out vec3 origin;
out vec3 ray;

void main() {
    vec2 corner = vec2((gl_VertexID & 1) * 4, (gl_VertexID & 2) * 2) - 1.0;
#ifdef ORTHOGRAPHIC
    origin = (camera * vec4(corner * spread, 0.0, 1.0)).xyz;
    ray = -camera[2].xyz;
#else
    origin = camera[3].xyz;
    ray = mat3(camera) * vec3(corner * spread, -1.0);
#endif
    gl_Position = vec4(corner, 0.0, 1.0);
}
