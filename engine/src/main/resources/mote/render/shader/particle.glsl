// What the vertex and the fragment shaders of particles share. ParticlePass and PrimitiveShading write the data.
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
    // 1 if the target holds sRGB values, and does not encode them itself.
    float encodesGamma;
    // The texel of the table at which the runs' styles start, and the run of particles that a shader computes.
    float firstStyle;
    float gpuRun;
    vec4 settings[SETTINGS];
};

uniform sampler2D table;

vec4 tableAt(int texel) {
    return texelFetch(table, ivec2(texel & 255, texel >> 8), 0);
}

// A draw call of one primitive has constant features, so the compiler drops all others. One that mixes primitives
// looks them up for each element.
#ifdef MIXED
int features;
int firstSetting;

#define setting(index) tableAt(firstSetting + index)
#else
const int features = FEATURES;

#define setting(index) settings[index]
#endif

#define has(feature) ((features & feature) != 0)

// The vectors of a primitive's settings.
const int SLOTS = 0, DISTANCES = 1, GRID = 2, AXIS = 3, PIVOT = 4, TILING = 5, IMAGE = 6, LAYER_TILING = 7,
        LAYER_USE = 8, EDGE = 9, RIM = 10, LAYER_SIZE = 11;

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
PASSED vec4 viewPositionAndDissolved;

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
PASSED vec3 viewNormal;
PASSED vec3 worldNormal;
#endif
