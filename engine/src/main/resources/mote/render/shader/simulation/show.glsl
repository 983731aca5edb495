// Computes the particle p as it is drawn. It needs the uniform view.
struct DrawAttributes {
    // The frame, the next, and the blend between them.
    vec3 frames;
    float life;
    float variation;
    int flips;
    vec2 sweep;
} drawn;

// Three texels for each emitter instance, as StoreView.emitterTransforms has them.
uniform usamplerBuffer transforms;

vec4 transformFloats(int texel);

#include "simulation/basics.glsl"

// As in CarrierOffset.
const float SETTLING_TIME = 0.1;

vec4 transformFloats(int texel) {
    return uintBitsToFloat(texelFetch(transforms, 3 * p.row + texel));
}

uniform float clock;

// How many seconds the drawn frame lies behind the simulation.
uniform float lag;
uniform bool oldestOnTop;

#ifdef STATELESS
#include "simulation/spawn.glsl"

uniform int count;

// The integral of decayed.
float decayedTwice(float rate, float seconds) {
    float x = rate * seconds;
    return abs(x) < 0.1
            ? seconds * seconds / 2.0 * (1.0 - x / 3.0 * (1.0 - x / 4.0 * (1.0 - x / 5.0)))
            : (seconds - decayed(rate, seconds)) / rate;
}

void loadForDrawing(int index) {
    int place = findBatch(index);
    // Rounding must not hide a particle that spawned at the very end of the last step.
    float age = max(batchFloats(2).w - float(place) * batchFloats(1).y * wholeStep, 0.0) - lag;
    time -= age;
    spawn(place);
    time += age;
    p.age = age;

    vec3 pull, carry;
    float drag;
    steadyForces(pull, drag, carry);
    p.position += p.velocity * decayed(drag, age) + pull * decayedTwice(drag, age) + carry * age;
    p.velocity = p.velocity * exp(-drag * age) + pull * decayed(drag, age);
#ifdef PLANAR
    p.velocity.z = 0.0;
#endif
    p.stepVelocity = p.velocity + carry;
    leaveSimulation();
    enterSimulation();
    if (p.spin != vec3(0.0)) {
        p.rotation = product(axisAngle(normalize(p.spin), length(p.spin) * age), p.rotation);
    }
}
#else
#include "simulation/storage.glsl"

void loadForDrawing(int index) {
    load(index);
    if (lag > 0.0 && !isDead()) {
        p.position -= p.stepVelocity * lag;
        p.rotation = spun(p.rotation, p.spin, p.stuck ? 0.0 : -timeSpun(lag));
        p.age -= lag;
    }
}
#endif

// Wraps the particle into a box around the camera, as the CPU does.
void wrapAroundCamera() {
    if (wrapBox == vec3(0.0)) {
        return;
    }
    vec3 camera = -(view[3].xyz * mat3(view));
    Space box = instanceSpace();
    vec3 offset = box.toModule * (p.position - camera);
    for (int axis = 0; axis < 3; axis++) {
        if (wrapBox[axis] > 0.0) {
            float place = offset[axis] / wrapBox[axis];
            offset[axis] -= floor(place + 0.5) * wrapBox[axis];
            p.color.a *= saturate((0.5 - abs(place - floor(place + 0.5))) * 10.0);
        }
    }
    p.position = camera + box.toSimulation * offset;
}

// Returns the rotation that its emitter gives a sprite's axis.
vec4 axisRotation() {
#ifdef LOCAL
    return transformFloats(1);
#else
    return unpackRotation(spawnOrientation);
#endif
}

// Returns false if the particle is not visible.
bool show(int index) {
    time = clock - lag;
    begin();
    loadForDrawing(index);
    vec4 orientation = transformFloats(1);
    if (isDead() || p.age < 0.0 || orientation == vec4(0.0)) {
        return false;
    }
    p.position += displacement();
    followTravel();
    applyVisuals();
vec4 positionAndScale = transformFloats(0);
    vec3 moved = rotated(orientation, p.position) * positionAndScale.w + positionAndScale.xyz;
#ifdef LOCAL
    p.position = moved;
    p.velocity = rotated(orientation, p.velocity) * positionAndScale.w;
    p.scale *= positionAndScale.w;
#if defined(ROTATES_WITH_EMITTER)
    p.rotation = product(orientation, p.rotation);
#elif defined(ROLLS)
    roll(instanceRotation());
#endif
#else
    p.position += (moved - p.position) * saturate(1.0 - p.age / SETTLING_TIME);
#endif
#ifdef PLANAR
    p.position.z = 0.0;
#endif
    p.color.a = saturate(p.color.a);
    wrapAroundCamera();
    return true;
}

// Maps a position in the draw order to a particle index: spawn order, or its reverse.
int indexInDrawOrder(int place) {
    return oldestOnTop ? count - 1 - place : place;
}
