// Makes a quad of a sprite, or of two points of a strip.
#include "element.glsl"

vec2 bottomLeft(float frame) {
    vec4 grid = setting(GRID);
    int index = max(int(frame), 0);
    int columns = int(grid.w);
    return vec2(float(index % columns) * grid.x, grid.z - float(index / columns + 1) * grid.y);
}

// Pixel art rounds the angle of a unit vector.
vec2 stepped(vec2 unit) {
    float steps = setting(PIXELS).y;
    if (!has(PIXEL_ART) || steps == 0.0) {
        return unit;
    }
    float angle = floor(atan(unit.y, unit.x) / radians(360.0) * steps + 0.5) * radians(360.0) / steps;
    return vec2(cos(angle), sin(angle));
}

mat2 rolling() {
    float squared = shape.z * shape.z;
    vec2 right = stepped(vec2(1.0 - squared, 2.0 * shape.z) / (1.0 + squared));
    return mat2(right, -right.y, right.x);
}

// Takes a vector to the camera's space, after rotating it as the emitter has rotated the sprite's axis.
vec3 withAxis(vec3 v) {
    return mat3(view) * turned(vec4(direction.xyz, sqrt(max(1.0 - dot(direction.xyz, direction.xyz), 0.0))), v);
}

// Returns the directions of a sprite's width and height in the camera's space, and finds those.
mat2x3 spriteAxes(vec3 center, out vec2 size) {
    vec3 toCamera = toCameraFrom(center);
    vec3 axis = setting(AXIS).xyz;
    vec3 up = vec3(0.0, 1.0, 0.0);
    size = shape.xy;
    if (has(FACES_VELOCITY)) {
        // Only motion across the line of sight counts, so a spark that flies at the camera is a dot and not a sliver.
        vec3 travel = mat3(view) * direction.xyz;
        travel -= dot(travel, toCamera) * toCamera;
        up = unitOr(travel, up);
        up.yx = has(PIXEL_ART) ? stepped(up.yx) : up.yx;
        size.y += (size.y < 0.0 ? -1.0 : 1.0) * setting(AXIS).w * length(travel);
    } else if (has(FACES_AXIS)) {
        up = withAxis(axis);
    }
    size = atLeast(vec3(size, 0.0), minWidthAt(center)).xy;
    if (has(FACES_VELOCITY) || has(FACES_AXIS)) {
        return mat2x3(unitOr(cross(up, toCamera), vec3(1.0, 0.0, 0.0)), up);
    } else if (has(LIES_FLAT)) {
        vec3 right = unitOr(cross(up, axis), vec3(1.0, 0.0, 0.0));
        return mat2x3(withAxis(right), withAxis(cross(axis, right))) * rolling();
    }
    return mat2x3(1.0) * rolling();
}

// Rounds a sprite's size to whole pixels, and shifts its edges onto the grid. Returns a corner moved outward, far
// enough for the quad to cover each pixel whose centre is in the sprite.
vec2 snapToPixels(vec2 corner, vec3 center, inout vec2 size) {
    float pixel = setting(PIXELS).x;
    vec2 pixels = floor(abs(size) / pixel + 0.5);
    size = sign(size) * pixels * pixel;
    vec2 edge = toWorld(deformation * center).xy / pixel - pixels * (0.5 + setting(PIVOT).xy);
    // Just off the grid, so that the centres of pixels never lie exactly between texels.
    vertexShift = mat3(cameraView) * vec3((floor(edge + 0.501) - edge + vec2(0.003, 0.007)) * pixel, 0.0);
    return corner + (2.0 * corner - 1.0) * 0.75 / max(pixels, 1.0);
}

#ifdef DECAL
// Covers the rectangle of the screen in which a box can be seen.
void coverBox(vec2 corner, vec3 middle, mat3 box) {
    vec2 low = vec2(1.0);
    vec2 high = vec2(-1.0);
    int behind = 0;
    for (int i = 0; i < 8; i++) {
        vec4 clip = projection * vec4(middle + box * (vec3(i & 1, (i >> 1) & 1, i >> 2) - 0.5), 1.0);
        behind += clip.w < 1e-4 ? 1 : 0;
        low = clip.w < 1e-4 ? vec2(-1.0) : min(low, clip.xy / clip.w);
        high = clip.w < 1e-4 ? vec2(1.0) : max(high, clip.xy / clip.w);
    }
    decalMiddle = middle;
    toDecal = inverse(box);
    vec4 onScreen = vec4(clamp(mix(low, high, corner), -1.0, 1.0), 0.5, 1.0);
    vec4 onRay = inverse(projection) * onScreen;
    viewPositionAndLife.xyz = onRay.xyz / onRay.w;
    gl_Position = behind == 8 || determinant(box) == 0.0 ? OFF_SCREEN : onScreen;
}
#endif

void spriteCorner(vec2 corner) {
    vec3 center = (view * vec4(placement.xyz, 1.0)).xyz;
    vec2 size;
    mat2x3 axes = spriteAxes(center, size);
    size = has(ONE_SIDED) && shape.x * shape.y < 0.0 ? vec2(0.0) : size;
    coordinates = vec3(corner, 1.0);
    if (has(PIXEL_ART)) {
        coordinates.xy = snapToPixels(corner, center, size);
    }
    tint = color;
    cells = vec4(bottomLeft(shape.w), bottomLeft(direction.w));
    finishVertex(center + axes * ((coordinates.xy - 0.5 - setting(PIVOT).xy) * size), surface.z);
#ifdef DECAL
    mat3 box = mat3(axes[0] * size.x, axes[1] * size.y, cross(axes[0], axes[1]) * 2.0 * setting(PIVOT).z * run.y);
    coverBox(corner, deformation * (center - axes * (setting(PIVOT).xy * size)), deformation * box);
#endif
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
    if (has(PIXEL_ART)) {
        corner.x += (2.0 * corner.x - 1.0) * 0.75 * setting(PIXELS).x / max(length(side), 1e-6);
    }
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
