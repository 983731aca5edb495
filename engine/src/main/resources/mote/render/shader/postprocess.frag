#include "postprocess.glsl"

uniform sampler2D host;

out vec4 result;

void main() {
#ifdef OVER_HOST
    ivec2 pixel = ivec2(gl_FragCoord.xy - corner);
    vec3 signal = postProcess(pixel, 1.0);
    float showing = (1.0 - texelFetch(host, ivec2(gl_FragCoord.xy), 0).a) * texelFetch(scene, pixel, 0).a;
    result = vec4(decodes > 0.0 ? decodeSrgb(signal) : signal, 1.0 - clamp(showing, 0.0, 1.0));
#else
    result = vec4(postProcess(flipped(ivec2(gl_FragCoord.xy)), 1.0), 1.0);
#endif
}
