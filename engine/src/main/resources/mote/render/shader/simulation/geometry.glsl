// The same angle within half a turn of 0, where a GPU's sine is accurate. The first part of 2π has few enough bits for
// its multiples to be exact.
float reduced(float angle) {
    float turns = round(angle / TWO_PI);
    precise float rest = (angle - turns * 6.28125) - turns * 0.00193530717958;
    return rest;
}

float cubeRoot(float x) {
    return x > 0.0 ? pow(x, 1.0 / 3.0) : 0.0;
}

uint truncated(float x) {
    return uint(int(x));
}

// The integral of exp(-rate * t) over some seconds. The series stands in where the difference would cancel.
float decayed(float rate, float seconds) {
    float x = rate * seconds;
    return abs(x) < 0.1 ? seconds * (1.0 - x / 2.0 * (1.0 - x / 3.0 * (1.0 - x / 4.0))) : (1.0 - exp(-x)) / rate;
}

vec3 unitAlong(int axis) {
    return vec3(equal(ivec3(axis), ivec3(0, 1, 2)));
}

vec3 around(float angle, float radius, float height) {
    return vec3(cos(reduced(angle)) * radius, height, -sin(reduced(angle)) * radius);
}

vec3 polar(mat3 basis, float angle, float radius, float height) {
    return basis * vec3(cos(reduced(angle)) * radius, sin(reduced(angle)) * radius, height);
}

vec3 tipped(vec3 direction, float along, float angle) {
    vec2 across = vec2(cos(angle), sin(angle)) * sqrt(max(1.0 - along * along, 0.0));
    float pole = direction.y < 0.0 ? -1.0 : 1.0;
    float lean = dot(across, direction.xz);
    vec2 level = across - direction.xz * pole * lean / (pole + direction.y);
    return vec3(level.x, -pole * lean, level.y) + along * direction;
}

vec3 rotated(vec4 orientation, vec3 v) {
    return v + 2.0 * cross(orientation.xyz, cross(orientation.xyz, v) + orientation.w * v);
}

// The rotation that is the second and then the first.
vec4 product(vec4 a, vec4 b) {
    return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
}

vec4 axisAngle(vec3 axis, float angle) {
    return vec4(axis * sin(reduced(angle / 2.0)), cos(reduced(angle / 2.0)));
}

vec4 fromEuler(vec3 degrees) {
    vec3 angles = radians(degrees);
    return product(axisAngle(unitAlong(2), angles.z), product(axisAngle(UP, angles.y), axisAngle(unitAlong(0), angles.x)));
}

vec4 slerp(vec4 a, vec4 b, float ratio) {
    b = dot(a, b) < 0.0 ? -b : b;
    float angle = 2.0 * atan(distance(a, b), length(a + b));
    return normalize(angle < 0.01 ? mix(a, b, ratio) : a * sin((1.0 - ratio) * angle) + b * sin(ratio * angle));
}

// Rotates by an angular velocity for some seconds.
vec4 spun(vec4 rotation, vec3 spin, float seconds) {
    vec3 halfTurn = 0.5 * spin * seconds;
    float squared = dot(halfTurn, halfTurn);
    // The series for tan(x) / x is more accurate than a GPU's sine of a small angle.
    float ratio = 1.0 + squared * (1.0 / 3.0 + squared * (2.0 / 15.0 + squared * (17.0 / 315.0)));
    vec4 turn = squared < 0.04 ? vec4(halfTurn * ratio, 1.0) : axisAngle(normalize(halfTurn), 2.0 * sqrt(squared));
    return normalize(product(turn, rotation));
}
