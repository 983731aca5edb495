// A range of the one texture that holds all of an emitter's lookup tables.
struct Shelf {
    int start;
    int size;
};

Shelf shelfOf(uvec4 value) {
    return Shelf(int(value.x), int(value.y));
}

float floatAt(Shelf shelf, int index) {
    return texelFetch(tables, shelf.start + index).x;
}

vec3 vectorAt(Shelf shelf, int index) {
    return vec3(floatAt(shelf, index), floatAt(shelf, index + 1), floatAt(shelf, index + 2));
}

uint entries(Shelf list) {
    return uint(list.size / 4);
}

vec4 entryAt(Shelf list, uint entry) {
    return vec4(vectorAt(list, 4 * int(entry)), floatAt(list, 4 * int(entry) + 3));
}

// The index of the first of some ascending floats that is above a value, or the last index.
int firstAbove(Shelf shelf, float value) {
    int low = 0;
    int high = shelf.size - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (floatAt(shelf, middle) > value) {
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
    Shelf lane;
    int lanes;
    bool timed;
};

Table tableOf(uvec4 value) {
    return Table(shelfOf(value), int(value.z), value.w != 0u);
}

float timedLaneAt(Table table, int lane, float time) {
    int times = table.lanes * table.lane.size;
    int last = table.lane.size - 2;
    int entry = 0;
    for (int stride = 1 << findMSB(last); stride > 0; stride >>= 1) {
        int further = min(entry + stride, last);
        entry = floatAt(table.lane, times + further) <= time ? further : entry;
    }
    float from = floatAt(table.lane, times + entry);
    float along = (time - from) / max(floatAt(table.lane, times + entry + 1) - from, 1e-30);
    entry += lane * table.lane.size;
    return mix(floatAt(table.lane, entry), floatAt(table.lane, entry + 1), along);
}

float laneAt(Table table, int lane, float at) {
    if (table.timed) {
        return timedLaneAt(table, lane, at > 0.0 ? min(at, 1.0) : 0.0);
    }
    float place = at > 0.0 ? min(at, 1.0) * float(table.lane.size - 2) : 0.0;
    int entry = lane * table.lane.size + int(place);
    return mix(floatAt(table.lane, entry), floatAt(table.lane, entry + 1), fract(place));
}

vec4 colorAt(Table gradient, float at) {
    return vec4(laneAt(gradient, 0, at), laneAt(gradient, 1, at), laneAt(gradient, 2, at), laneAt(gradient, 3, at));
}

float lookUp(Table curve, float at, float towardsOther) {
    float value = laneAt(curve, 0, at);
    return curve.lanes == 2 ? mix(value, laneAt(curve, 1, at), towardsOther) : value;
}

struct Factor {
    Table curve;
    uint salt;
};

float factorAt(Factor factor, float at) {
    return lookUp(factor.curve, at, variation(factor.salt));
}
