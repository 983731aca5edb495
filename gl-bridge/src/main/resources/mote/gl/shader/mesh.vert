#include "particle.glsl"

layout(location = 0) in vec3 center;
layout(location = 1) in vec3 scale;
layout(location = 2) in vec4 rotation;
layout(location = 3) in vec4 color;
layout(location = 4) in vec3 position;
layout(location = 5) in vec3 normal;
layout(location = 6) in vec2 coordinates;
layout(location = 7) in vec3 vertexColor;

#ifdef LIT
out vec3 worldNormal;
#endif

vec3 rotate(vec3 v) {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

void main() {
    uv = coordinates;
    tint = color * vec4(vertexColor, 1.0);
#ifdef LIT
    // The cofactors are the inverse scale without a division, so a flattened model keeps its normals.
    worldNormal = rotate(normal * scale.yzx * scale.zxy);
#endif
    gl_Position = projection * (view * vec4(center + rotate(position * scale), 1.0));
}
