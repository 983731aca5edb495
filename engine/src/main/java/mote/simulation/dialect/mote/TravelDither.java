package mote.simulation.dialect.mote;

import mote.simulation.particle.ParticleBlock;
import mote.spi.Column;

/**
 * Keeps slow particles at their true speed far from the origin. There a step's travel is only a few times the gap
 * between floats, and rounding it the same way in every step would add up. Instead it is rounded up in just the right
 * share of steps, which needs no storage.
 */
final class TravelDither {
    /** In metres. Nearer than this, plain rounding is off by less than 4 micrometres a step. */
    private static final float FAR = 64;
    /** The bit of a float that is set if its size is 2 or more. */
    private static final int AT_LEAST_TWO = 1 << 30;
    /** 2³² over the golden ratio, whose multiples spread evenly over any run of steps. */
    private static final int GOLDEN = 0x9E3779B9;

    private TravelDither() {}

    /** Rounds the travel of a block's far particles to distances that their positions can hold. */
    static void apply(ParticleBlock block, Column travel, float step) {
        if (anyIsFar(block.position(), block.count())) {
            for (int component = 0; component < 3; component++) {
                dither(block.position().lane(component), travel.lane(component), block.age(), block.count(), step);
            }
        }
    }

    private static void dither(float[] position, float[] travel, float[] age, int count, float step) {
        for (int i = 0; i < count; i++) {
            if (Math.abs(position[i]) >= FAR) {
                float gap = Math.ulp(position[i]);
                int steps = (int) (age[i] / step + 0.25f);
                float offset = ((steps * GOLDEN) >>> 8) * 0x1p-24f;
                travel[i] = gap * (float) Math.floor(travel[i] / gap + offset);
            }
        }
    }

    /** Tests bits, because the JIT would not vectorise a loop that compares. */
    private static boolean anyIsFar(Column position, int count) {
        float[] x = position.x();
        float[] y = position.y();
        float[] z = position.z();
        int bits = 0;
        for (int i = 0; i < count; i++) {
            bits |= Float.floatToRawIntBits(x[i] * (2 / FAR))
                    | Float.floatToRawIntBits(y[i] * (2 / FAR))
                    | Float.floatToRawIntBits(z[i] * (2 / FAR));
        }
        return (bits & AT_LEAST_TWO) != 0;
    }
}
