// The element that a vertex shader draws, as Element.java lays it out, and the style of its run.
#include "particle.glsl"

// Elements face this camera. Their finished vertices are then mirrored or stretched into the real one's space.
mat4 view;
mat3 deformation;
mat3 normalToWorld;

mat3 matrixAt(int texel) {
    return mat3(tableAt(texel).xyz, tableAt(texel + 1).xyz, tableAt(texel + 2).xyz);
}

void beginRun(int index) {
    int style = int(firstStyle) + 2 * index;
    vec4 header = tableAt(style + 1);
    firstSetting = int(header.w);
#ifdef MIXED
    features = int(setting(SLOTS).x);
#endif
    instanceTint = tableAt(style);
    run = vec4(header.xy, float(features), header.w);
    view = cameraView;
    deformation = normalToWorld = mat3(1.0);
    int matrices = int(header.z);
    if (matrices > 0) {
        view = mat4(tableAt(matrices), tableAt(matrices + 1), tableAt(matrices + 2), tableAt(matrices + 3));
        deformation = matrixAt(matrices + 4);
        normalToWorld = matrixAt(matrices + 7);
    }
}

int flags;

#ifdef GPU_PARTICLES
#include "gpu-element"
#else
layout(location = 0) in vec4 placement;
layout(location = 1) in vec4 color;
layout(location = 2) in vec4 shape;
layout(location = 3) in vec4 direction;
layout(location = 4) in vec4 surface;

bool loadElement() {
    beginRun(int(placement.w) >> 4);
    flags = int(placement.w) & 15;
    return true;
}
#endif

// Vertices that all go here draw nothing.
const vec4 OFF_SCREEN = vec4(2.0, 2.0, 2.0, 1.0);

vec3 turned(vec4 rotation, vec3 v) {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

// The material's minimum width, as metres at a point in the camera's space.
float minWidthAt(vec3 point) {
    return has(MATERIAL) ? max(setting(DISTANCES).w * pixelSize * (isOrthographic() ? 1.0 : -point.z), 0.0) : 0.0;
}

vec3 atLeast(vec3 size, float least) {
    return mix(vec3(1.0), vec3(-1.0), lessThan(size, vec3(0.0))) * max(abs(size), least);
}

#ifdef VERTEX_OFFSET
#include "material.glsl"
#endif

// What is added to a finished vertex, in the real camera's space.
vec3 vertexShift = vec3(0.0);

// The other outputs must have been set.
void finishVertex(vec3 inView, float lived) {
    // A projection may flip or rotate the screen too. Its rows are normalised to take out the aspect ratio.
    mat2 rows = transpose(mat2(projection));
    mat2 onScreen = transpose(mat2(normalize(rows[0]), normalize(rows[1]))) * mat2(deformation);
    mirroring = vec4(onScreen[0], onScreen[1]);
    viewPositionAndLife = vec4(deformation * inView + vertexShift, lived);
#ifdef VERTEX_OFFSET
    beginSurface();
    surfaceUv = flipped(vec2(coordinates.x / max(coordinates.z, 1e-10), coordinates.y));
    viewPositionAndLife.xyz += mat3(cameraView) * materialOffset() * run.y;
#endif
    gl_Position = projection * vec4(viewPositionAndLife.xyz, 1.0);
}
