#include "stage.glsl"

layout(location = 0) in vec3 ownPosition;
layout(location = 1) in vec3 ownNormal;
layout(location = 2) in vec4 joints;
layout(location = 3) in vec4 weights;
layout(location = 4) in vec2 ownCoordinates;
layout(location = 5) in vec3 ownColor;

out vec3 position;
out vec3 normal;
out vec2 coordinates;
out vec3 color;

void main() {
    mat4 skin = mat4(0.0);
    for (int i = 0; i < 4; i++) {
        for (int column = 0; column < 4; column++) {
            skin[column] += weights[i] * tableAt(int(firstJoint + 4.0 * joints[i]) + column);
        }
    }
    position = (skin * vec4(ownPosition, 1.0)).xyz;
#ifdef SHADOW
    vec3 toSun = lightTexel(0).xyz;
    position -= toSun * (max(position.y, 0.0) / toSun.y);
    position.y = 0.0;
#endif
    normal = mat3(skin) * ownNormal;
    coordinates = ownCoordinates;
    color = ownColor;
    gl_Position = worldToClip * vec4(position, 1.0);
}
