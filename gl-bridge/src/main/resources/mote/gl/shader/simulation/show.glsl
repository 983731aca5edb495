// Computes the particle p as it is drawn. It needs the uniform view.
struct DrawAttributes {
    // The frame, the next, and the blend between them.
    vec3 frames;
    vec4 region;
    float dissolved;
    float variation;
    int flips;
    vec2 sweep;
    float minPixels;
} drawn;

#include "simulation/basics.glsl"

// For each emitter instance its position and scale, then its rotation, which is all zeros if it is hidden.
uniform usamplerBuffer transforms;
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
    vec3 camera = -(view[3].xyz * mat3(view));
    for (int axis = 0; axis < 3; axis++) {
        if (wrapBox[axis] > 0.0) {
            float place = (p.position[axis] - camera[axis]) / wrapBox[axis];
            p.position[axis] -= floor(place + 0.5) * wrapBox[axis];
            p.color.a *= saturate((0.5 - abs(place - floor(place + 0.5))) * 10.0);
        }
    }
}

// Returns the rotation that its emitter gives a sprite's axis.
vec4 axisRotation() {
#ifdef LOCAL
    return uintBitsToFloat(texelFetch(transforms, 2 * p.row + 1));
#else
    return unpackRotation(spawnOrientation);
#endif
}

// Returns false if the particle is not visible.
bool show(int index) {
    time = clock - lag;
    begin();
    loadForDrawing(index);
    vec4 orientation = uintBitsToFloat(texelFetch(transforms, 2 * p.row + 1));
    if (isDead() || p.age < 0.0 || orientation == vec4(0.0)) {
        return false;
    }
    p.position += displacement();
    followTravel();
    applyVisuals();
#ifdef LOCAL
    vec4 positionAndScale = uintBitsToFloat(texelFetch(transforms, 2 * p.row));
    p.position = rotated(orientation, p.position) * positionAndScale.w + positionAndScale.xyz;
    p.velocity = rotated(orientation, p.velocity) * positionAndScale.w;
    p.scale *= positionAndScale.w;
#ifdef ROTATES_WITH_EMITTER
    p.rotation = product(orientation, p.rotation);
#endif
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
