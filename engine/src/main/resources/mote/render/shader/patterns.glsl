// The noises and shapes of material nodes.

// Two fractions for a cell of a lattice that repeats. Whole numbers give the same on every GPU.
vec2 cellRandoms(vec2 cell, vec2 period) {
    uvec2 index = uvec2(mod(cell + 0.5, period));
    uint bits = index.x * 0x27D4EB2Fu + index.y * 0x165667B1u + 0x9E3779B9u;
    bits = (bits ^ (bits >> 15)) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35u;
    bits ^= bits >> 16;
    return vec2(bits & 0xFFFFu, bits >> 16) / 65535.0;
}

vec2 periodOf(vec2 count) {
    return max(floor(abs(count) + 0.5), 1.0);
}

float slopeFrom(vec2 corner, vec2 at, vec2 period) {
    return dot(2.0 * cellRandoms(corner, period) - 1.0, at - corner);
}

// Octaves of gradient noise, each half the size and strength of the last. A fraction of an octave fades in.
float cloudNoise(vec2 uv, vec2 count, float octaves) {
    float sum = 0.0;
    for (float octave = 0.0; octave < clamp(octaves, 1.0, 6.0); octave++) {
        float scale = exp2(octave);
        vec2 period = periodOf(count) * scale;
        // The shift keeps the octaves' zeros, which lie on their lattices, from lining up.
        vec2 at = uv * count * scale + octave * vec2(5.37, 2.61);
        vec2 cell = floor(at);
        vec2 t = at - cell;
        t = t * t * t * (t * (6.0 * t - 15.0) + 10.0);
        float lower = mix(slopeFrom(cell, at, period), slopeFrom(cell + vec2(1.0, 0.0), at, period), t.x);
        float upper = mix(slopeFrom(cell + vec2(0.0, 1.0), at, period), slopeFrom(cell + 1.0, at, period), t.x);
        sum += mix(lower, upper, t.y) / scale * min(max(octaves, 1.0) - octave, 1.0);
    }
    return clamp(0.5 + 0.8 * sum, 0.0, 1.0);
}

// The distance to the nearest point, how much farther the next is, and a fraction for the nearest.
vec3 cellNoise(vec2 uv, vec2 count) {
    vec2 at = uv * count;
    vec3 found = vec3(9.0, 9.0, 0.0);
    for (int i = 0; i < 9; i++) {
        vec2 cell = floor(at) + vec2(i % 3, i / 3) - 1.0;
        vec2 randoms = cellRandoms(cell, periodOf(count));
        float away = distance(cell + 0.1 + 0.8 * randoms, at);
        found = away < found.x ? vec3(away, found.x, fract(randoms.x * 13.0)) : vec3(found.x, min(found.y, away), found.z);
    }
    return vec3(found.x, found.y - found.x, found.z);
}

float boxDistance(vec2 at, float size) {
    vec2 beyond = abs(at) - size;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

// The plane is folded onto the half of one point, whose edge runs from its tip to the notch beside it.
float starDistance(vec2 at, float size, float points, float innerRadius) {
    float sector = radians(180.0) / max(points, 2.0);
    float angle = abs(mod(atan(at.x, at.y + 1e-12) + sector, 2.0 * sector) - sector);
    vec2 fromTip = length(at) * vec2(sin(angle), cos(angle)) - vec2(0.0, size);
    vec2 edge = size * (innerRadius * vec2(sin(sector), cos(sector)) - vec2(0.0, 1.0));
    float along = clamp(dot(fromTip, edge) / max(dot(edge, edge), 1e-12), 0.0, 1.0);
    return length(fromTip - along * edge) * sign(edge.x * fromTip.y - edge.y * fromTip.x);
}

vec2 shapeMask(float away, float outline, float softness) {
    float outside = outline > 0.0 ? abs(away) - 0.5 * outline : away;
    return vec2(smoothEdge(vec3(-outside), vec3(softness)).x, away);
}
