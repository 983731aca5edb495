// Stretches of the one texture that holds all of a recipe's tables.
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

// Of rising floats; the last if none is above.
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

// Lanes of samples, one after another. Each has its last sample twice.
struct Table {
    Shelf lane;
    int lanes;
};

Table tableOf(uvec4 value) {
    return Table(shelfOf(value), int(value.z));
}

float laneAt(Table table, int lane, float at) {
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
