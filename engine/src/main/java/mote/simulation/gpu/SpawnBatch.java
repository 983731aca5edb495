package mote.simulation.gpu;

import java.nio.IntBuffer;
import mote.base.state.SimulationState;

/** Evenly spaced spawns from one emitter instance. The spawn shader reads them as {@link #pack} lays them out. */
public final class SpawnBatch implements SimulationState {
    /** The offset of each vector in {@link #emitterState}. */
    public static final int FROM = 0;

    public static final int MOVED = 4;
    public static final int FROM_ROTATION = 8;
    public static final int TO_ROTATION = 12;
    public static final int VELOCITY = 16;
    public static final int SPIN = 20;
    public static final int TINT = 24;
    public static final int INHERITED_SCALE = 28;

    /**
     * The columns of its effect instance's deformation, and then the transform that its modules' spaces derive from.
     */
    public static final int DEFORMATION = 32;

    public static final int PLACEMENT = 44;
    public static final int INSTANCE_ROTATION = 52;

    /** Scalars in the spare components: the emitter's scale, and the fraction of the step for which it moved. */
    public static final int SCALE = FROM + 3;

    public static final int MOVING = MOVED + 3;

    /** The length of its loop cycle in seconds, or 0. */
    public static final int CYCLE_LENGTH = VELOCITY + 3;

    /** Each is 1 or 0. */
    public static final int IS_LOCAL = DEFORMATION + 3;

    public static final int IS_DEFORMED = DEFORMATION + 7;

    public static final int WORDS = 68;

    /** The emitter's transform, and what its particles inherit. */
    public final float[] emitterState = new float[56];

    public int row;
    public int seed;
    public int count;

    /** How many particles its emitter had spawned before the first. {@code ordinal} counts those of the same step. */
    public int spawnedBefore;

    public int ordinal;
    public int total;

    /** The first is spawned {@code time + skipped · spacing} steps after the start of {@link #step}. */
    public double time;

    public double spacing;
    public int skipped;
    public double progress;
    public double progressSpacing;

    /** The emitter's age within its loop cycle at the end of that step, in seconds. */
    public float emitterAge;

    /** While prewarming, this is before the simulation's current step. */
    public long step;

    /** The most that merging batches has moved any spawn time, in steps. */
    double error;

    void copy(SpawnBatch other) {
        System.arraycopy(other.emitterState, 0, emitterState, 0, emitterState.length);
        row = other.row;
        seed = other.seed;
        count = other.count;
        spawnedBefore = other.spawnedBefore;
        ordinal = other.ordinal;
        total = other.total;
        time = other.time;
        spacing = other.spacing;
        skipped = other.skipped;
        progress = other.progress;
        progressSpacing = other.progressSpacing;
        emitterAge = other.emitterAge;
        step = other.step;
        error = 0;
    }

    /** Returns a particle's age in steps, at the end of step {@code now}. */
    double age(double index, long now) {
        return (double) (now - step) + 1 - (time + (skipped + index) * spacing);
    }

    /**
     * Writes the batch for the shader.
     *
     * @param first the index of its first particle among those that the shader runs over
     * @param firstAge in seconds
     */
    void pack(int first, float firstAge, IntBuffer out) {
        out.put(first).put(seed).put(spawnedBefore).put(row);
        out.put(bits(time)).put(bits(spacing)).put(bits(progress)).put(bits(progressSpacing));
        out.put(skipped).put(ordinal).put(total).put(bits(firstAge));
        for (int i = 0; i < emitterState.length; i++) {
            out.put(bits(i == SPIN + 3 ? emitterAge : emitterState[i]));
        }
    }

    private static int bits(double value) {
        return Float.floatToRawIntBits((float) value);
    }
}
