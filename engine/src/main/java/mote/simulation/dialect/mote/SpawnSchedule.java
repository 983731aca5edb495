package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.base.random.HashRandom;
import mote.base.state.SimulationState;
import mote.model.project.EmitterLaunch;
import mote.simulation.particle.KernelContext;
import mote.simulation.particle.SimulationContext;
import mote.spi.Dice;
import mote.spi.Emission;
import org.jspecify.annotations.Nullable;

/** The particles that one emitter's pattern spawns in one step, each with its spawn time. */
final class SpawnSchedule extends KernelContext implements Emission {
    /** In seconds. Times closer than this differ only by rounding, and count as equal. */
    static final double INSTANT = 1e-6;
    /**
     * A fraction of a time window. A burst this near the end of a cycle is the next cycle's first, made early by
     * rounding.
     */
    private static final float ROUNDING = 0.01f;

    private final HashRandom hashDice = new HashRandom();
    private final List<Group> groups = new ArrayList<>();
    private int groupCount;
    private long total;

    private @Nullable EmitterInstance spout;
    private double stepStart;
    private double windowStart;
    private double windowEnd;
    private boolean closesRound;

    /** Evenly spaced spawns. Times are fractions of the step, and progress is a fraction of the loop cycle. */
    static final class Group implements SimulationState {
        long count;
        double moment;
        double momentSpacing;
        float progress;
        float progressSpacing;
    }

    SpawnSchedule(SimulationContext context) {
        super(context);
    }

    /** Runs the pattern for the step that has just taken an emitter to its current age, one loop cycle at a time. */
    void draw(EmitterInstance emitter) {
        spout = emitter;
        groupCount = 0;
        total = 0;
        stepStart = emitter.age - context().exactStep();
        EmitterLaunch.TimeRange timing = emitter.launch.source().timeRange();
        do {
            double roundEnd = emitter.roundStart + timing.round();
            closesRound = emitter.age >= roundEnd - INSTANT;
            windowStart = Math.max(stepStart, emitter.roundStart);
            windowEnd = closesRound ? roundEnd : emitter.age;
            emitter.store.emitter.pattern().emit(this);
            emitter.askings++;
            if (closesRound && timing.loop()) {
                emitter.roundStart = roundEnd;
                emitter.store.emitter.resources().startNextRound(emitter.memories);
            }
            emitter.ended = closesRound && !timing.loop();
        } while (closesRound && timing.loop() && emitter.age > emitter.roundStart + INSTANT);
    }

    long total() {
        return total;
    }

    Group group(int index) {
        return groups.get(index);
    }

    @Override
    public void bear(long count, float first, float spacing) {
        boolean isNextRounds = closesRound
                && spacing == 0
                && first > 1 - ROUNDING
                && instance().launch.source().timeRange().loop();
        long kept = count <= 0 || isNextRounds ? 0 : instance().thin(count);
        if (kept == 0) {
            return;
        }
        if (groupCount == groups.size()) {
            groups.add(new Group());
        }
        double window = windowEnd - windowStart;
        double at = windowStart + (first > 0 ? Math.min(first, 1) * window : 0);
        double gap = spacing > 0 ? Math.min(spacing, 1) * window * ((double) count / (double) kept) : 0;
        Group group = groups.get(groupCount++);
        group.count = Math.min(kept, Integer.MAX_VALUE);
        group.moment = (at - stepStart) / context().exactStep();
        group.momentSpacing = gap / context().exactStep();
        group.progress = instance().progressAt(at);
        group.progressSpacing = (float) gap / duration();
        total += group.count;
    }

    @Override
    public float step() {
        return (float) (windowEnd - windowStart);
    }

    @Override
    public float age() {
        return (float) (windowStart - instance().roundStart);
    }

    @Override
    public float duration() {
        return (float) instance().launch.source().timeRange().round();
    }

    @Override
    public float distance() {
        float[] to = instance().animatedTransform.place;
        float[] from = instance().lastPlace;
        return FloatMath.length(to[0] - from[0], to[1] - from[1], to[2] - from[2])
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
        return hashDice.keyed(Hashes.fold(
                Hashes.fold(
                        instance().seed,
                        instance()
                                .store
                                .emitter
                                .resources()
                                .streams()
                                .get(stream)
                                .salt()),
                instance().askings));
    }

    private EmitterInstance instance() {
        return Objects.requireNonNull(spout);
    }
}
