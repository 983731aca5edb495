uniform sampler2D table;

vec4 tableAt(int texel) {
    return texelFetch(table, ivec2(texel & 255, texel >> 8), 0);
}
