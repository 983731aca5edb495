layout(std140) uniform Uniforms {
    mat4 worldToClip;
    // The sky or, for a holdout, the light that the scene was cleared to.
    vec3 background;
    // The texels of the table at which the joints' matrices and the lights start.
    float firstJoint;
    float firstLight;
};

#include "table.glsl"
#include "lighting.glsl"
