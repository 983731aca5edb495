layout(std140) uniform Uniforms {
    mat4 camera;
    vec3 plainBackground;
    vec3 minor;
    vec3 major;
    // The colours of the axes that run along the grid's first coordinate and its second.
    vec3 firstAxis;
    vec3 secondAxis;
    // The tangents of half the field of view, or half the size of an orthographic view.
    vec2 spread;
};
