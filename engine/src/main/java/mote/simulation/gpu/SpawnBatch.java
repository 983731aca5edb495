package mote.simulation.gpu;

import java.nio.IntBuffer;
import mote.base.state.SimulationState;

/** Evenly spaced births from one running emitter. {@code birth.glsl} reads them as {@link #pack} lays them out. */
public final class SpawnBatch implements SimulationState {
    /** Where each vector is in {@link #pose}. */
    public static final int FROM = 0;

    public static final int MOVED = 4;
    public static final int FROM_TURN = 8;
    public static final int TO_TURN = 12;
    public static final int VELOCITY = 16;
    public static final int SPIN = 20;
    public static final int TINT = 24;
    public static final int GROWTH = 28;

    /** Single numbers, in the spare lanes: the emitter's size, and the share of the step for which it moved. */
    public static final int SIZE = FROM + 3;

    public static final int MOVING = MOVED + 3;

    /** Seconds that a round of its loop takes, or 0. */
    public static final int ROUND = VELOCITY + 3;

    public static final int WORDS = 44;

    /** How the emitter stood, and what it passed on. */
    public final float[] pose = new float[32];

    public int row;
    public int seed;
    public int count;

    /** How many its emitter had borne before the first, and how many of those in the same step. */
    public int births;

    public int ordinal;
    public int total;

    /** The first is born {@code moment + skipped · spacing} steps after the start of {@link #step}. */
    public double moment;

    public double spacing;
    public int skipped;
    public double progress;
    public double progressSpacing;

    /** Seconds into its round that the emitter was at the end of that step. */
    public float emitterAge;

    /** While prewarming, it lies before the simulation's present. */
    public long step;

    /** Steps by which joining has moved any birth, at most. */
    double error;

    void copy(SpawnBatch other) {
        System.arraycopy(other.pose, 0, pose, 0, pose.length);
        row = other.row;
        seed = other.seed;
        count = other.count;
        births = other.births;
        ordinal = other.ordinal;
        total = other.total;
        moment = other.moment;
        spacing = other.spacing;
        skipped = other.skipped;
        progress = other.progress;
        progressSpacing = other.progressSpacing;
        emitterAge = other.emitterAge;
        step = other.step;
        error = 0;
    }

    /** In steps, at the end of step {@code now}. */
    double age(double index, long now) {
        return (double) (now - step) + 1 - (moment + (skipped + index) * spacing);
    }

    /**
     * @param first the index of its first among the particles that the shader runs over
     * @param firstAge seconds
     */
    void pack(int first, float firstAge, IntBuffer out) {
        out.put(first).put(seed).put(births).put(row);
        out.put(bits(moment)).put(bits(spacing)).put(bits(progress)).put(bits(progressSpacing));
        out.put(skipped).put(ordinal).put(total).put(bits(firstAge));
        for (int i = 0; i < pose.length; i++) {
            out.put(bits(i == SPIN + 3 ? emitterAge : pose[i]));
        }
    }

    private static int bits(double value) {
        return Float.floatToRawIntBits((float) value);
    }
}
