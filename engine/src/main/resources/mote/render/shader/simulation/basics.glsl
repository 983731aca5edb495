// The declarations that modules' GLSL relies on. Each function does what its namesake in the engine does.
const float TWO_PI = 6.28318530718;
const float NEVER = 1e30;
const vec3 UP = vec3(0.0, 1.0, 0.0);

layout(std140) uniform Values {
    uvec4 values[1024];
};

uniform samplerBuffer tables;

// Set by the emitter's begin(), except for the time.
float time;
float wholeStep;
uint worldSeed;
vec3 wrapBox;

struct Particle {
    vec3 position;
    float age;
    vec3 velocity;
    float lifetime;
    vec4 rotation;
    vec3 spin;
    vec4 color;
    vec3 scale;
    float phase;
    // The mean velocity at which it moved in the last step.
    vec3 stepVelocity;
    bool stuck;
    uint seed;
    int row;
    // The emitter's age in its loop cycle when the particle spawned, and the cycle's length or 0, in seconds.
    float emitterAgeAtSpawn;
    float emitterCycle;
} p;

// The emitter's rotation when the particle spawned. It is kept in the one word that a stored particle has to spare, to a
// fifth of a degree: the index of its largest component, and ten bits for each of the others.
uint spawnOrientation;

uint packRotation(vec4 q) {
    int largest = 3;
    for (int i = 0; i < 3; i++) {
        largest = abs(q[i]) > abs(q[largest]) ? i : largest;
    }
    vec3 others = vec3(q[(largest + 1) & 3], q[(largest + 2) & 3], q[(largest + 3) & 3]) * sign(q[largest]);
    uvec3 bits = uvec3(round(clamp(others * sqrt(2.0), -1.0, 1.0) * 511.0) + 511.0);
    return uint(largest) << 30 | bits.x << 20 | bits.y << 10 | bits.z;
}

vec4 unpackRotation(uint word) {
    vec3 others = (vec3(uvec3(word >> 20, word >> 10, word) & 1023u) - 511.0) / (511.0 * sqrt(2.0));
    vec4 q = vec4(others, sqrt(max(1.0 - dot(others, others), 0.0)));
    uint largest = word >> 30;
    return largest == 3u ? q : largest == 2u ? q.yzwx : largest == 1u ? q.zwxy : q.wxyz;
}

struct SpawnInfo {
    vec3 normal;
    vec4 tint;
    float progress;
    int ordinal;
    int total;
} spawnInfo;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

// A new particle's age starts below 0, by how far into the step it spawns.
bool isDead() {
    return !(p.age < p.lifetime) && p.age >= 0.0;
}

float lifeFraction() {
    return p.age > 0.0 ? min(p.age / p.lifetime, 1.0) : 0.0;
}

float emitterAge() {
    float sum = p.emitterAgeAtSpawn + p.age;
    return p.emitterCycle > 0.0 ? sum - p.emitterCycle * floor((sum + 0.01 * wholeStep) / p.emitterCycle) : sum;
}

#include "simulation/random.glsl"
#include "simulation/tables.glsl"
#include "simulation/geometry.glsl"
#include "simulation/spaces.glsl"

// The modes of a force.
const int ACCELERATION = 0, IMPULSE = 1, VELOCITY = 2;

// The first collider on a particle's path. The responses are Collider.Response's, in order.
const int BOUNCE = 0, STICK = 1, KILL = 2, KILL_INSIDE = 3, KILL_OUTSIDE = 4;

struct Hit {
    float ratio;
    vec3 normal;
    int response;
    float restitution;
    float friction;
    bool inKillZone;
};

Hit noHit() {
    return Hit(NEVER, UP, BOUNCE, 0.0, 0.0, false);
}

void consider(inout Hit hit, Hit other, bool inside) {
    if (other.response >= KILL_INSIDE) {
        hit.inKillZone = hit.inKillZone || inside == (other.response == KILL_INSIDE);
    } else if (other.ratio <= min(hit.ratio, 1.0)) {
        other.inKillZone = hit.inKillZone;
        hit = other;
    }
}

#ifdef NEIGHBORS
#include "simulation/neighbors.glsl"
#else
int findNeighbors(float radius) { return 0; }
vec3 offsetOf(int neighbor) { return vec3(0.0); }
vec3 relativeVelocityOf(int neighbor) { return vec3(0.0); }
#endif

#include "emitter"

// In a 2D project, turning an instance turns its sprites on the screen too.
void roll(vec4 rotation) {
    p.rotation = rotation.z == 0.0 ? p.rotation : product(rotation, p.rotation);
}

// Replaces the velocity with the one at which the particle is seen to move, for its facing and its appearance.
void followTravel() {
#ifdef TRACKS_TRAVEL
    float age = p.age;
    p.age = max(age, wholeStep);
    vec3 shift = travelDisplacement();
    p.age -= wholeStep;
    shift -= travelDisplacement();
    p.age = age;
    p.velocity = p.stepVelocity * float(!p.stuck) + shift / wholeStep;
#ifdef PLANAR
    p.velocity.z = 0.0;
#endif
#endif
}
