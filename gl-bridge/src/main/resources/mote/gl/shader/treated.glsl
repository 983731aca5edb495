// What the vertex shader of something with a material hands to treatment.glsl, besides particle.glsl's.
flat out vec4 cell;
flat out vec3 nextCell;
out float dissolved;
flat out vec2 variationAndAge;
out vec3 viewPosition;
