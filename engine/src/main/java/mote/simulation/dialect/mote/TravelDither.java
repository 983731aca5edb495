package mote.simulation.dialect.mote;

import java.util.Arrays;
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
    /** Times this, a distance of {@link #FAR} or more is infinite. */
    private static final float OVERFLOW = 0x1p122f;
    /** 2³² over the golden ratio, whose multiples spread evenly over any run of steps. */
    private static final int GOLDEN = 0x9E3779B9;

    private static final float[] ZEROS = new float[ParticleBlock.SIZE];

    private TravelDither() {}

    /**
     * Rounds the travel of a range's far particles to distances that their positions can hold. It overwrites the work
     * array.
     */
    static void apply(ParticleBlock block, int start, int end, Column travel, float step, float[] work) {
        if (mayBeFar(block.position(), start, end, work)) {
            for (int component = 0; component < 3; component++) {
                dither(block.position().lane(component), travel.lane(component), block.age(), start, end, step);
            }
        }
    }

    private static void dither(float[] position, float[] travel, float[] age, int start, int end, float step) {
        for (int i = start; i < end; i++) {
            if (Math.abs(position[i]) >= FAR) {
                float gap = Math.ulp(position[i]);
                int steps = (int) (age[i] / step + 0.25f);
                float offset = ((steps * GOLDEN) >>> 8) * 0x1p-24f;
                travel[i] = gap * (float) Math.floor(travel[i] / gap + offset);
            }
        }
    }

    /** Looks for an overflow, because the JIT would not vectorise a loop that compares. */
    private static boolean mayBeFar(Column position, int start, int end, float[] work) {
        float[] x = position.x();
        float[] y = position.y();
        float[] z = position.z();
        for (int i = start; i < end; i++) {
            // NaN if any overflows, and otherwise 0, but never −0.
            work[i] = x[i] * OVERFLOW * 0 + y[i] * OVERFLOW * 0 + z[i] * OVERFLOW * 0 + 0;
        }
        return !Arrays.equals(work, start, end, ZEROS, start, end);
    }
}
