#include "particle.glsl"

#ifdef GPU_PARTICLES
#include "simulation/instance.glsl"

vec4 centerAndRoll, color;
vec2 size;
vec3 velocity, frames;
#else
layout(location = 0) in vec4 centerAndRoll;
layout(location = 1) in vec2 size;
layout(location = 2) in vec4 color;
layout(location = 3) in vec3 velocity;
layout(location = 4) in vec3 frames;
#endif

uniform int columns;
uniform vec2 cellSize;
uniform float gridTop;
uniform vec3 axis;
uniform float stretch;
uniform vec2 pivot;
uniform bool twoSided;

// Only GPU sprites reach this shader with a material. The CPU turns the others into triangles.
#if defined(MATERIAL)
#include "material.vert.glsl"

flat out float roundness;
#elif defined(SHEET)
flat out vec4 cells;
flat out float frameBlend;
#endif

vec2 bottomLeft(float frame) {
    int index = max(int(frame), 0);
    return vec2(float(index % columns) * cellSize.x, gridTop - float(index / columns + 1) * cellSize.y);
}

vec3 unitOr(vec3 v, vec3 fallback) {
    float squared = dot(v, v);
    return squared > 1e-10 ? v * inversesqrt(squared) : fallback;
}

vec2 rolled(vec2 v) {
    float c = cos(centerAndRoll.w);
    float s = sin(centerAndRoll.w);
    return vec2(c * v.x - s * v.y, s * v.x + c * v.y);
}

// Rotates a vector as the emitter has rotated the sprite's axis.
vec3 turnedWithEmitter(vec3 v) {
#ifdef GPU_PARTICLES
    vec4 q = axisRotation();
#else
    // A sprite with an axis needs no velocity, and has this in its place.
    vec4 q = vec4(velocity, sqrt(max(1.0 - dot(velocity, velocity), 0.0)));
#endif
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// From the particle to a corner, in the camera's space.
vec3 offset(vec2 corner, vec3 toCamera) {
#if defined(FACING_CAMERA)
    return vec3(rolled(corner * size), 0.0);
#elif defined(FACING_FLAT)
    vec3 right = unitOr(cross(vec3(0.0, 1.0, 0.0), axis), vec3(1.0, 0.0, 0.0));
    vec2 inPlane = rolled(corner * size);
    return mat3(view) * turnedWithEmitter(inPlane.x * right + inPlane.y * cross(axis, right));
#else
#ifdef FACING_VELOCITY
    // Only motion across the line of sight counts, so a spark that flies at the camera is a dot and not a sliver.
    vec3 travel = mat3(view) * velocity;
    travel -= dot(travel, toCamera) * toCamera;
    vec3 up = unitOr(travel, vec3(0.0, 1.0, 0.0));
    float height = size.y + (size.y < 0.0 ? -stretch : stretch) * length(travel);
#else
    vec3 up = mat3(view) * turnedWithEmitter(axis);
    float height = size.y;
#endif
    return corner.x * size.x * unitOr(cross(up, toCamera), vec3(1.0, 0.0, 0.0)) + corner.y * height * up;
#endif
}

void main() {
#ifdef GPU_PARTICLES
    if (!showInstance()) {
        return;
    }
    centerAndRoll = vec4(p.position, p.rotation.z == 0.0 ? 0.0 : 2.0 * atan(p.rotation.z, p.rotation.w));
    size = withMinWidth(p.scale).xy;
    color = p.color;
    velocity = p.velocity;
    frames = drawn.frames;
#endif
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    tint = color;
#if defined(MATERIAL)
    uv = mix(corner, 1.0 - corner, vec2(drawn.flips & 1, drawn.flips >> 1));
    cell = vec4(drawn.region.xy + bottomLeft(frames.x) * drawn.region.zw, cellSize * drawn.region.zw);
    nextCell = vec3(drawn.region.xy + bottomLeft(frames.y) * drawn.region.zw, frames.z);
    dissolved = drawn.dissolved;
    variationAndAge = vec2(drawn.variation, p.age);
    roundness = 1.0;
#elif defined(SHEET)
    uv = corner * cellSize;
    cells = vec4(bottomLeft(frames.x), bottomLeft(frames.y));
    frameBlend = frames.z;
#else
    uv = corner;
#endif
    vec3 position = (view * vec4(centerAndRoll.xyz, 1.0)).xyz;
    if (twoSided || size.x * size.y >= 0.0) {
        bool orthographic = projection[2][3] == 0.0;
        vec3 back = vec3(0.0, 0.0, 1.0);
        position += offset(corner - 0.5 - pivot, orthographic ? back : unitOr(-position, back));
    }
    position = mat3(deformation) * position;
    gl_Position = projection * vec4(position, 1.0);
#ifdef MATERIAL
    viewPosition = position;
#endif
}
