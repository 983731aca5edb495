// What the vertex and the fragment shaders of particles share. ParticlePass and PrimitiveSettings write the data.
#include "constants"

layout(std140) uniform Uniforms {
    mat4 cameraView;
    mat4 projection;
    // From a depth buffer's value to clip space: a factor and an offset. Then the values at the near and the far plane.
    vec2 depthToClip;
    float nearDepth;
    float farDepth;
    // The metres that a pixel covers at a distance of one metre.
    float pixelSize;
    float exposure;
    // The alpha that the target stores where the background is hidden.
    float opaqueAlpha;
    // 1 if the target holds sRGB values, and does not encode them itself; 2 if the effect is also made for that.
    float encoding;
    // The texel of the table at which the runs' styles start, and the run of particles that a shader computes.
    float firstStyle;
    float gpuRun;
    float firstLight;
    vec4 settings[SETTINGS];
};

#include "table.glsl"

// The texel of the table at which the primitive has its settings, followed by what only the table has of it.
int firstSetting;

// A draw call of one primitive has constant features, so the compiler drops all others. One that mixes primitives
// looks them up for each element.
#ifdef MIXED
int features;

#define setting(index) tableAt(firstSetting + index)
#else
const int features = FEATURES;

#define setting(index) settings[index]
#endif

#define has(feature) ((features & feature) != 0)

// The vectors of a primitive's settings:
// its features, its image's slot and its material's index, when it is mixed, and where its material's values start;
const int SLOTS = 0;
// its softness, distortion, camera fade and minimum width;
const int DISTANCES = 1;
// a frame's width and height, the sheet's top, and its columns;
const int GRID = 2;
// a sprite's axis and stretch, or a mesh's edge fade;
const int AXIS = 3;
// a sprite's pivot, its decal depth, and the strength of its motion vectors;
const int PIVOT = 4;
// whether its image must repeat along U and V, and its size;
const int IMAGE = 5;
// its translucency and roundness, and the start and length of its palette;
const int SHADING = 6;
// a pixel's size in metres, the rotation steps, the kind of alpha and, only in the table, the instance's time.
const int PIXELS = 7;

// An element's flags.
const int FLIP_U = 1, FLIP_V = 2, LAST_POINT = 4, BLADE = 8;

bool isOrthographic() {
    return projection[2][3] == 0.0;
}

#ifdef VERTEX
#define PASSED out
#else
#define PASSED in
#endif

// U times a width, V, and that width. Dividing by it keeps the texture of a tapering quad straight.
PASSED vec3 coordinates;
PASSED vec4 tint;
PASSED vec4 viewPositionAndLife;

flat PASSED vec4 instanceTint;
// The instance's hue shift in degrees and its scale, then the primitive's features and the texel of its settings.
flat PASSED vec4 run;
// The bottom left corners of the frame and of the next one or, on a mesh, the U of its tail and of its head.
flat PASSED vec4 cells;
// The age, a random fraction, the flags, and the blend into the next frame.
flat PASSED vec4 particle;
// The columns of the deformation across the screen, for the offsets of heat haze.
flat PASSED vec4 mirroring;

#ifdef MESH
PASSED vec3 worldNormal;
#endif

#ifdef DECAL
// The middle of its box in the camera's space, and the matrix from there to a box of size 1.
flat PASSED vec3 decalMiddle;
flat PASSED mat3 toDecal;
#endif

vec3 unitOr(vec3 v, vec3 fallback) {
    float squared = dot(v, v);
    return squared > 1e-10 ? v * inversesqrt(squared) : fallback;
}

// The unit vector along a vector however short, or zero.
vec3 unitOf(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

// These two work in the camera's space.
vec3 toCameraFrom(vec3 point) {
    vec3 back = vec3(0.0, 0.0, 1.0);
    return isOrthographic() ? back : unitOr(-point, back);
}

vec3 toWorld(vec3 point) {
    return (point - cameraView[3].xyz) * mat3(cameraView);
}
