// Reads a primitive's textures.
#include "srgb.glsl"

vec4 texelOf(int slot, vec2 at, float level);

#ifdef MIXED
#define IMAGE_SLOT int(setting(SLOTS).y)
#else
#define IMAGE_SLOT 0
#endif

// As in PrimitiveShading.
const int MOTION_SLOT = 1, NORMAL_SLOT = 2, FIRST_MATERIAL_SLOT = 3;

// Whether a coordinate may jump by whole numbers, as an angle does, which must not pick the smallest mipmap.
bool hasSeam = false;

// A vertex has no neighbours, and pixel art wants none.
mat2 derivativesOf(vec2 at) {
#ifdef VERTEX
    return mat2(0.0);
#else
    vec4 both = vec4(dFdx(at), dFdy(at));
    return has(PIXEL_ART) ? mat2(0.0) : mat2(hasSeam ? both - floor(both + 0.5) : both);
#endif
}

// The mipmap level for a number of texels in each unit of a coordinate, whose derivatives are the matrix's columns.
float levelFor(mat2 derivatives, vec2 texels) {
    vec2 across = derivatives[0] * texels;
    vec2 down = derivatives[1] * texels;
    return 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1.0));
}

// Where a texture that is laid out like the image is read, for this frame and for the next.
struct FramePlace {
    vec2 current;
    vec2 next;
    float level;
};

// A frame wraps here, and keeps half a texel away from its neighbours.
FramePlace framePlace(vec2 at, vec2 repeats) {
    vec4 image = setting(IMAGE);
    vec2 cellSize = setting(GRID).xy;
    vec2 cellTexels = max(cellSize * image.zw, 1.0);
    float level = min(levelFor(derivativesOf(at), cellTexels), floor(log2(min(cellTexels.x, cellTexels.y)) + 0.001));
    vec2 margin = min(0.5 * exp2(ceil(level)) / cellTexels, 0.5);
    vec2 inCell = at;
    if (has(CLAMPS_TO_CELL)) {
        vec2 wraps = max(repeats, image.xy);
        inCell = clamp(mix(at, fract(at), wraps), margin, 1.0 - margin);
        inCell = has(SHEET) ? inCell : mix(inCell, at, wraps);
    }
    if (!has(SHEET)) {
        return FramePlace(inCell, inCell, level);
    }
    vec4 both = inCell.xyxy;
#ifdef MOTION_VECTORS
    // This frame is carried on, and the next one back, to where their pixels are in between.
    vec4 places = cells + both * cellSize.xyxy;
    vec4 motion = vec4(texelOf(MOTION_SLOT, places.xy, level).rg, texelOf(MOTION_SLOT, places.zw, level).rg);
    both += (2.0 * motion - 1.0) * setting(PIVOT).w * (vec4(0.0, 0.0, 1.0, 1.0) - particle.w);
    both = clamp(both, margin.xyxy, 1.0 - margin.xyxy);
#endif
    both = cells + both * cellSize.xyxy;
    return FramePlace(both.xy, both.zw, level);
}

// Premultiplies a texel of the image by its alpha.
vec4 decoded(vec4 texel) {
    if (has(DISTORTS)) {
        texel.rg = max((texel.rg * 255.0 - 128.0) / 127.0, -1.0);
    }
    return has(STRAIGHT_ALPHA) ? vec4(texel.rgb * texel.a, texel.a) : texel;
}

vec4 imageAt(vec2 at, vec2 repeats) {
    FramePlace place = framePlace(at, repeats);
    vec4 frame = decoded(texelOf(IMAGE_SLOT, place.current, place.level));
    if (has(SHEET) && particle.w > 0.0) {
        frame = mix(frame, decoded(texelOf(IMAGE_SLOT, place.next, place.level)), particle.w);
    }
    return frame;
}

// Light that has no alpha at all is given a trace, which lets it be multiplied back.
vec4 straightened(vec4 texel) {
    float alpha = max(texel.a, 1e-4 * max(texel.r, max(texel.g, texel.b)));
    return vec4(texel.rgb / max(alpha, 1e-12), alpha);
}

// The next three are for the nodes of materials, and have straight alpha.
vec4 mainTextureAt(vec2 at, vec2 repeats) {
    return straightened(imageAt(at, repeats));
}

vec4 textureAt(int index, vec2 at, bool isColor) {
    vec4 sizeAndSlot = tableAt(firstSetting + SETTINGS + index);
#ifdef MIXED
    int slot = int(sizeAndSlot.z);
#else
    int slot = FIRST_MATERIAL_SLOT + index;
#endif
    vec4 texel = texelOf(slot, at, levelFor(derivativesOf(at), sizeAndSlot.xy));
    return isColor ? straightened(texel) : texel;
}

// A texture's shape is as often in its opacity as in its grey, so both count.
float greyOf(vec4 texel, bool isColor) {
    float mean = max(texel.r + texel.g + texel.b, 0.0) / 3.0;
    return (isColor ? encodeSrgb(vec3(mean)).r : mean) * texel.a;
}
