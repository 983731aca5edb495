// The outputs of every particle vertex shader, for particle.frag.
uniform mat4 view;
uniform mat4 projection;

// Mirrors or stretches a finished vertex in the camera's space.
uniform mat4 deformation;

out vec2 uv;
out vec4 tint;
