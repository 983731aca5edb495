// Initialises a particle from its spawn batch, as CpuSpawner does. The layout is that of SpawnBatch.pack.
uniform usamplerBuffer litters;
uniform int litterCount;

const int LITTER_TEXELS = 11;

int litter;

uvec4 litterWords(int texel) {
    return texelFetch(litters, litter * LITTER_TEXELS + texel);
}

vec4 litterFloats(int texel) {
    return uintBitsToFloat(litterWords(texel));
}

// Selects the batch of the particle at an index, and returns the particle's index in that batch.
int findLitter(int index) {
    int low = 0;
    int high = litterCount - 1;
    while (low < high) {
        litter = (low + high + 1) / 2;
        if (int(litterWords(0).x) <= index) {
            low = litter;
        } else {
            high = litter - 1;
        }
    }
    litter = low;
    return index - int(litterWords(0).x);
}

// Returns how many steps after the start of the batch's step the particle spawns. Its age is left at 0.
float bear(int place) {
    uvec4 names = litterWords(0);
    ivec4 counts = ivec4(litterWords(2));
    vec4 pace = litterFloats(1);
    precise float moment = pace.x + float(counts.x + place) * pace.y;

    p.seed = fold(names.y, names.z + uint(place));
    p.row = int(names.w);
    p.position = vec3(0.0);
    p.age = 0.0;
    p.stuck = false;
    birth = Birth(vec3(0.0), vec4(1.0), pace.z + float(counts.x + place) * pace.w, counts.y + place, counts.z);
    generate();

    vec4 fromAndSize = litterFloats(3);
    vec4 movedAndShare = litterFloats(4);
    vec4 turn = slerp(litterFloats(5), litterFloats(6), saturate(moment));
    float along = saturate(1.0 - (1.0 - moment) / movedAndShare.w);
    p.position = rotated(turn, p.position) * fromAndSize.w + fromAndSize.xyz + movedAndShare.xyz * along;
    p.velocity = rotated(turn, p.velocity) * fromAndSize.w + litterFloats(7).xyz;
#ifdef TURNS_WITH_EMITTER
    p.rotation = product(turn, p.rotation);
#endif
    p.spin += litterFloats(8).xyz;
    p.color.rgb *= litterFloats(9).rgb;
    p.scale *= litterFloats(10).xyz * fromAndSize.w;

    p.emitterRound = litterFloats(7).w;
    // Impulses see the emitter at the end of the step of the spawn, which in a merged batch is not the batch's own
    // step.
    float stepEnd = max(ceil(moment), 1.0);
    p.emitterAgeAtBirth = litterFloats(8).w + (stepEnd - 1.0) * wholeStep;
    kick();
    p.emitterAgeAtBirth -= (stepEnd - moment) * wholeStep;
    p.earlier = p.position;
    return moment;
}
