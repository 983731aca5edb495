// Shades sprites, strips and meshes alike.
#include "particle.glsl"
#include "surface.glsl"
#include "lighting.glsl"

out vec4 result;

// Well inside a half float, so that a few can be added.
const float MAX_LIGHT = 16384.0;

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

// Returns the particle's colour and opacity, as far as a surface takes them, faded as it nears the scene.
vec4 factorFor(Surface shaded) {
    // Confetti clamps neither colour nor opacity, and an easing that overshoots shows it.
    vec4 own = has(UNCLAMPED) ? surfaceTint : vec4(max(surfaceTint.rgb, 0.0), clamp(surfaceTint.a, 0.0, 1.0));
    vec4 factor = mix(vec4(1.0), own, greaterThan(shaded.usesTint.xxxy, vec4(0.0)));
    factor.a *= instanceTint.a;
    if (has(SOFT)) {
        // With no softness it is a depth test, for a target that has no depth buffer.
        factor.a *= clamp(depthBehind() / max(setting(DISTANCES).x * run.y, 1e-4), 0.0, 1.0);
    }
    return factor;
}

// The last two give the mean distance of the haze, for distort.frag.
vec4 hazeOf(vec2 offset) {
    vec2 shift = mat2(mirroring) * offset;
    return vec4(shift, vec2(has(SOFT) ? min(-viewPosition.z, 1000.0) : 0.0, 1.0) * min(10.0 * length(shift), 1.0));
}

void main() {
    firstSetting = int(run.w);
#ifdef MIXED
    features = int(run.z);
#endif
#if defined(OVERDRAW)
    result = vec4(vec3(exposure), 0.0);
#elif defined(AS_HAZE)
    Surface shaded = shadeSurface();
    result = hazeOf(shaded.distortion * factorFor(shaded).a);
#else
    Surface shaded = shadeSurface();
    vec4 factor = factorFor(shaded);
    float opacity = shaded.opacity * factor.a;
    vec3 color = hueShifted(shaded.color * factor.rgb * factor.a, run.x);
    vec3 emission = hueShifted(shaded.emission * factor.a, run.x);
    if (has(LIT)) {
        color *= lightOn(worldPosition(), normalOf(shaded), directionToCamera(), setting(SHADING).x, 1.0);
    }
    color = (color + emission) * instanceTint.rgb;
    if (has(PIXEL_ART) && opacity > 0.0) {
        color = nearestInPalette(color / opacity);
        opacity = pixelOpacity(opacity);
        color *= opacity;
    }
#if defined(NORMAL_PASS)
    // An unlit sprite has no roundness of its own, and is taken as a ball.
#ifndef MESH
    bool isBall = !has(LIT) && !has(LIES_FLAT) && shaded.normal == vec3(0.0);
    shaded.normal = isBall ? roundedNormal(1.0) : shaded.normal;
#endif
    color = opacity * (has(MULTIPLIES) ? vec3(1.0) : 0.5 + 0.5 * mat3(cameraView) * normalOf(shaded));
    color = has(ADDS) ? vec3(0.0) : color;
#elif defined(EMISSIVE_PASS)
    // An unlit colour emits as far as it is brighter than white, beyond a texture's rounding.
    float excess = has(LIT) ? 0.0 : 1.0 - (opacity + 0.002) / max(exposure * max(color.r, max(color.g, color.b)), 1e-9);
    color = has(ADDS) || has(MULTIPLIES) ? color : max(emission * instanceTint.rgb, color * max(excess, 0.0));
#endif

#ifndef MIXED
    if (has(DISTORTS)) {
        result = hazeOf((shaded.color.rg * setting(DISTANCES).y + shaded.distortion) * factor.a);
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
    if (encoding > 0.0) {
        // An effect that is made for gamma space fades its added colours there too.
        result.rgb = encodedForBlending(result.rgb, encoding > 1.0 && has(ADDS) ? opacity : result.a);
    }
#endif
    result = clamp(result, -MAX_LIGHT, MAX_LIGHT);
#endif
}
