#include "element.glsl"

layout(location = 5) in vec3 ownPosition;
layout(location = 6) in vec3 ownNormal;
layout(location = 7) in vec2 ownCoordinates;
layout(location = 8) in vec3 ownColor;

// The vertex that takes this one's place when the triangle's winding is reversed. A mirroring scale reverses it too, so
// together they keep the outside in front, and mirrored particles can share a draw call with others.
layout(location = 9) in vec3 reversedPosition;
layout(location = 10) in vec3 reversedNormal;
layout(location = 11) in vec2 reversedCoordinates;
layout(location = 12) in vec3 reversedColor;

void main() {
    gl_Position = OFF_SCREEN;
    if (!loadElement()) {
        return;
    }
    // A model is taken to be a metre wide, so its scale is its width.
    vec3 scale = atLeast(shape.xyz, minWidthAt((view * vec4(placement.xyz, 1.0)).xyz));
    bool isReversed = has(MIRRORS) && (scale.x < 0.0 ^^ scale.y < 0.0 ^^ scale.z < 0.0);
    coordinates = vec3(isReversed ? reversedCoordinates : ownCoordinates, 1.0);
    tint = color * vec4(isReversed ? reversedColor : ownColor, 1.0);
    cells = vec4(shape.w, surface.w, 0.0, 0.0);
    particle = vec4(surface.xy, float(flags), 0.0);

    // The cofactors are the inverse scale without a division, so a flattened model keeps its normals. They carry the
    // determinant's sign.
    vec3 normal = turned(direction, (isReversed ? -reversedNormal : ownNormal) * scale.yzx * scale.zxy);
    worldNormal = normalToWorld * normal;
    vec3 position = placement.xyz + turned(direction, (isReversed ? reversedPosition : ownPosition) * scale);
    finishVertex((view * vec4(position, 1.0)).xyz, surface.z);
}
