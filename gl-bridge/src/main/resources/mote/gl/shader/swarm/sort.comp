// One pass of a radix sort, over six bits. It is stable and its atomics commute, so the result never depends on timing.
layout(local_size_x = 256) in;

#include "swarm/order.glsl"

layout(std430, binding = 5) buffer Sorted { uvec2 sorted[]; };

// A row for each digit, with an entry for each group and then the row's total.
layout(std430, binding = 6) buffer Tallies { uint tallies[]; };

// What glDrawArraysIndirect reads.
layout(std430, binding = 7) buffer Command { uint vertices, living, firstVertex, firstInstance; };

uniform int count;
uniform int groups;
uniform int lowestBit;
uniform int vertexCount;

const uint DIGITS = 64u;
const uint HANDS = 256u;
const uint WORDS = HANDS / 32u;

uint rowOf(uint digit) {
    return digit * uint(groups + 1);
}

#ifdef SCAN
shared uint sums[HANDS];

// A group makes one digit's counts into running totals.
void main() {
    uint hand = gl_LocalInvocationID.x;
    uint share = (uint(groups) + HANDS - 1u) / HANDS;
    uint row = rowOf(gl_WorkGroupID.x);
    uint start = row + min(hand * share, uint(groups));
    uint end = min(start + share, row + uint(groups));
    uint sum = 0u;
    for (uint i = start; i < end; i++) {
        sum += tallies[i];
    }
    sums[hand] = sum;
    barrier();
    sum = 0u;
    for (uint other = 0u; other < hand; other++) {
        sum += sums[other];
    }
    for (uint i = start; i < end; i++) {
        uint own = tallies[i];
        tallies[i] = sum;
        sum += own;
    }
    if (hand == HANDS - 1u) {
        tallies[row + uint(groups)] = sum;
    }
}
#else
// For each digit, a bit for each hand that holds it.
shared uint holders[DIGITS * WORDS];
shared uint totals[DIGITS];
shared uint starts[DIGITS];

uint holdersBefore(uint digit, uint hand) {
    int found = hand % 32u == 0u ? 0 : bitCount(holders[digit * WORDS + hand / 32u] << (32u - hand % 32u));
    for (uint word = 0u; word < hand / 32u; word++) {
        found += bitCount(holders[digit * WORDS + word]);
    }
    return uint(found);
}

void main() {
    uint hand = gl_LocalInvocationID.x;
    bool holds = gl_GlobalInvocationID.x < uint(count);
    uvec2 entry = holds ? order[gl_GlobalInvocationID.x] : uvec2(0u);
    uint digit = entry.x >> lowestBit & DIGITS - 1u;
    holders[hand] = holders[hand + HANDS] = 0u;
#ifdef SCATTER
    if (hand < DIGITS) {
        totals[hand] = tallies[rowOf(hand) + uint(groups)];
    }
#endif
    barrier();
    if (holds) {
        atomicOr(holders[digit * WORDS + hand / 32u], 1u << hand % 32u);
    }
#ifdef SCATTER
    if (hand < DIGITS) {
        uint start = tallies[rowOf(hand) + gl_WorkGroupID.x];
        for (uint lower = 0u; lower < hand; lower++) {
            start += totals[lower];
        }
        starts[hand] = start;
    }
    barrier();
    if (holds) {
        sorted[starts[digit] + holdersBefore(digit, hand)] = entry;
    }
    if (gl_GlobalInvocationID.x == 0u) {
        vertices = uint(vertexCount);
        living = uint(count) - totals[DIGITS - 1u];
        firstVertex = firstInstance = 0u;
    }
#else
    barrier();
    if (hand < DIGITS) {
        tallies[rowOf(hand) + gl_WorkGroupID.x] = holdersBefore(hand, HANDS);
    }
#endif
}
#endif
