package mote.module.force;

import mote.base.math.ColumnMath;
import mote.base.math.Hashes;
import mote.kernel.glsl.GlslSnippet;
import mote.spi.Column;

/** A smooth random vector field, interpolated between hashed values at the integer points of space. */
final class NoiseLattice {
    /** Scales the curl's typical length to about 1. */
    private static final float GAIN = 0.5f;

    /** What a step along each axis adds to the number that is hashed. */
    private static final int KEY_X = 0x8DA6B343;

    private static final int KEY_Y = 0xD8163841;
    private static final int KEY_Z = 0xCB1AB31F;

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
        int cell = pattern + KEY_X * (int) cellX + KEY_Y * (int) cellY + KEY_Z * (int) cellZ;
        float easedX = ease(x - cellX);
        float easedY = ease(y - cellY);
        float easedZ = ease(z - cellZ);
        float steepnessX = steepness(x - cellX);
        float steepnessY = steepness(y - cellY);
        float steepnessZ = steepness(z - cellZ);

        float curlX = 0;
        float curlY = 0;
        float curlZ = 0;
        for (int edge = 0; edge < 4; edge++) {
            int stepY = edge & 1;
            int stepZ = edge >> 1;
            int key = cell + stepY * KEY_Y + stepZ * KEY_Z;
            float weightY = stepY == 0 ? 1 - easedY : easedY;
            float weightZ = stepZ == 0 ? 1 - easedZ : easedZ;
            float riseY = stepY == 0 ? -steepnessY : steepnessY;
            float riseZ = stepZ == 0 ? -steepnessZ : steepnessZ;
            float riseX = steepnessX * weightY * weightZ;
            for (int stepX = 0; stepX < 2; stepX++) {
                int hash = Hashes.mix32(key + stepX * KEY_X);
                float valueX = VALUES[hash & 1023];
                float valueY = VALUES[(hash >>> 10) & 1023];
                float valueZ = VALUES[(hash >>> 20) & 1023];
                float weightX = stepX == 0 ? 1 - easedX : easedX;
                float slopeX = stepX == 0 ? -riseX : riseX;
                float slopeY = weightX * riseY * weightZ;
                float slopeZ = weightX * weightY * riseZ;
                curlX += slopeY * valueZ - slopeZ * valueY;
                curlY += slopeZ * valueX - slopeX * valueZ;
                curlZ += slopeX * valueY - slopeY * valueX;
            }
        }
        ColumnMath.add(out, index, curlX * GAIN * amount, curlY * GAIN * amount, curlZ * GAIN * amount);
    }

    /** Returns the weight of a cell's far side, a fraction of the way there. */
    private static float ease(float along) {
        return along * along * (3 - 2 * along);
    }

    /** Returns the derivative of {@link #ease}. */
    private static float steepness(float along) {
        return 6 * along * (1 - along);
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
