package mote.simulation.path;

import mote.base.math.FloatMath;
import mote.model.project.Trail;
import mote.simulation.particle.CarrierOffset;
import org.joml.Matrix3fc;

/**
 * The trail of a {@code mote} particle. Its head is always at the particle, and is left behind as a fixed point once
 * that is due. Its tail slides from one fixed point to the next. Its times are in seconds from the start of the step in
 * which it began.
 */
public final class ContinuousTrail extends Polyline {
    /** The floats of a point of a blade's trail, which has the most. */
    public static final int MAX_STRIDE = EDGE + 3;

    /** Offsets in {@link #saved}. */
    private static final int PREVIOUS_TAIL = 0;

    private static final int PREVIOUS_HEAD = MAX_STRIDE;
    private static final int LAST_FIXED = 2 * MAX_STRIDE;

    /** Ordinals start again from 0 beyond this, to keep their fractions precise. */
    private static final int MAX_ORDINAL = 4096;

    final float[] color = new float[4];
    int style;
    int particle;

    /** Its particle's index in the {@link LinkableParticles}; below 0 if that is gone. */
    int index;

    /** The simulation's step that it was last advanced to, and how many steps it has taken. */
    long lastStep;

    long steps;

    /** Its age at that step, in steps of the project's own length. */
    long baseSteps;

    /** Whether its particle moves with the effect, or was spawned by an emitter that does. */
    boolean isAttached;

    /** Infinite while its particle lives. */
    float deathTime;

    /** Whether its particle has jumped away, and has another trail now. */
    boolean detached;

    /** How many of its points have been taken from the budget, and whether it was refused one in this step. */
    int countedPoints;

    boolean wasRefused;

    private final float[] saved = new float[3 * MAX_STRIDE];
    private boolean headIsFixed;
    private boolean tailPassedPoint;
    private float movingFraction;
    private float maxAge;

    ContinuousTrail() {}

    /** Returns a float of its tail before the last step. */
    public float previousTail(int offset) {
        return saved[PREVIOUS_TAIL + offset];
    }

    /** Returns a float of its head before the last step, or at its birth if that was later. */
    public float previousHead(int offset) {
        return saved[PREVIOUS_HEAD + offset];
    }

    /** Whether its tail moved past a fixed point in the last step. */
    public boolean tailPassedPoint() {
        return tailPassedPoint;
    }

    /** Returns the fraction of the last step for which it existed. */
    public float movingFraction() {
        return movingFraction;
    }

    /** Returns the fraction of its instance's {@link CarrierOffset} that its head is drawn with. */
    public float carrierWeight(boolean local) {
        return !isAttached || detached || index < 0
                ? 0
                : local ? 1 : CarrierOffset.weightAt(get(size() - 1, SPAWN_TIME));
    }

    @Override
    public void transform(Matrix3fc matrix) {
        super.transform(matrix);
        for (int at = 0; at < saved.length; at += MAX_STRIDE) {
            transformPoint(matrix, saved, at);
        }
    }

    /** Starts with one point, whose position and edge are read from a point's floats. */
    void begin(float[] point, float time, boolean hasEdges, int expectedPoints) {
        setStride(hasEdges ? MAX_STRIDE : EDGE);
        reserve(expectedPoints);
        append(time, 0, 1);
        place(0, point);
        set(0, ORDINAL, 0);
        fixHead();
        lastStep = Long.MIN_VALUE;
        steps = baseSteps = 0;
        deathTime = Float.POSITIVE_INFINITY;
        maxAge = Float.POSITIVE_INFINITY;
        detached = false;
        countedPoints = 1;
    }

    /** Leaves its particle. If its number of points is limited, it runs out at the pace at which it was laid. */
    void detach(Trail settings, float time) {
        detached = true;
        if (settings.maximumSegmentCount() != null) {
            maxAge = time - get(0, SPAWN_TIME);
        }
    }

    /** Saves its ends, before a step moves them. */
    void beginStep(float step) {
        wasRefused = false;
        tailPassedPoint = false;
        if (size() == 0) {
            return;
        }
        if (get(0, ORDINAL) > MAX_ORDINAL) {
            for (int point = 0; point < size(); point++) {
                set(point, ORDINAL, get(point, ORDINAL) - MAX_ORDINAL);
            }
            saved[LAST_FIXED + ORDINAL] -= MAX_ORDINAL;
        }
        movingFraction = steps == 1 ? 1 - get(0, SPAWN_TIME) / step : 1;
        copy(0, 0, saved, PREVIOUS_TAIL, stride());
        copy(size() - 1, 0, saved, PREVIOUS_HEAD, stride());
    }

