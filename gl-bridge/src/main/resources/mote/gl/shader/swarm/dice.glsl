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

struct Dice {
    uint key;
    uint rolls;
};

uint lifelongKey(uint salt) {
    return fold(fold(worldSeed, p.seed), salt);
}

float variation(uint salt) {
    return fraction(lifelongKey(salt));
}

Dice birthDice(uint salt) {
    return Dice(fold(p.seed, salt), 0u);
}

Dice stepDice(uint salt) {
    return Dice(fold(lifelongKey(salt), floatBitsToUint(p.age)), 0u);
}

float roll(inout Dice dice) {
    return fraction(fold(dice.key, dice.rolls++));
}

// Precise, since a lifetime that differs in its last bit can end a step sooner.
float between(inout Dice dice, float from, float to) {
    precise float value = roll(dice) * (to - from) + from;
    return value;
}

// The last component is drawn first.
vec3 between(inout Dice dice, vec3 from, vec3 to) {
    float z = between(dice, from.z, to.z);
    float y = between(dice, from.y, to.y);
    return vec3(between(dice, from.x, to.x), y, z);
}

uint below(inout Dice dice, uint bound) {
    uint high, low;
    umulExtended(fold(dice.key, dice.rolls++), bound, high, low);
    return high;
}
