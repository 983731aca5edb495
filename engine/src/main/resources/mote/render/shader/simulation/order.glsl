// A list of particles to sort: a key of 24 bits, and an index.
layout(std430, binding = 4) buffer Order { uvec2 order[]; };

// Sorts last. No other key may have all of its top six bits set.
const uint ABSENT = 0xFFFFFFu;
