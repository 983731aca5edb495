// The random numbers of docs/dialect.md, bit for bit.
uint mix32(uint x) {
    x = (x ^ (x >> 16)) * 0x7FEB352Du;
    x = (x ^ (x >> 15)) * 0x846CA68Bu;
    return x ^ (x >> 16);
}

uint fold(uint hash, uint value) {
    return mix32((hash ^ value) + 0x9E3779B9u);
}

float fraction(uint hash) {
    return float(hash >> 8) / 16777216.0;
}

struct Random {
    uint key;
    uint draws;
};

uint lifelongKey(uint salt) {
    return fold(fold(worldSeed, p.seed), salt);
}

float variation(uint salt) {
    return fraction(lifelongKey(salt));
}

Random spawnRandom(uint salt) {
    return Random(fold(p.seed, salt), 0u);
}

Random stepRandom(uint salt) {
    return Random(fold(lifelongKey(salt), floatBitsToUint(p.age)), 0u);
}

float nextFloat(inout Random random) {
    return fraction(fold(random.key, random.draws++));
}

// Precise, since a lifetime that differs in its last bit can end a step sooner.
float between(inout Random random, float from, float to) {
    precise float value = nextFloat(random) * (to - from) + from;
    return value;
}

// The last component is drawn first.
vec3 between(inout Random random, vec3 from, vec3 to) {
    float z = between(random, from.z, to.z);
    float y = between(random, from.y, to.y);
    return vec3(between(random, from.x, to.x), y, z);
}

uint below(inout Random random, uint bound) {
    uint high, low;
    umulExtended(fold(random.key, random.draws++), bound, high, low);
    return high;
}
