// For a vertex shader that computes its own particle instead of reading vertex attributes.
#include "simulation/show.glsl"

uniform float pixelsHigh;
uniform float gray;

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

// If there is nothing to draw, it moves the vertex off screen and returns false.
bool showInstance() {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    if (!show(ownIndex())) {
        return false;
    }
    drawn = DrawAttributes(vec3(0.0), vec4(0.0, 0.0, 1.0, 1.0), 0.0, 0.0, 0, vec2(0.0, 1.0), 0.0);
    computeDrawAttributes();
    p.color = gray > 0.0 ? vec4(vec3(gray), 1.0) : p.color;
    return true;
}

// The material's minimum width in pixels, as metres at the particle's depth.
float minWidth() {
    return drawn.minPixels * 2.0 * (projection * view * vec4(p.position, 1.0)).w / (projection[1][1] * pixelsHigh);
}

vec3 withMinWidth(vec3 size) {
    return mix(vec3(1.0), vec3(-1.0), lessThan(size, vec3(0.0))) * max(abs(size), minWidth());
}
