// A range of the one texture that holds all of an emitter's lookup tables.
struct Range {
    int start;
    int size;
};

Range rangeOf(uvec4 value) {
    return Range(int(value.x), int(value.y));
}

float floatAt(Range range, int index) {
    return texelFetch(tables, range.start + index).x;
}

vec3 vectorAt(Range range, int index) {
    return vec3(floatAt(range, index), floatAt(range, index + 1), floatAt(range, index + 2));
}

uint entries(Range list) {
    return uint(list.size / 4);
}

vec4 entryAt(Range list, uint entry) {
    return vec4(vectorAt(list, 4 * int(entry)), floatAt(list, 4 * int(entry) + 3));
}

// The index of the first of some ascending floats that is above a value, or the last index.
int firstAbove(Range range, float value) {
    int low = 0;
    int high = range.size - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (floatAt(range, middle) > value) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

// The samples of each component, one component after another, each with its last sample repeated. If the samples are
// not evenly spaced, a further row holds their times.
struct Table {
    Range component;
    int components;
    bool timed;
};

Table tableOf(uvec4 value) {
    return Table(rangeOf(value), int(value.z), value.w != 0u);
}

float timedComponentAt(Table table, int component, float time) {
    int times = table.components * table.component.size;
    int last = table.component.size - 2;
    int entry = 0;
    for (int stride = 1 << findMSB(last); stride > 0; stride >>= 1) {
        int further = min(entry + stride, last);
        entry = floatAt(table.component, times + further) <= time ? further : entry;
    }
    float from = floatAt(table.component, times + entry);
    float along = (time - from) / max(floatAt(table.component, times + entry + 1) - from, 1e-30);
    entry += component * table.component.size;
    return mix(floatAt(table.component, entry), floatAt(table.component, entry + 1), along);
}

float componentAt(Table table, int component, float at) {
    if (table.timed) {
        return timedComponentAt(table, component, at > 0.0 ? min(at, 1.0) : 0.0);
    }
    float place = at > 0.0 ? min(at, 1.0) * float(table.component.size - 2) : 0.0;
    int entry = component * table.component.size + int(place);
    return mix(floatAt(table.component, entry), floatAt(table.component, entry + 1), fract(place));
}

vec4 colorAt(Table gradient, float at) {
    return vec4(componentAt(gradient, 0, at), componentAt(gradient, 1, at), componentAt(gradient, 2, at), componentAt(gradient, 3, at));
}

float lookUp(Table curve, float at, float towardsOther) {
    float value = componentAt(curve, 0, at);
    return curve.components == 2 ? mix(value, componentAt(curve, 1, at), towardsOther) : value;
}

struct Factor {
    Table curve;
    uint salt;
};

float factorAt(Factor factor, float at) {
    return lookUp(factor.curve, at, variation(factor.salt));
}
