layout(std140) uniform Uniforms {
    mat4 worldToClip;
    vec3 toSun;
    // The texel of the table at which the joints' matrices start.
    float firstJoint;
    vec3 sun;
    vec3 ambient;
    // The sky or, for a holdout, the light that the scene was cleared to.
    vec3 background;
};

uniform sampler2D table;
