// Computes the particle p as it is drawn. It needs the uniform view.
struct Dress {
    // The frame, the next, and the blend between them.
    vec3 frames;
    vec4 region;
    float dissolved;
    float variation;
    int flips;
    vec2 sweep;
    float leastPixels;
} dress;

#include "swarm/basics.glsl"

// For each emitter instance its position and scale, then its rotation, which is all zeros if it is hidden.
uniform usamplerBuffer rows;
uniform float clock;

// How many seconds the drawn frame lies behind the simulation.
uniform float lag;
uniform bool oldestOnTop;

#ifdef STATELESS
#include "swarm/birth.glsl"

uniform int count;

// The integral of decayed.
float decayedTwice(float rate, float seconds) {
    float x = rate * seconds;
    return abs(x) < 0.1
            ? seconds * seconds / 2.0 * (1.0 - x / 3.0 * (1.0 - x / 4.0 * (1.0 - x / 5.0)))
            : (seconds - decayed(rate, seconds)) / rate;
}

void recall(int index) {
    int place = findLitter(index);
    float age = litterFloats(2).w - float(place) * litterFloats(1).y * wholeStep - lag;
    time -= age;
    bear(place);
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
    if (p.spin != vec3(0.0)) {
        p.rotation = product(turnAbout(normalize(p.spin), length(p.spin) * age), p.rotation);
    }
}
#else
#include "swarm/storage.glsl"

void recall(int index) {
    load(index);
    if (lag > 0.0 && !isDead()) {
        p.position = mix(p.position, p.earlier, saturate(lag / min(p.age, wholeStep)));
        p.rotation = spun(p.rotation, p.spin, p.stuck ? 0.0 : -timeSpun(lag));
        p.age -= lag;
    }
}
#endif

// Wraps the particle into a box around the camera, as the CPU does.
void wrapAroundEye() {
    vec3 eye = -(view[3].xyz * mat3(view));
    for (int axis = 0; axis < 3; axis++) {
        if (wrapBox[axis] > 0.0) {
            float place = (p.position[axis] - eye[axis]) / wrapBox[axis];
            p.position[axis] -= floor(place + 0.5) * wrapBox[axis];
            p.color.a *= saturate((0.5 - abs(place - floor(place + 0.5))) * 10.0);
        }
    }
}

// Returns false if the particle is not visible.
bool show(int index) {
    time = clock - lag;
    begin();
    recall(index);
    vec4 turn = uintBitsToFloat(texelFetch(rows, 2 * p.row + 1));
    if (isDead() || p.age < 0.0 || turn == vec4(0.0)) {
        return false;
    }
    p.position += displacement();
    paint();
#ifdef LOCAL
    vec4 placeAndSize = uintBitsToFloat(texelFetch(rows, 2 * p.row));
    p.position = rotated(turn, p.position) * placeAndSize.w + placeAndSize.xyz;
    p.velocity = rotated(turn, p.velocity) * placeAndSize.w;
    p.scale *= placeAndSize.w;
#ifdef TURNS_WITH_EMITTER
    p.rotation = product(turn, p.rotation);
#endif
#endif
#ifdef PLANAR
    p.position.z = 0.0;
#endif
    p.color.a = saturate(p.color.a);
    wrapAroundEye();
    return true;
}

// Maps a position in the draw order to a particle index: spawn order, or its reverse.
int stacked(int place) {
    return oldestOnTop ? count - 1 - place : place;
}
