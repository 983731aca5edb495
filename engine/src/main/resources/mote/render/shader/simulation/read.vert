// Hands each particle to transform feedback, for checking it against the CPU.
uniform mat4 view;

#include "simulation/show.glsl"

out vec4 positionAndAge, velocityAndLifetime, rotation, color, scaleAndPhase;

void main() {
    bool seen = show(gl_VertexID);
    positionAndAge = vec4(p.position, seen ? p.age : -1.0);
    velocityAndLifetime = vec4(p.velocity, p.lifetime);
    rotation = p.rotation;
    color = p.color;
    scaleAndPhase = vec4(p.scale, p.phase);
}
