// What every particle's vertex shader hands to particle.frag.
uniform mat4 view;
uniform mat4 projection;

out vec2 uv;
out vec4 tint;
