// The exposed light that lay behind this pixel before anything was drawn. It needs the uniform plainBackground.
uniform sampler2D backdrop;

vec3 backgroundHere() {
#ifdef BACKDROP
    return texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0).rgb;
#else
    return plainBackground;
#endif
}
