#include "swarm/cells.glsl"

// As in Neighbours and Grid.
const int MOST_NEIGHBOURS = 48;
const int MOST_CANDIDATES = 8 * MOST_NEIGHBOURS;

uint ownIndex;
uint neighbours[MOST_NEIGHBOURS];

int findNeighbours(float reach) {
    int found = 0;
    int candidates = 0;
    for (int turn = 0; turn < 27; turn++) {
        int which = (13 + turn * 10) % 27;
        ivec3 cell = cellOf(p.position) + ivec3(which % 3, which / 3 % 3, which / 9) - 1;
        uvec2 range = buckets[bucketOf(cell)];
        for (uint slot = range.x; slot < range.y && found < MOST_NEIGHBOURS && candidates++ < MOST_CANDIDATES; slot++) {
            vec3 offset = crowd[slot].position - p.position;
            if (cellOf(crowd[slot].position) == cell && crowd[slot].index != ownIndex && dot(offset, offset) < reach * reach) {
                neighbours[found++] = slot;
            }
        }
    }
    return found;
}

vec3 offsetOf(int neighbour) {
    return crowd[neighbours[neighbour]].position - p.position;
}

vec3 driftOf(int neighbour) {
    return crowd[neighbours[neighbour]].velocity.xyz - p.velocity;
}