    /** Moves its head to a point's position and edge. */
    void moveHead(float[] point, Trail settings, float time, float step, boolean mayGrow) {
        if (headIsFixed || size() == 1) {
            wasRefused = !mayGrow;
            if (mayGrow) {
                append(time, 0, 1);
            } else if (size() == 1) {
                return;
            }
        }
        int head = size() - 1;
        place(head, point);
        set(head, SPAWN_TIME, time);
        set(head, DISTANCE, get(head - 1, DISTANCE) + distance(point, floats(), indexOf(head - 1), POSITION));

        float progress = progress(
                travel(point, LAST_FIXED), settings.minimumSpawnDistance() * scale(), travel(point, PREVIOUS_HEAD));
        Float interval = settings.maximumSpawnTime();
        if (interval != null) {
            progress = Math.max(progress, progress(time - saved[LAST_FIXED + SPAWN_TIME], interval, step));
        }
        set(head, ORDINAL, Math.max(saved[LAST_FIXED + ORDINAL] + progress, previousHead(ORDINAL)));
        headIsFixed = false;
        if (progress == 1 && !wasRefused) {
            fixHead();
        }
    }

    /** Moves its tail up to the limits on its length and on its points' age. */
    void moveTail(Trail settings, float time) {
        Integer maxPoints = settings.maximumSegmentCount();
        if (maxPoints != null && size() > 0) {
            cutTail(ORDINAL, get(size() - 1, ORDINAL) - (float) (Integer.toUnsignedLong(maxPoints) - 1));
        }
        Float lifetime = settings.pathConfiguration().lifetime();
        float oldest = time - (lifetime == null ? maxAge : Math.min(lifetime, maxAge));
        cutTail(SPAWN_TIME, oldest);
        if (size() == 1 && (detached || index < 0) && get(0, SPAWN_TIME) <= oldest) {
            dropFromTail(1);
        }
    }

    /** Whether its points, ends included, are one ordinal apart. */
    boolean isEvenlySpaced() {
        return size() < 3 || (headIsFixed && get(1, ORDINAL) - get(0, ORDINAL) == 1);
    }

    /**
     * Returns the fraction of the way to the next fixed point. That is left in the first step past the limit, so the
     * way is measured in whole steps; otherwise the tail, which keeps pace with this, would move unevenly.
     */
    private static float progress(float done, float limit, float perStep) {
        if (done > limit) {
            return 1;
        }
        float steps = (float) Math.floor((limit - done) / perStep) + 1;
        float whole = Float.isFinite(steps) ? done + steps * perStep : limit;
        return done > 0 ? done / whole : 0;
    }

    /** Returns the metres that a point is from a saved one, including the swing of a blade's tip. */
    private float travel(float[] point, int from) {
        return distance(point, saved, from, POSITION) + (hasEdges() ? distance(point, saved, from, EDGE) / 2 : 0);
    }

    private static float distance(float[] point, float[] others, int other, int offset) {
        return FloatMath.length(
                point[offset] - others[other + offset],
                point[offset + 1] - others[other + offset + 1],
                point[offset + 2] - others[other + offset + 2]);
    }

    private void place(int target, float[] point) {
        for (int component = 0; component < 3; component++) {
            set(target, POSITION + component, point[POSITION + component]);
            if (hasEdges()) {
                set(target, EDGE + component, point[EDGE + component]);
            }
        }
    }

    private void fixHead() {
        headIsFixed = true;
        copy(size() - 1, 0, saved, LAST_FIXED, stride());
    }

    /** Moves the tail to where a float that rises towards the head has a value, but not past the head. */
    private void cutTail(int offset, float value) {
        while (size() > 1 && get(1, offset) <= value) {
            dropFromTail(1);
            tailPassedPoint = true;
        }
        if (size() > 1 && get(0, offset) < value) {
            float fraction = (value - get(0, offset)) / (get(1, offset) - get(0, offset));
            for (int each = 0; each < stride(); each++) {
                set(0, each, FloatMath.mix(get(0, each), get(1, each), fraction));
            }
        }
    }
}
