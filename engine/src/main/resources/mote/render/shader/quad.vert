// Makes a quad of a sprite, or of two points of a strip.
#include "element.glsl"

vec3 unitOr(vec3 v, vec3 fallback) {
    float squared = dot(v, v);
    return squared > 1e-10 ? v * inversesqrt(squared) : fallback;
}

vec3 toCameraFrom(vec3 point) {
    vec3 back = vec3(0.0, 0.0, 1.0);
    return isOrthographic() ? back : unitOr(-point, back);
}

vec2 bottomLeft(float frame) {
    vec4 grid = setting(GRID);
    int index = max(int(frame), 0);
    int columns = int(grid.w);
    return vec2(float(index % columns) * grid.x, grid.z - float(index / columns + 1) * grid.y);
}

vec2 rolled(vec2 v) {
    float squared = shape.z * shape.z;
    float c = (1.0 - squared) / (1.0 + squared);
    float s = 2.0 * shape.z / (1.0 + squared);
    return vec2(c * v.x - s * v.y, s * v.x + c * v.y);
}

// Takes a vector to the camera's space, after rotating it as the emitter has rotated the sprite's axis.
vec3 withAxis(vec3 v) {
    return mat3(view) * turned(vec4(direction.xyz, sqrt(max(1.0 - dot(direction.xyz, direction.xyz), 0.0))), v);
}

// From the particle to a corner, in the camera's space.
vec3 offset(vec2 corner, vec3 center) {
    vec3 toCamera = toCameraFrom(center);
    vec3 axis = setting(AXIS).xyz;
    vec2 size = shape.xy;
    vec3 up = vec3(0.0, 1.0, 0.0);
    if (has(FACES_VELOCITY)) {
        // Only motion across the line of sight counts, so a spark that flies at the camera is a dot and not a sliver.
        vec3 travel = mat3(view) * direction.xyz;
        travel -= dot(travel, toCamera) * toCamera;
        up = unitOr(travel, up);
        size.y += (size.y < 0.0 ? -1.0 : 1.0) * setting(AXIS).w * length(travel);
    } else if (has(FACES_AXIS)) {
        up = withAxis(axis);
    }
    corner *= atLeast(vec3(size, 0.0), minWidthAt(center)).xy;
    if (has(FACES_VELOCITY) || has(FACES_AXIS)) {
        return corner.x * unitOr(cross(up, toCamera), vec3(1.0, 0.0, 0.0)) + corner.y * up;
    } else if (has(LIES_FLAT)) {
        vec3 right = unitOr(cross(up, axis), vec3(1.0, 0.0, 0.0));
        return withAxis(mat2x3(right, cross(axis, right)) * rolled(corner));
    }
    return vec3(rolled(corner), 0.0);
}

void spriteCorner(vec2 corner) {
    coordinates = vec3(corner, 1.0);
    tint = color;
    cells = vec4(bottomLeft(shape.w), bottomLeft(direction.w));
    vec3 center = (view * vec4(placement.xyz, 1.0)).xyz;
    bool isHidden = has(ONE_SIDED) && shape.x * shape.y < 0.0;
    finishVertex(isHidden ? center : center + offset(corner - 0.5 - setting(PIVOT).xy, center), surface.z);
}

#ifdef STRIPS
layout(location = 5) in vec4 nextPlacement;
layout(location = 6) in vec4 nextColor;
layout(location = 7) in vec4 nextShape;
layout(location = 8) in vec4 nextDirection;
layout(location = 9) in vec4 nextSurface;

// The unit vector across a strip that faces the camera. Seen end on, it lies level.
vec3 across(vec3 tangent, vec3 point) {
    vec3 side = cross(tangent, toCameraFrom(point));
    side = dot(side, side) < 1e-8 ? cross(tangent, view[1].xyz) : side;
    return unitOr(dot(side, side) < 1e-8 ? cross(tangent, view[0].xyz) : side, vec3(0.0));
}

void stripCorner(vec2 corner) {
    bool isNext = corner.y > 0.0 && (flags & LAST_POINT) == 0;
    vec4 place = isNext ? nextPlacement : placement;
    vec2 widthAndV = isNext ? nextShape.xy : shape.xy;
    vec3 along = mat3(view) * (isNext ? nextDirection.xyz : direction.xyz);
    vec3 middle = (view * vec4(place.xyz, 1.0)).xyz;
    vec3 side;
    if ((int(place.w) & BLADE) != 0) {
        // U runs from the hilt to the tip, and a narrowing blade keeps its tip.
        middle += along * (1.0 - widthAndV.x) / 2.0;
        side = along * widthAndV.x;
    } else {
        side = -across(unitOr(along, vec3(0.0)), middle) * atLeast(widthAndV.xxx, minWidthAt(middle)).x;
    }
    float weight = has(STRAIGHTENS) ? length(side) : 1.0;
    coordinates = vec3(corner.x * weight, widthAndV.y, weight);
    tint = isNext ? nextColor : color;
    cells = vec4(0.0);
    finishVertex(middle + (corner.x - 0.5) * side, isNext ? nextSurface.z : surface.z);
}
#else
void stripCorner(vec2 corner) {}
#endif

void main() {
    gl_Position = OFF_SCREEN;
    if (!loadElement()) {
        return;
    }
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    particle = vec4(surface.xy, float(flags), surface.w);
    if (has(STRIP)) {
        stripCorner(corner);
    } else {
        spriteCorner(corner);
    }
#ifdef MIXED
    // The others in this draw call are depth tested, so it goes to the near plane to pass.
    if (has(ON_TOP)) {
        gl_Position.z = gl_Position.w * dot(vec2(mix(nearDepth, farDepth, 1e-6), 1.0), depthToClip);
    }
#endif
}
