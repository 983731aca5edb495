// The passes before and after a sort, which need none of the emitter's code.
#include "simulation/basics.glsl"
#include "simulation/storage.glsl"
#include "simulation/order.glsl"
#include "simulation/cells.glsl"

layout(std430, binding = 7) readonly buffer Command { uint vertices, living; };

uniform int capacity;

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= uint(count)) {
        return;
    }
#if defined(LIST_LIVING)
    load(int(index));
    order[index] = uvec2(isDead() ? ABSENT : 0u, index);
#elif defined(EVICT)
    if (index + uint(capacity) < living) {
        motions[texelOf(int(order[index].y)) + 1].w = 0u;
    }
#elif defined(LIST_CELLS)
    load(int(index));
    enterSpace(neighborSpace());
    order[index] = uvec2(isDead() ? ABSENT : bucketOf(cellOf(p.position)), index);
#elif defined(GATHER)
    uint bucket = order[index].x;
    if (bucket != ABSENT) {
        load(int(order[index].y));
        enterSpace(neighborSpace());
        sortedParticles[index] = SortedParticle(p.position, order[index].y, vec4(p.velocity, 0.0));
        if (index == 0u || order[index - 1u].x != bucket) {
            buckets[bucket].x = index;
        }
        if (index + 1u == living || order[index + 1u].x != bucket) {
            buckets[bucket].y = index + 1u;
        }
    }
#endif
}
