#include "swarm/basics.glsl"
#include "swarm/storage.glsl"
#include "swarm/birth.glsl"

uniform float clock;

void main() {
    int index = int(gl_GlobalInvocationID.x);
    if (index < count) {
        time = clock;
        begin();
        precise float age = -saturate(bear(findLitter(index))) * wholeStep;
        p.age = age;
        storeNewborn(index);
    }
}
