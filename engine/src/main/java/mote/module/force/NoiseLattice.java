package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.math.Hashes;
import mote.kernel.glsl.GlslSnippet;
import mote.spi.Column;

/** A smooth random vector field, interpolated between hashed values at the integer points of space. */
final class NoiseLattice {
    /** Scales the curl's typical length to about 1. */
    private static final float GAIN = 0.5f;

    /** The value from −1 to 1 for each ten bits of a hash. Looking it up is quicker than dividing. */
    private static final float[] VALUES = new float[1024];

    static {
        for (int bits = 0; bits < VALUES.length; bits++) {
            VALUES[bits] = bits / 511.5f - 1;
        }
    }

    private NoiseLattice() {}

    /**
     * Adds the field's curl at a point. A curl has no divergence, so particles that follow it neither bunch up nor thin
     * out.
     */
    static void addCurl(int pattern, float x, float y, float z, float amount, Column out, int index) {
        float cellX = (float) Math.floor(x);
        float cellY = (float) Math.floor(y);
        float cellZ = (float) Math.floor(z);
        float curlX = 0;
        float curlY = 0;
        float curlZ = 0;
        for (int corner = 0; corner < 8; corner++) {
            int stepX = corner & 1;
            int stepY = (corner >> 1) & 1;
            int stepZ = corner >> 2;
            int hash = Hashes.mix32(pattern
                    + ((int) cellX + stepX) * 0x8DA6B343
                    + ((int) cellY + stepY) * 0xD8163841
                    + ((int) cellZ + stepZ) * 0xCB1AB31F);
            float valueX = VALUES[hash & 1023];
            float valueY = VALUES[(hash >>> 10) & 1023];
            float valueZ = VALUES[(hash >>> 20) & 1023];
            float weightX = weight(x - cellX, stepX);
            float weightY = weight(y - cellY, stepY);
            float weightZ = weight(z - cellZ, stepZ);
            float slopeX = slope(x - cellX, stepX) * weightY * weightZ;
            float slopeY = weightX * slope(y - cellY, stepY) * weightZ;
            float slopeZ = weightX * weightY * slope(z - cellZ, stepZ);
            curlX += slopeY * valueZ - slopeZ * valueY;
            curlY += slopeZ * valueX - slopeX * valueZ;
            curlZ += slopeX * valueY - slopeY * valueX;
        }
        ColumnMath.add(out, index, curlX * GAIN * amount, curlY * GAIN * amount, curlZ * GAIN * amount);
    }

    private static float weight(float along, int step) {
        float smooth = along * along * (3 - 2 * along);
        return step == 0 ? 1 - smooth : smooth;
    }

    private static float slope(float along, int step) {
        return 6 * along * (1 - along) * (2 * step - 1);
    }

    /** Declares the shader version, as the function {@code curl}. */
    static GlslSnippet declare(GlslSnippet glsl) {
        return glsl.require("const float CURL_GAIN = " + GAIN + ";").require("""
            vec3 curl(uint pattern, vec3 point) {
                vec3 along = point - floor(point);
                vec3 eased = along * along * (3.0 - 2.0 * along);
                vec3 sum = vec3(0.0);
                for (int corner = 0; corner < 8; corner++) {
                    ivec3 side = ivec3(corner & 1, (corner >> 1) & 1, corner >> 2);
                    uvec3 mixed = uvec3(ivec3(floor(point)) + side) * uvec3(0x8DA6B343u, 0xD8163841u, 0xCB1AB31Fu);
                    uint hash = mix32(pattern + mixed.x + mixed.y + mixed.z);
                    vec3 value = vec3(uvec3(hash, hash >> 10, hash >> 20) & 1023u) / 511.5 - 1.0;
                    vec3 weight = mix(1.0 - eased, eased, vec3(side));
                    vec3 slope = 6.0 * along * (1.0 - along) * vec3(2 * side - 1);
                    sum += cross(slope * weight.yzx * weight.zxy, value);
                }
                return sum * CURL_GAIN;
            }
            """);
    }
}
