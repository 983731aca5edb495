// Advances each particle by one step, as ParticleUpdater and CollisionSolver do.
#include "simulation/basics.glsl"
#include "simulation/storage.glsl"

uniform float clock;

#ifdef COLLIDES
const int MAX_BOUNCES = 6;
const float SKIN = 1e-4;
const float RESTING_SPEED = 0.05;

vec3 deflected(vec3 motion, Hit hit, float restitution) {
    float into = -dot(motion, hit.normal);
    if (into > 0.0) {
        motion += hit.normal * into;
        float sliding = length(motion);
        motion *= sliding > 0.0 ? max(1.0 - hit.friction * (1.0 + restitution) * into / sliding, 0.0) : 0.0;
        motion += hit.normal * restitution * into;
    }
    return motion;
}

// The gain is what this step's forces added to the velocity.
void bounceAlong(vec3 move, vec3 gain, float width) {
    for (int bounce = 0; bounce < MAX_BOUNCES; bounce++) {
        Hit hit = castAgainstColliders(p.position, move, width);
        if (hit.ratio > 1.0) {
            p.position += move;
            break;
        }
        p.position += move * hit.ratio + hit.normal * SKIN;
        if (hit.response != BOUNCE) {
            p.stuck = hit.response == STICK;
            p.velocity *= float(!p.stuck);
            p.lifetime *= float(p.stuck);
            break;
        }
        bool strikes = -dot(p.velocity, hit.normal) > RESTING_SPEED + 1.5 * abs(dot(gain, hit.normal));
        p.velocity = deflected(p.velocity, hit, strikes ? hit.restitution : 0.0);
        move = deflected(move * (1.0 - hit.ratio), hit, strikes ? hit.restitution : 0.0);
    }
    if (castAgainstColliders(p.position, vec3(0.0), width).inKillZone) {
        p.lifetime = 0.0;
    }
}

// The width that the particle was last drawn with.
float shownWidth() {
    Particle original = p;
    if (p.age > 0.0) {
        applyVisuals();
    }
    float width = abs(p.scale.x);
    p = original;
    return width;
}
#endif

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
    ownVelocity = p.velocity;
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

    vec3 travel = findTravel(span);
#ifdef PLANAR
    p.position.z = travel.z = 0.0;
#endif
    p.previous = p.position;
#ifdef COLLIDES
    bounceAlong(travel, p.velocity - previousVelocity, width);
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
