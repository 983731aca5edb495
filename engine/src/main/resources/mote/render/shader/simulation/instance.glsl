// For a vertex shader that computes its own element, instead of reading vertex attributes.
#include "simulation/show.glsl"

vec4 placement, color, shape, direction, surface;

#ifndef STATELESS
uniform usamplerBuffer order;
#endif

int ownIndex() {
#ifdef STATELESS
    return indexInDrawOrder(gl_InstanceID);
#else
    return int(texelFetch(order, gl_InstanceID).y);
#endif
}

// Returns false if there is nothing to draw.
bool loadElement() {
    beginRun(int(gpuRun));
    if (!show(ownIndex())) {
        return false;
    }
    drawn = DrawAttributes(vec3(0.0), 0.0, 0.0, 0, vec2(0.0, 1.0));
    computeDrawAttributes();
    flags = drawn.flips;
    placement = vec4(p.position, 0.0);
    color = p.color;
#ifdef MESH
    shape = vec4(p.scale, drawn.sweep.x);
    direction = p.rotation;
    surface = vec4(p.age, drawn.variation, drawn.life, drawn.sweep.y);
#else
    vec4 axis = axisRotation();
    shape = vec4(p.scale.xy, p.rotation.z / (abs(p.rotation.w) < 1e-9 ? 1e-9 : p.rotation.w), drawn.frames.x);
    direction = vec4(has(FACES_VELOCITY) ? p.velocity : axis.w < 0.0 ? -axis.xyz : axis.xyz, drawn.frames.y);
    surface = vec4(p.age, drawn.variation, drawn.life, drawn.frames.z);
#endif
    return true;
}
