#include "swarm/cells.glsl"

// The same limits as on the CPU.
const int MOST_NEIGHBOURS = 48;
const int MOST_CANDIDATES = 8 * MOST_NEIGHBOURS;

uint ownIndex;
// The velocity before this step's forces, like the neighbours'.
vec3 ownVelocity;
uint neighbours[MOST_NEIGHBOURS];

ivec3 cellAround(int which) {
    return cellOf(p.position) + ivec3(which % 3, which / 3 % 3, which / 9) - 1;
}

// Visits every stride-th candidate and counts those in range. Given that count as `within`, it keeps an even sample.
int sweepCells(float reach, uint stride, int within) {
    int found = 0;
    int kept = 0;
    uint skip = ownIndex % stride;
    for (int which = 0; which < 27; which++) {
        ivec3 cell = cellAround(which);
        uvec2 range = buckets[bucketOf(cell)];
        uint slot = range.x + skip;
        for (; slot < range.y; slot += stride) {
            vec3 offset = crowd[slot].position - p.position;
            if (cellOf(crowd[slot].position) == cell && crowd[slot].index != ownIndex && dot(offset, offset) < reach * reach) {
                if (kept < MOST_NEIGHBOURS && found >= kept * within / MOST_NEIGHBOURS) {
                    neighbours[kept++] = slot;
                }
                found++;
            }
        }
        skip = slot - range.y;
    }
    return found;
}

int findNeighbours(float reach) {
    uint candidates = 0u;
    for (int which = 0; which < 27; which++) {
        uvec2 range = buckets[bucketOf(cellAround(which))];
        candidates += range.y - range.x;
    }
    uint stride = max((candidates + uint(MOST_CANDIDATES - 1)) / uint(MOST_CANDIDATES), 1u);
    int within = sweepCells(reach, stride, 0);
    if (within > MOST_NEIGHBOURS) {
        sweepCells(reach, stride, within);
    }
    return min(within, MOST_NEIGHBOURS);
}

vec3 offsetOf(int neighbour) {
    return crowd[neighbours[neighbour]].position - p.position;
}

vec3 driftOf(int neighbour) {
    return crowd[neighbours[neighbour]].velocity.xyz - ownVelocity;
}
