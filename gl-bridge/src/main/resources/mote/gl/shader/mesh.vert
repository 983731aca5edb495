#include "particle.glsl"

layout(location = 0) in vec3 ownPosition;
layout(location = 1) in vec3 ownNormal;
layout(location = 2) in vec2 ownCoordinates;
layout(location = 3) in vec3 ownColor;

#ifdef MIRRORS
// The vertex that takes this one's place when the triangle's winding is reversed. A mirroring scale reverses it too, so
// together they keep the outside in front, and mirrored particles can share a draw call with others.
layout(location = 11) in vec3 reversedPosition;
layout(location = 12) in vec3 reversedNormal;
layout(location = 13) in vec2 reversedCoordinates;
layout(location = 14) in vec3 reversedColor;
#endif

#ifdef GPU_PARTICLES
#include "simulation/instance.glsl"

vec3 center, scale;
vec4 rotation, region, parameters, color;
vec2 tailAndHead;
#else
layout(location = 4) in vec3 center;
layout(location = 5) in vec3 scale;
layout(location = 6) in vec4 rotation;
#ifdef MATERIAL
layout(location = 7) in vec4 region;
layout(location = 8) in vec4 parameters;
layout(location = 9) in vec2 tailAndHead;
layout(location = 10) in vec4 color;
#else
layout(location = 7) in vec4 color;
#endif
#endif

#ifdef MATERIAL
#include "material.vert.glsl"

flat out vec2 flips;
flat out vec2 sweep;
out vec3 viewNormal;
#endif

#ifdef LIT
uniform mat4 normalToWorld;

out vec3 worldNormal;
#endif

vec3 rotate(vec3 v) {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

void main() {
#ifdef GPU_PARTICLES
    if (!showInstance()) {
        return;
    }
    center = p.position;
    scale = withMinWidth(p.scale);
    rotation = p.rotation;
    region = drawn.region;
    parameters = vec4(drawn.dissolved, drawn.variation, p.age, float(drawn.flips));
    tailAndHead = drawn.sweep;
    color = p.color;
#endif
    vec3 position = ownPosition, normal = ownNormal, vertexColor = ownColor;
    uv = ownCoordinates;
#ifdef MIRRORS
    if (scale.x < 0.0 ^^ scale.y < 0.0 ^^ scale.z < 0.0) {
        position = reversedPosition;
        // The cofactors below carry the determinant's sign.
        normal = -reversedNormal;
        vertexColor = reversedColor;
        uv = reversedCoordinates;
    }
#endif
    tint = color * vec4(vertexColor, 1.0);
    // The cofactors are the inverse scale without a division, so a flattened model keeps its normals.
    vec3 rotatedNormal = rotate(normal * scale.yzx * scale.zxy);
    vec4 inView = deformation * (view * vec4(center + rotate(position * scale), 1.0));
#ifdef LIT
    worldNormal = mat3(normalToWorld) * rotatedNormal;
#endif
#ifdef MATERIAL
    cell = region;
    nextCell = vec3(region.xy, 0.0);
    dissolved = parameters.x;
    variationAndAge = parameters.yz;
    flips = vec2(int(parameters.w) & 1, int(parameters.w) >> 1);
    sweep = tailAndHead;
    viewPosition = inView.xyz;
    viewNormal = transpose(inverse(mat3(deformation))) * (mat3(view) * rotatedNormal);
#endif
    gl_Position = projection * inView;
}
