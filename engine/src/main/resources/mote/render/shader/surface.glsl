// Finds where on its particle a pixel lies, and what its texture or its material shows there.
// A mixed draw call branches only on what is constant across a triangle, so derivatives stay defined.
#include "material.glsl"
#include "pixels.glsl"

// The particle's colour here.
vec4 surfaceTint;

// Stretches a mesh's texture between its tail and its head, and returns how much of it shows.
float sweep(inout vec2 uv) {
    float shown = 1.0;
    if (cells.xy != vec2(0.0, 1.0)) {
        uv.x = (uv.x - cells.x) / max(cells.y - cells.x, 1e-6);
        shown = float(uv.x >= 0.0 && uv.x <= 1.0);
    }
    vec2 edgeFade = setting(AXIS).xy;
    vec2 fromEdge = smoothstep(0.0, 1.0, min(uv, 1.0 - uv) / max(edgeFade, 1e-6));
    return shown * (edgeFade.x > 0.0 ? fromEdge.x : 1.0) * (edgeFade.y > 0.0 ? fromEdge.y : 1.0);
}

#ifdef DECAL
// Moves the pixel along its ray to the scene or, where that is empty, to the decal's plane. Returns how much shows.
float project(out vec2 uv) {
    vec3 eye = isOrthographic() ? vec3(viewPosition.xy, 0.0) : vec3(0.0);
    vec3 ray = isOrthographic() ? vec3(0.0, 0.0, -1.0) : viewPosition / -viewPosition.z;
    float toScene = sceneDistanceAt(ivec2(gl_FragCoord.xy));
    float toPlane = clamp((toDecal * (decalMiddle - eye)).z / (toDecal * ray).z, -1e6, 1e6);
    viewPosition = eye + ray * (toScene < 1e19 ? toScene : toPlane);
    vec3 inBox = toDecal * (viewPosition - decalMiddle);
    uv = inBox.xy + 0.5;
    // It fades towards the ends of its box, and on walls, which would smear it.
    vec3 axis = vec3(toDecal[0].z, toDecal[1].z, toDecal[2].z);
    float level = abs(dot(unitOf(cross(dFdx(viewPosition), dFdy(viewPosition))), unitOf(axis)));
    bool isInside = max(abs(inBox.x), abs(inBox.y)) < 0.5 && (viewPosition.z < 0.0 || isOrthographic());
    return isInside ? smoothstep(0.1, 0.4, level) * (1.0 - smoothstep(0.35, 0.5, abs(inBox.z))) : 0.0;
}
#endif

// Sets the variables that a material reads, and returns how much of the particle shows here.
float locate() {
    beginSurface();
    surfaceTint = tint;
    vec2 uv = coordinates.xy;
    if (has(STRAIGHTENS)) {
        uv.x /= max(coordinates.z, 1e-10);
    }
    float shown = 1.0;
#ifdef DECAL
    shown = project(uv);
#endif
#ifndef NORMAL_PASS
    if (has(LIT) || has(MATERIAL))
#endif
    {
        surfaceUv = flipped(uv);
        surfaceFrame = tangentFrame();
    }
    if (has(PIXEL_ART)) {
        vec2 steps = findGridPixel();
        uv = atGridPixel(uv, steps);
        surfaceTint = atGridPixel(tint, steps);
        viewPosition = atGridPixel(viewPosition, steps);
        life = atGridPixel(life, steps);
#ifndef MESH
        shown *= float(abs(uv.x - 0.5) < 0.5 && (has(STRIP) || abs(uv.y - 0.5) < 0.5));
#endif
    } else if (has(STRAIGHTENS)) {
        // With multisampling, a pixel's centre may lie outside the strip.
        uv.x = clamp(uv.x, 0.0, 1.0);
    }
#ifdef MESH
    shown = has(MATERIAL) ? sweep(uv) : 1.0;
#endif
    surfaceUv = has(MATERIAL) ? flipped(uv) : uv;
    float cameraFade = has(MATERIAL) ? setting(DISTANCES).z * run.y : 0.0;
    return cameraFade > 0.0 ? shown * clamp(-2.0 * viewPosition.z / cameraFade - 1.0, 0.0, 1.0) : shown;
}

// Returns this pixel, with its colour and its emission premultiplied by its opacity.
Surface shadeSurface() {
    float shown = locate();
    Surface found = plainSurface(vec4(1.0));
    if (has(MATERIAL)) {
        found = materialSurface();
        found.opacity = clamp(found.opacity, 0.0, 1.0);
        found.color = (has(DISTORTS) ? found.color : max(found.color, 0.0)) * found.opacity;
        found.emission = max(found.emission, 0.0) * found.opacity;
    } else if (has(TEXTURED)) {
#ifdef MIXED
        found = plainSurface(imageAt(surfaceUv, vec2(0.0)));
#else
        // A software driver is much quicker when it picks the level itself.
        bool isPlain = !has(SHEET) && !has(STRAIGHTENS);
        found = plainSurface(isPlain ? decoded(texture(slot0, surfaceUv)) : imageAt(surfaceUv, vec2(0.0)));
#endif
    }
    found.color *= shown;
    found.opacity *= shown;
    found.emission *= shown;
    found.distortion *= shown;
    return found;
}

// Returns the normal in the world that a surface is lit by.
vec3 normalOf(Surface shaded) {
    vec3 own = shaded.normal;
#ifdef NORMAL_MAP
    FramePlace place = framePlace(surfaceUv, vec2(0.0));
    vec4 texel = texelOf(NORMAL_SLOT, place.current, place.level);
    texel = has(SHEET) ? mix(texel, texelOf(NORMAL_SLOT, place.next, place.level), particle.w) : texel;
    own = own == vec3(0.0) ? 2.0 * texel.rgb - 1.0 : own;
#endif
    return own == vec3(0.0) ? surfaceNormal() : unitOf(surfaceFrame * own);
}
