package mote.simulation.dialect.mote;

import mote.base.math.ColumnMath;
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

    private TravelDither() {}

    /**
     * Rounds the travel of a range's far particles to distances that their positions can hold. It overwrites the work
     * array.
     */
    static void apply(ParticleBlock block, int start, int end, Column travel, float step, float[] work) {
        if (!markFar(block.position(), start, end, work)) {
            return;
        }
        Column position = block.position();
        for (int i = start; i < end; i++) {
            if (work[i] != 0) {
                int steps = (int) (block.age()[i] / step + 0.25f);
                float offset = ((steps * GOLDEN) >>> 8) * 0x1p-24f;
                travel.set(
                        i,
                        dither(position.x()[i], travel.x()[i], offset),
                        dither(position.y()[i], travel.y()[i], offset),
                        dither(position.z()[i], travel.z()[i], offset));
            }
        }
    }

    private static float dither(float position, float travel, float offset) {
        if (!(Math.abs(position) >= FAR)) {
            return travel;
        }
        float gap = Math.ulp(position);
        return gap * (float) Math.floor(travel / gap + offset);
    }

    /**
     * Returns whether any is far. It looks for an overflow, because the JIT would not vectorise a loop that compares.
     */
    private static boolean markFar(Column position, int start, int end, float[] work) {
        float[] x = position.x();
        float[] y = position.y();
        float[] z = position.z();
        for (int i = start; i < end; i++) {
            // NaN if any overflows, and otherwise 0, but never −0.
            work[i] = x[i] * OVERFLOW * 0 + y[i] * OVERFLOW * 0 + z[i] * OVERFLOW * 0 + 0;
        }
        return !ColumnMath.areZero(work, start, end);
    }
}
