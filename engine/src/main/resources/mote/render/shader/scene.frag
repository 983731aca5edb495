// Starts a scene with a backdrop, and with a game's depth.
layout(std140) uniform Uniforms {
    // The bottom left corner of the game's viewport, in pixels.
    vec2 corner;
    float farDepth;
};

uniform sampler2D backdrop;
uniform sampler2D sceneDepth;

out vec4 result;

void main() {
    result = vec4(texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
#ifdef DEPTH
    gl_FragDepth = texelFetch(sceneDepth, ivec2(gl_FragCoord.xy + corner), 0).r;
#else
    gl_FragDepth = farDepth;
#endif
}
