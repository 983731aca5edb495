// The particles of one emitter: a ring, in spawn order, in four buffers of two texels each. They are split because a
// buffer's size is limited, and a shader reads only those that it needs.
uniform int ringSize;

// The slot of the first particle of this dispatch, and how many there are.
uniform int firstSlot;
uniform int count;

#ifdef COMPUTE
layout(local_size_x = 256) in;

layout(std430, binding = 0) buffer Motions { uvec4 motions[]; };
layout(std430, binding = 1) buffer Rotations { uvec4 rotations[]; };
layout(std430, binding = 2) buffer Appearances { uvec4 appearances[]; };
layout(std430, binding = 3) buffer Metadata { uvec4 metadata[]; };

#define WORDS(column, texel) column[texel]
#else
uniform usamplerBuffer motions, rotations, appearances, metadata;

#define WORDS(column, texel) texelFetch(column, texel)
#endif

int texelOf(int index) {
    int slot = firstSlot + index;
    return 2 * (slot < ringSize ? slot : slot - ringSize);
}

void load(int index) {
    int at = texelOf(index);
    vec4 place = uintBitsToFloat(WORDS(motions, at));
    vec4 pace = uintBitsToFloat(WORDS(motions, at + 1));
    vec4 size = uintBitsToFloat(WORDS(appearances, at + 1));
    uvec4 past = WORDS(metadata, at);
    uvec4 origin = WORDS(metadata, at + 1);
    spawnOrientation = WORDS(rotations, at + 1).w;
    p = Particle(
            place.xyz, place.w, pace.xyz, pace.w,
            uintBitsToFloat(WORDS(rotations, at)), uintBitsToFloat(WORDS(rotations, at + 1).xyz),
            uintBitsToFloat(WORDS(appearances, at)), size.xyz, size.w,
            uintBitsToFloat(past.xyz), past.w != 0u,
            origin.x, int(origin.y), uintBitsToFloat(origin.z), uintBitsToFloat(origin.w));
    enterSimulation();
}

#ifdef COMPUTE
// Stores the attributes that a step can change. The particle is of no use afterwards.
void storeMotion(int index) {
    int at = texelOf(index);
    leaveSimulation();
    motions[at] = floatBitsToUint(vec4(p.position, p.age));
    motions[at + 1] = floatBitsToUint(vec4(p.velocity, p.lifetime));
    metadata[at] = uvec4(floatBitsToUint(p.stepVelocity), uint(p.stuck));
    if (p.spin != vec3(0.0)) {
        rotations[at] = floatBitsToUint(p.rotation);
    }
}

void storeSpawned(int index) {
    int at = texelOf(index);
    storeMotion(index);
    rotations[at] = floatBitsToUint(p.rotation);
    rotations[at + 1] = uvec4(floatBitsToUint(p.spin), spawnOrientation);
    appearances[at] = floatBitsToUint(p.color);
    appearances[at + 1] = floatBitsToUint(vec4(p.scale, p.phase));
    metadata[at + 1] = uvec4(p.seed, uint(p.row), floatBitsToUint(vec2(p.emitterAgeAtSpawn, p.emitterCycle)));
}
#endif
