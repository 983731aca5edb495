// One pass of a radix sort, over six bits. It is stable and its atomics commute, so the result never depends on timing.
layout(local_size_x = 256) in;

#include "simulation/order.glsl"

layout(std430, binding = 5) buffer Sorted { uvec2 sorted[]; };

// A row for each digit, with an entry for each group and then the row's total.
layout(std430, binding = 6) buffer Counts { uint counts[]; };

// What glDrawArraysIndirect reads.
layout(std430, binding = 7) buffer Command { uint vertices, living, firstVertex, firstInstance; };

uniform int count;
uniform int groups;
uniform int lowestBit;
uniform int vertexCount;

const uint DIGITS = 64u;
const uint THREADS = 256u;
const uint WORDS = THREADS / 32u;

uint rowOf(uint digit) {
    return digit * uint(groups + 1);
}

#ifdef SCAN
shared uint sums[THREADS];

// Each work group turns one digit's counts into running totals.
void main() {
    uint thread = gl_LocalInvocationID.x;
    uint span = (uint(groups) + THREADS - 1u) / THREADS;
    uint row = rowOf(gl_WorkGroupID.x);
    uint start = row + min(thread * span, uint(groups));
    uint end = min(start + span, row + uint(groups));
    uint sum = 0u;
    for (uint i = start; i < end; i++) {
        sum += counts[i];
    }
    sums[thread] = sum;
    barrier();
    sum = 0u;
    for (uint other = 0u; other < thread; other++) {
        sum += sums[other];
    }
    for (uint i = start; i < end; i++) {
        uint own = counts[i];
        counts[i] = sum;
        sum += own;
    }
    if (thread == THREADS - 1u) {
        counts[row + uint(groups)] = sum;
    }
}
#else
// For each digit, a bit for each thread whose key has that digit.
shared uint digitBits[DIGITS * WORDS];
shared uint totals[DIGITS];
shared uint starts[DIGITS];

uint countBefore(uint digit, uint thread) {
    int found = thread % 32u == 0u ? 0 : bitCount(digitBits[digit * WORDS + thread / 32u] << (32u - thread % 32u));
    for (uint word = 0u; word < thread / 32u; word++) {
        found += bitCount(digitBits[digit * WORDS + word]);
    }
    return uint(found);
}

void main() {
    uint thread = gl_LocalInvocationID.x;
    bool hasEntry = gl_GlobalInvocationID.x < uint(count);
    uvec2 entry = hasEntry ? order[gl_GlobalInvocationID.x] : uvec2(0u);
    uint digit = entry.x >> lowestBit & DIGITS - 1u;
    digitBits[thread] = digitBits[thread + THREADS] = 0u;
#ifdef SCATTER
    if (thread < DIGITS) {
        totals[thread] = counts[rowOf(thread) + uint(groups)];
    }
#endif
    barrier();
    if (hasEntry) {
        atomicOr(digitBits[digit * WORDS + thread / 32u], 1u << thread % 32u);
    }
#ifdef SCATTER
    if (thread < DIGITS) {
        uint start = counts[rowOf(thread) + gl_WorkGroupID.x];
        for (uint lower = 0u; lower < thread; lower++) {
            start += totals[lower];
        }
        starts[thread] = start;
    }
    barrier();
    if (hasEntry) {
        sorted[starts[digit] + countBefore(digit, thread)] = entry;
    }
    if (gl_GlobalInvocationID.x == 0u) {
        vertices = uint(vertexCount);
        living = uint(count) - totals[DIGITS - 1u];
        firstVertex = firstInstance = 0u;
    }
#else
    barrier();
    if (thread < DIGITS) {
        counts[rowOf(thread) + gl_WorkGroupID.x] = countBefore(thread, THREADS);
    }
#endif
}
#endif
