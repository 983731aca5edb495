#include "postprocess.glsl"

out vec4 result;

void main() {
    result = vec4(postProcess(flipped(ivec2(gl_FragCoord.xy)), 1.0), 1.0);
}
