// Lists the particles that are to be drawn, for sorting.
uniform mat4 view;

#include "simulation/show.glsl"
#include "simulation/order.glsl"

void main() {
    int place = int(gl_GlobalInvocationID.x);
    if (place < count) {
        uint key = ABSENT;
        if (show(indexInDrawOrder(place))) {
#ifdef BY_DEPTH
            // The top of a float's bits, made to order as the float does.
            uint bits = floatBitsToUint(clamp((view * vec4(p.position, 1.0)).z, -1e9, 1e9));
            key = min((bits >= 0x80000000u ? ~bits : bits | 0x80000000u) >> 8, 0xFBFFFFu);
#else
            key = 0u;
#endif
        }
        order[place] = uvec2(key, uint(indexInDrawOrder(place)));
    }
}
