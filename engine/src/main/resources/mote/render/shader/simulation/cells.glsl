// Particles sorted into hashed cubic cells, as on the CPU. sortedParticles is a copy in that order, from before the
// step.
struct SortedParticle {
    vec3 position;
    uint index;
    vec4 velocity;
};

layout(std430, binding = 5) buffer SortedParticles { SortedParticle sortedParticles[]; };

// Where each bucket starts and ends in sortedParticles.
layout(std430, binding = 6) buffer Buckets { uvec2 buckets[]; };

uniform float cellsPerMetre;

// A power of two.
uniform int bucketCount;

ivec3 cellOf(vec3 position) {
    return ivec3(floor(position * cellsPerMetre));
}

uint bucketOf(ivec3 cell) {
    return fold(fold(mix32(uint(cell.x)), uint(cell.y)), uint(cell.z)) & uint(bucketCount - 1);
}
