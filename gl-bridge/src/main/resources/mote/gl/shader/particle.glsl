// The outputs of every particle vertex shader, for particle.frag.
uniform mat4 view;
uniform mat4 projection;

out vec2 uv;
out vec4 tint;
