#include "simulation/cells.glsl"

// The same limits as on the CPU.
const int MAX_NEIGHBORS = 48;
const int MAX_CANDIDATES = 8 * MAX_NEIGHBORS;

uint ownIndex;
// The velocity before this step's forces, like the neighbours'.
vec3 ownVelocity;
uint neighbors[MAX_NEIGHBORS];

ivec3 cellAround(int which) {
    return cellOf(p.position) + ivec3(which % 3, which / 3 % 3, which / 9) - 1;
}

// Visits every stride-th candidate and counts those in range. Given that count as `within`, it keeps an even sample.
int sweepCells(float radius, uint stride, int within) {
    int found = 0;
    int kept = 0;
    uint skip = ownIndex % stride;
    for (int which = 0; which < 27; which++) {
        ivec3 cell = cellAround(which);
        uvec2 range = buckets[bucketOf(cell)];
        uint slot = range.x + skip;
        for (; slot < range.y; slot += stride) {
            vec3 offset = sortedParticles[slot].position - p.position;
            if (cellOf(sortedParticles[slot].position) == cell && sortedParticles[slot].index != ownIndex && dot(offset, offset) < radius * radius) {
                if (kept < MAX_NEIGHBORS && found >= kept * within / MAX_NEIGHBORS) {
                    neighbors[kept++] = slot;
                }
                found++;
            }
        }
        skip = slot - range.y;
    }
    return found;
}

int findNeighbors(float radius) {
    uint candidates = 0u;
    for (int which = 0; which < 27; which++) {
        uvec2 range = buckets[bucketOf(cellAround(which))];
        candidates += range.y - range.x;
    }
    uint stride = max((candidates + uint(MAX_CANDIDATES - 1)) / uint(MAX_CANDIDATES), 1u);
    int within = sweepCells(radius, stride, 0);
    if (within > MAX_NEIGHBORS) {
        sweepCells(radius, stride, within);
    }
    return min(within, MAX_NEIGHBORS);
}

vec3 offsetOf(int neighbor) {
    return sortedParticles[neighbors[neighbor]].position - p.position;
}

vec3 relativeVelocityOf(int neighbor) {
    return sortedParticles[neighbors[neighbor]].velocity.xyz - ownVelocity;
}
