#include "simulation/basics.glsl"
#include "simulation/storage.glsl"
#include "simulation/spawn.glsl"

uniform float clock;

void main() {
    int index = int(gl_GlobalInvocationID.x);
    if (index < count) {
        time = clock;
        begin();
        precise float age = -saturate(spawn(findBatch(index))) * wholeStep;
        p.age = age;
        storeSpawned(index);
    }
}
