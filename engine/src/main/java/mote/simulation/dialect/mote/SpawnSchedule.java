package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.base.random.HashRandom;
import mote.base.state.SimulationState;
import mote.model.project.EmitterLaunch;
import mote.module.emission.CycleWindow;
import mote.simulation.particle.KernelContext;
import mote.spi.Dice;
import org.jspecify.annotations.Nullable;

/** The particles that one emitter's pattern spawns in one step, each with its spawn time. */
final class SpawnSchedule extends KernelContext implements CycleWindow {
    /** In seconds. Times closer than this differ only by rounding, and count as equal. */
    static final double TIME_EPSILON = 1e-6;
    /**
     * A fraction of a time window. A plug-in's burst this near the end of a cycle is the next cycle's first, made early
     * by rounding.
     */
    private static final float CYCLE_END_TOLERANCE = 0.01f;

    private final HashRandom hashRandom = new HashRandom();
    private final List<Group> groups = new ArrayList<>();
    private int groupCount;
    private long total;

    private @Nullable EmitterInstance current;
    private double stepStart;
    private double windowStart;
    private double windowEnd;
    private boolean endsCycle;

    /** Evenly spaced spawns. Times are fractions of the step, and progress is a fraction of the loop cycle. */
    static final class Group implements SimulationState {
        long count;
        double time;
        double timeSpacing;
        float progress;
        float progressSpacing;

        /** The emitter's age when their loop cycle began. */
        float cycleStart;
    }

    /** Runs the pattern for the step that has just taken an emitter to its current age, one loop cycle at a time. */
    void compute(EmitterInstance emitter) {
        current = emitter;
        use(emitter.store.context);
        groupCount = 0;
        total = 0;
        stepStart = emitter.age - context().exactStep();
        EmitterLaunch.TimeRange timing = emitter.launch.source().timeRange();
        do {
            double cycleEnd = emitter.cycleStart + timing.cycleLength();
            endsCycle = !emitter.sustains() && emitter.age >= cycleEnd - TIME_EPSILON;
            windowStart = stepStart > emitter.cycleStart + TIME_EPSILON ? stepStart : emitter.cycleStart;
            windowEnd = endsCycle ? cycleEnd : emitter.age;
            emitter.store.emitter.pattern().emit(this);
            emitter.emitCalls++;
            if (endsCycle && emitter.loops()) {
                emitter.cycleStart = cycleEnd;
                emitter.store.emitter.resources().startNextCycle(emitter.memories);
            }
            emitter.ended = endsCycle && !emitter.loops();
        } while (endsCycle && emitter.loops() && emitter.age > emitter.cycleStart + TIME_EPSILON);
    }

    long total() {
        return total;
    }

    Group group(int index) {
        return groups.get(index);
    }

    @Override
    public void bear(long count, float first, float spacing) {
        if (endsCycle && loops() && spacing == 0 && first > 1 - CYCLE_END_TOLERANCE) {
            return;
        }
        double window = windowEnd - windowStart;
        addGroup(
                count,
                windowStart + (first > 0 ? Math.min(first, 1) * window : 0),
                spacing > 0 ? Math.min(spacing, 1) * window : 0);
    }

    @Override
    public void burst(long count, double time) {
        addGroup(count, Math.max(Math.min(instance().cycleStart + time, windowEnd), windowStart), 0);
    }

    @Override
    public double from() {
        return windowStart - instance().cycleStart;
    }

    @Override
    public double to() {
        return windowEnd - instance().cycleStart;
    }

    @Override
    public boolean endsCycle() {
        return endsCycle;
    }

    @Override
    public boolean loops() {
        return instance().loops();
    }

    @Override
    public long liveParticles() {
        return instance().particles() + total;
    }

    @Override
    public boolean isBeforeEnd(double time) {
        return instance().sustains() || CycleWindow.super.isBeforeEnd(time);
    }

    /** Schedules spawns from an age of the emitter on, some seconds apart. */
    private void addGroup(long count, double at, double spacing) {
        long kept = count <= 0 ? 0 : instance().applyQuality(count);
        if (kept > 0) {
            kept = instance().store.thin(kept, spacing * ((double) count / (double) kept), instance());
        }
        if (instance().store.emitter.source().waitWhenFull()) {
            kept = Math.min(kept, Math.max(instance().store.room() - total, 0));
        }
        if (kept == 0) {
            return;
        }
        if (groupCount == groups.size()) {
            groups.add(new Group());
        }
        double gap = spacing * ((double) count / (double) kept);
        Group group = groups.get(groupCount++);
        group.count = Math.min(kept, Integer.MAX_VALUE);
        group.time = (at - stepStart) / context().exactStep();
        group.timeSpacing = gap / context().exactStep();
        group.progress = instance().progressAt(at);
        group.progressSpacing = (float) gap / duration();
        group.cycleStart = (float) instance().cycleStart;
        total += group.count;
    }

    @Override
    public float step() {
        return (float) (windowEnd - windowStart);
    }

    @Override
    public float age() {
        return (float) from();
    }

    @Override
    public float duration() {
        return (float) instance().launch.source().timeRange().cycleLength();
    }

    @Override
    public float distance() {
        float[] to = instance().motion().transform.position;
        float[] from = instance().motion().lastPosition;
        float scale = Math.abs(instance().effectTransform().scale);
        return (scale > 0 ? FloatMath.length(to[0] - from[0], to[1] - from[1], to[2] - from[2]) / scale : 0)
                * (float) ((windowEnd - windowStart) / (instance().age - Math.max(stepStart, 0)));
    }

    @Override
    public double recall(int memory) {
        return instance().memories[memory];
    }

    @Override
    public void remember(int memory, double value) {
        instance().memories[memory] = value;
    }

    @Override
    public Dice dice(int stream, int index) {
        return hashRandom.reset(Hashes.combine(
                Hashes.combine(
                        instance().seed,
                        instance()
                                .store
                                .emitter
                                .resources()
                                .streams()
                                .get(stream)
                                .salt()),
                instance().emitCalls));
    }

    private EmitterInstance instance() {
        return Objects.requireNonNull(current);
    }
}
