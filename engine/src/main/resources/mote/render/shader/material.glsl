// What the generated code of a material can use. It needs the varyings of particle.glsl.
#include "texture.glsl"

// A pixel before its particle's colour and the light. Its normal is along U, V and outward, or zero for the usual one.
struct Surface {
    vec3 color;
    float opacity;
    vec3 emission;
    vec3 normal;
    vec2 distortion;
    // 1 for each of the particle's colour and opacity that it is multiplied by.
    vec2 usesTint;
};

Surface plainSurface(vec4 texel) {
    return Surface(texel.rgb, texel.a, vec3(0.0), vec3(0.0), vec2(0.0), vec2(1.0));
}

vec2 surfaceUv;
vec3 viewPosition;
float life;

void beginSurface() {
    viewPosition = viewPositionAndLife.xyz;
    life = viewPositionAndLife.w;
}

// It also undoes itself.
vec2 flipped(vec2 uv) {
    return mix(uv, 1.0 - uv, bvec2(int(particle.z) & FLIP_U, int(particle.z) & FLIP_V));
}

vec4 valuesAt(int texel) {
    return tableAt(firstSetting + int(setting(SLOTS).w) + texel);
}

// A gradient or a curve, given its first texel and its number of stops, as MaterialValues lays them out.
vec4 stopsAt(vec2 stops, float place) {
    int first = int(stops.x);
    int low = 0;
    int high = int(stops.y) - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        bool isPast = valuesAt(first + 2 * middle + 1).x <= place;
        low = isPast ? middle : low;
        high = isPast ? high : middle;
    }
    float from = valuesAt(first + 2 * low + 1).x;
    float along = clamp((place - from) / max(valuesAt(first + 2 * high + 1).x - from, 1e-30), 0.0, 1.0);
    return mix(valuesAt(first + 2 * low), valuesAt(first + 2 * high), along);
}

float curveAt(vec2 stops, float place) {
    vec4 both = stopsAt(stops, place);
    return mix(both.x, both.y, particle.y);
}

vec3 particleRandoms() {
    return fract(particle.y * vec3(1.0, 37.0, 1031.0));
}

float effectTime() {
    return tableAt(firstSetting + PIXELS).w;
}

vec3 worldPosition() {
    return toWorld(viewPosition);
}

vec3 directionToCamera() {
    return toCameraFrom(viewPosition) * mat3(cameraView);
}

// A sprite is a sphere, and a strip a tube.
vec3 roundedNormal(float roundness) {
    vec2 fromMiddle = (2.0 * surfaceUv - 1.0) * vec2(roundness, has(STRIP) ? 0.0 : roundness);
    return vec3(fromMiddle, sqrt(max(1.0 - dot(fromMiddle, fromMiddle), 0.0)));
}

#ifdef VERTEX
vec3 surfaceNormal() {
#ifdef MESH
    return unitOf(worldNormal);
#else
    return directionToCamera();
#endif
}

vec3 pixelWidthOf(vec3 value) {
    return vec3(0.0);
}
#else
#include "depth.glsl"

// The directions in the world of U, of V, and out of the side that the camera sees.
mat3 tangentFrame() {
    mat2x3 across = transpose(mat3(cameraView)) * mat2x3(dFdx(viewPosition), dFdy(viewPosition));
#ifdef MESH
    vec3 normal = unitOf(worldNormal) * (gl_FrontFacing ? 1.0 : -1.0);
#else
    vec3 normal = unitOf(cross(across[0], across[1]));
    normal = faceforward(normal, -directionToCamera(), normal);
#endif
    mat2 uv = mat2(dFdx(surfaceUv), dFdy(surfaceUv));
    mat2x3 along = across * mat2(uv[1].y, -uv[0].y, -uv[1].x, uv[0].x) * sign(determinant(uv));
    return mat3(
            unitOf(along[0] - normal * dot(normal, along[0])), unitOf(along[1] - normal * dot(normal, along[1])), normal);
}

// Pixel art's UV is constant within each of its pixels, so this is found before that is snapped.
mat3 surfaceFrame;

vec3 surfaceNormal() {
#ifdef MESH
    return surfaceFrame[2];
#else
    return unitOf(surfaceFrame * roundedNormal(setting(SHADING).y));
#endif
}

vec3 pixelWidthOf(vec3 value) {
    return has(PIXEL_ART) ? vec3(0.0) : fwidth(value);
}

// The metres from this pixel to the opaque scene, along the camera's axis.
float depthBehind() {
    return has(HAS_DEPTH) ? sceneDistanceAt(ivec2(gl_FragCoord.xy)) + viewPosition.z : 1e20;
}
#endif

// The cosine of the angle between the normal and the direction to the camera.
float facingCamera() {
#ifdef MESH
    return min(abs(dot(unitOf(worldNormal), directionToCamera())), 1.0);
#else
    return roundedNormal(1.0).z;
#endif
}

vec3 quotientOf(vec3 dividend, vec3 divisor) {
    return mix(dividend / divisor, vec3(0.0), equal(divisor, vec3(0.0)));
}

// Eases from 0 to 1 as a value passes 0, over a softness or at least a pixel.
vec3 smoothEdge(vec3 value, vec3 softness) {
    vec3 width = max(max(softness, 1.5 * pixelWidthOf(value)), 1e-6);
    return smoothstep(-0.5, 0.5, value / width);
}

// The glow and the opacity. The cut starts an edge's width below black, so that nothing glows until it begins.
vec4 dissolved(float grain, float amount, float edgeWidth, vec3 edgeColor) {
    float width = max(edgeWidth, 0.0);
    float above = grain - mix(-width, 1.0, clamp(amount, 0.0, 1.0));
    float kept = clamp(above / max(pixelWidthOf(vec3(above)).x, 1e-4), 0.0, 1.0);
    return vec4(edgeColor * max(1.0 - above / max(width, 1e-6), 0.0) * float(width > 0.0), amount > 0.0 ? kept : 1.0);
}

vec2 rotatedUv(vec2 uv, vec2 center, float angle) {
    return center + mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * (uv - center);
}

vec2 polarUv(vec2 uv, vec2 center) {
    hasSeam = true;
    vec2 away = uv - center;
    return vec2(0.5 + atan(away.y, away.x + 1e-12) / radians(360.0), 2.0 * length(away));
}

#include "patterns.glsl"
#include "materials"
