// Advances each particle by one step, as ParticleUpdater and CollisionSolver do.
#include "simulation/basics.glsl"
#include "simulation/storage.glsl"

uniform float clock;

#ifdef COLLIDES
const int MAX_BOUNCES = 6;
const int MAX_HITS = 10;
const float SKIN = 1e-4;
const float RESTING_SPEED = 0.05;
const float MIN_CREASE = 1e-6;

vec3 deflected(vec3 motion, vec3 normal, float restitution, float friction) {
    float into = -dot(motion, normal);
    if (into > 0.0) {
        motion += normal * into;
        float sliding = length(motion);
        motion *= sliding > 0.0 ? max(1.0 - friction * (1.0 + restitution) * into / sliding, 0.0) : 0.0;
        motion += normal * restitution * into;
    }
    return motion;
}

// Slides along the surface or, where that leads into the last one, along the crease between the two.
vec3 slid(vec3 motion, Hit hit, vec3 lastSupport) {
    motion = deflected(motion, hit.normal, 0.0, hit.friction);
    vec3 crease = cross(hit.normal, lastSupport);
    if (dot(motion, lastSupport) < 0.0 && dot(crease, crease) > MIN_CREASE) {
        vec3 creaseNormal = crease * dot(crease, motion) / dot(crease, crease) - motion;
        if (dot(creaseNormal, creaseNormal) > 0.0) {
            motion = deflected(motion, normalize(creaseNormal), 0.0, hit.friction);
        }
    }
    return motion;
}

// The gain is what this step's forces added to the velocity.
void bounceAlong(vec3 move, vec3 gain, float width, float span) {
    float scale = spaceOf(EFFECT).scale;
    vec3 moved = vec3(0.0);
    vec3 lastSupport = vec3(0.0);
    int hits = 0;
    for (; hits < MAX_HITS; hits++) {
        Hit hit = castAgainstColliders(p.position, move, width);
        moved += move * min(hit.ratio, 1.0);
        if (hit.ratio > 1.0) {
            p.position += move;
            break;
        }
        p.position += move * hit.ratio + hit.normal * SKIN * scale;
        if (hit.response != BOUNCE) {
            p.stuck = hit.response == STICK;
            p.velocity *= float(!p.stuck);
            p.lifetime *= float(p.stuck);
            break;
        }
        bool strikes = -dot(p.velocity, hit.normal) > RESTING_SPEED * scale + 1.5 * abs(dot(gain, hit.normal));
        move *= 1.0 - hit.ratio;
        if (strikes && hits < MAX_BOUNCES && hit.restitution > 0.0) {
            p.velocity = deflected(p.velocity, hit.normal, hit.restitution, hit.friction);
            move = deflected(move, hit.normal, hit.restitution, hit.friction);
            lastSupport = vec3(0.0);
        } else {
            p.velocity = slid(p.velocity, hit, lastSupport);
            move = slid(move, hit, lastSupport);
            gain = deflected(gain, hit.normal, 0.0, 0.0);
            lastSupport = hit.normal;
        }
    }
    if (hits > 0 || p.stuck) {
        p.stepVelocity = length(moved) > RESTING_SPEED * scale * span ? moved / span : vec3(0.0);
    }
    if (hits == MAX_HITS) {
        p.velocity = vec3(0.0);
    }
    if (castAgainstColliders(p.position, vec3(0.0), width).inKillZone) {
        p.lifetime = 0.0;
    }
}

// The width that the particle was last drawn with.
float shownWidth() {
    Particle original = p;
    if (p.age > 0.0) {
        followTravel();
        applyVisuals();
    }
    float width = abs(p.scale.x);
    p = original;
    return width;
}
#endif

// Rounds travel far from the origin as TravelDither does.
vec3 dithered(vec3 travel) {
    const float FAR = 64.0;
    vec3 gap = uintBitsToFloat(floatBitsToUint(max(abs(p.position), FAR)) & 0x7F800000u) / 8388608.0;
    float offset = float(uint(p.age / wholeStep + 0.25) * 0x9E3779B9u >> 8) / 16777216.0;
    return mix(travel, floor(travel / gap + offset) * gap, greaterThanEqual(abs(p.position), vec3(FAR)));
}

void main() {
    int index = int(gl_GlobalInvocationID.x);
    if (index >= count) {
        return;
    }
    load(index);
    if (isDead()) {
        return;
    }
    time = clock;
    begin();
#ifdef NEIGHBORS
    ownIndex = uint(index);
    ownVelocity = neighborSpace().toModule * p.velocity;
#endif
#ifdef COLLIDES
    float width = shownWidth();
    vec3 previousVelocity = p.velocity;
#endif

    float before = p.age;
    precise float age = before + wholeStep;
    p.age = age;
    float span = max(wholeStep + min(before, 0.0) - max(age - p.lifetime, 0.0), 0.0);
    span *= float(!p.stuck);

    p.stepVelocity = findStepVelocity(span) * float(!p.stuck);
#ifdef PLANAR
    p.position.z = p.stepVelocity.z = 0.0;
#endif
    vec3 travel = dithered(p.stepVelocity * span);
#ifdef COLLIDES
    bounceAlong(travel, p.velocity - previousVelocity, width, span);
#else
    p.position += travel;
#endif
    findArrivals(travel);
#ifdef PLANAR
    p.position.z = p.velocity.z = 0.0;
#endif
    p.rotation = spun(p.rotation, p.spin, timeSpun(span));
    storeMotion(index);
}
