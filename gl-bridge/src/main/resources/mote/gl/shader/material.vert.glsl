// The vertex shader outputs that material.frag.glsl needs, besides those of particle.glsl.
flat out vec4 cell;
flat out vec3 nextCell;
out float dissolved;
flat out vec2 variationAndAge;
out vec3 viewPosition;
