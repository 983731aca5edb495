// Shades sprites, strips and meshes alike.
#include "particle.glsl"
#include "surface.glsl"
#include "depth.glsl"

out vec4 result;

// Well inside a half float, so that a few can be added.
const float MAX_LIGHT = 16384.0;

#ifdef MESH
// A sun high over the right shoulder, and a sky that is brighter above than below.
float lighting() {
    vec3 normal = worldNormal * inversesqrt(max(dot(worldNormal, worldNormal), 1e-30)) * (gl_FrontFacing ? 1.0 : -1.0);
    return 0.2 + 0.1 * normal.y + 0.7 * max(dot(normal, vec3(2.0, 6.0, 3.0) / 7.0), 0.0);
}
#endif

// As HueShift does it.
vec3 hueShifted(vec3 color, float degrees) {
    float largest = max(color.r, max(color.g, color.b));
    float chroma = largest - min(color.r, min(color.g, color.b));
    if (degrees == 0.0 || chroma <= 0.0) {
        return color;
    }
    vec3 hues = vec3(0.0, 2.0, 4.0) + (color.gbr - color.brg) / chroma;
    float sixths = largest == color.r ? hues.r : largest == color.g ? hues.g : hues.b;
    vec3 turn = mod(sixths + degrees / 60.0 + vec3(5.0, 3.0, 1.0), 6.0);
    return largest - chroma * clamp(min(turn, 4.0 - turn), 0.0, 1.0);
}

// For blending in gamma space. The light up to its opacity covers the background, and the rest is added.
vec3 encodedForBlending(vec3 light, float opacity) {
    vec3 covering = clamp(light, 0.0, max(opacity, 0.0));
    return encodeSrgb(covering / max(opacity, 1e-6)) * opacity + encodeSrgb(max(light - covering, 0.0));
}

void main() {
#ifdef MIXED
    features = int(run.z);
    firstSetting = int(run.w);
#endif
#ifdef OVERDRAW
    result = vec4(vec3(exposure), 0.0);
#else
    vec4 texel = surfaceColor();
    // Confetti clamps neither colour nor opacity, and an easing that overshoots shows it.
    vec4 factor = has(UNCLAMPED) ? tint : vec4(max(tint.rgb, 0.0), clamp(tint.a, 0.0, 1.0));
    factor.a *= instanceTint.a;
    float away = -viewPositionAndDissolved.z;
    if (has(SOFT)) {
        // With no softness it is a depth test, for a target that has no depth buffer.
        float softness = max(setting(DISTANCES).x * run.y, 1e-4);
        factor.a *= clamp((sceneDistanceAt(ivec2(gl_FragCoord.xy)) - away) / softness, 0.0, 1.0);
    }
#ifdef MESH
    factor.rgb *= has(LIT) ? lighting() : 1.0;
#endif
    float opacity = texel.a * factor.a;
    vec3 color = hueShifted(texel.rgb * factor.rgb * factor.a + glow * opacity, run.x) * instanceTint.rgb;

#ifndef MIXED
    if (has(DISTORTS)) {
        // The last two give the mean distance of the haze, for distort.frag.
        vec2 shift = mat2(mirroring) * texel.rg * factor.a * setting(DISTANCES).y;
        result = vec4(shift, vec2(has(SOFT) ? min(away, 1000.0) : 0.0, 1.0) * min(10.0 * length(shift), 1.0));
        return;
    } else if (has(OPAQUE) && opacity < 0.5) {
        discard;
    }
#endif
    if (has(MULTIPLIES)) {
        result = vec4(color + 1.0 - opacity, 0.0);
    } else if (has(OPAQUE)) {
        result = vec4(color / opacity * exposure, opaqueAlpha);
    } else {
        result = vec4(color * exposure, has(ADDS) ? 0.0 : opacity);
    }
#ifdef MAY_ENCODE
    if (encodesGamma > 0.0) {
        result.rgb = encodedForBlending(result.rgb, result.a);
    }
#endif
    result = clamp(result, -MAX_LIGHT, MAX_LIGHT);
#endif
}
