// Initialises a particle from its spawn batch, as CpuSpawner does. The layout is that of SpawnBatch.pack.
uniform usamplerBuffer batches;
uniform int batchCount;

const int BATCH_TEXELS = 17;

int batch;

uvec4 batchWords(int texel) {
    return texelFetch(batches, batch * BATCH_TEXELS + texel);
}

vec4 batchFloats(int texel) {
    return uintBitsToFloat(batchWords(texel));
}

// Selects the batch of the particle at an index, and returns the particle's index in that batch.
int findBatch(int index) {
    int low = 0;
    int high = batchCount - 1;
    while (low < high) {
        batch = (low + high + 1) / 2;
        if (int(batchWords(0).x) <= index) {
            low = batch;
        } else {
            high = batch - 1;
        }
    }
    batch = low;
    return index - int(batchWords(0).x);
}

// A stateless particle is spawned anew in every frame, and its instance may have moved since.
void loadPlacementAtSpawn() {
    vec4 x = batchFloats(11), y = batchFloats(12);
    mat3 deform = mat3(x.xyz, y.xyz, batchFloats(13).xyz);
    bool isDeformed = y.w != 0.0;
    ownPlacement = Placement(
            deform, isDeformed ? inverse(deform) : deform, batchFloats(14), batchFloats(15), x.w != 0.0, isDeformed);
}

// Returns how many steps after the start of the batch's step the particle spawns. Its age is left at 0.
float spawn(int place) {
    uvec4 names = batchWords(0);
    ivec4 counts = ivec4(batchWords(2));
    vec4 pace = batchFloats(1);
    precise float moment = pace.x + float(counts.x + place) * pace.y;

    p.seed = fold(names.y, names.z + uint(place));
    p.row = int(names.w);
    p.position = vec3(0.0);
    p.age = 0.0;
    p.stuck = false;
    spawnInfo = SpawnInfo(vec3(0.0), vec4(1.0), pace.z + float(counts.x + place) * pace.w, counts.y + place, counts.z);
    loadPlacementAtSpawn();
    generate();

    vec4 fromAndScale = batchFloats(3);
    vec4 movedAndRatio = batchFloats(4);
    vec4 orientation = slerp(batchFloats(5), batchFloats(6), saturate(moment));
    float along = saturate(1.0 - (1.0 - moment) / movedAndRatio.w);
    p.position = rotated(orientation, p.position) * fromAndScale.w + fromAndScale.xyz + movedAndRatio.xyz * along;
    p.velocity = rotated(orientation, p.velocity) * fromAndScale.w + batchFloats(7).xyz;
    spawnOrientation = packRotation(orientation);
p.spin += batchFloats(8).xyz;
#if defined(ROTATES_WITH_EMITTER)
    p.rotation = product(orientation, p.rotation);
    p.spin = rotated(batchFloats(16), p.spin);
#elif defined(ROLLS)
    roll(batchFloats(16));
#endif
    p.color.rgb *= batchFloats(9).rgb;
    p.scale *= batchFloats(10).xyz * fromAndScale.w;

    p.emitterCycle = batchFloats(7).w;
    // Impulses see the emitter at the end of the step of the spawn, which in a merged batch is not the batch's own
    // step.
    float stepEnd = max(ceil(moment), 1.0);
    p.emitterAgeAtSpawn = batchFloats(8).w + (stepEnd - 1.0) * wholeStep;
    applyImpulses();
    p.emitterAgeAtSpawn -= (stepEnd - moment) * wholeStep;
    p.stepVelocity = p.velocity;
    return moment;
}
