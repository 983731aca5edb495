package mote.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.math.Floats;
import mote.math.Hashes;
import mote.particle.Surroundings;
import mote.particle.Vantage;
import mote.project.Launch;
import mote.random.HashDice;
import mote.spi.Dice;
import mote.spi.Emission;
import mote.state.SimulationState;
import org.jspecify.annotations.Nullable;

/** The births that one emitter's pattern asks for in one step, each with its moment. */
final class Agenda extends Vantage implements Emission {
    /** Seconds. Times closer than this are the same moment, told apart only by rounding. */
    static final double INSTANT = 1e-6;
    /** Of a window. A burst this near the end of a round is the next round's first, come early by rounding. */
    private static final float ROUNDING = 0.01f;

    private final HashDice hashDice = new HashDice();
    private final List<Group> groups = new ArrayList<>();
    private int groupCount;
    private long total;

    private @Nullable Spout spout;
    private double stepStart;
    private double windowStart;
    private double windowEnd;
    private boolean closesRound;

    /** Evenly spaced births. Moments are fractions of the step, and progress is a fraction of the round. */
    static final class Group implements SimulationState {
        long count;
        double moment;
        double momentSpacing;
        float progress;
        float progressSpacing;
    }

    Agenda(Surroundings surroundings) {
        super(surroundings);
    }

    /** Asks the pattern about the step that has just taken an emitter to its present age, round by round. */
    void draw(Spout emitter) {
        spout = emitter;
        groupCount = 0;
        total = 0;
        stepStart = emitter.age - surroundings().exactStep();
        Launch.TimeRange timing = emitter.launch.source().timeRange();
        do {
            double roundEnd = emitter.roundStart + timing.round();
            closesRound = emitter.age >= roundEnd - INSTANT;
            windowStart = Math.max(stepStart, emitter.roundStart);
            windowEnd = closesRound ? roundEnd : emitter.age;
            emitter.store.emitter.pattern().emit(this);
            emitter.askings++;
            if (closesRound && timing.loop()) {
                emitter.roundStart = roundEnd;
                emitter.store.emitter.needs().startNextRound(emitter.memories);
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
                && spout().launch.source().timeRange().loop();
        long kept = count <= 0 || isNextRounds ? 0 : spout().thin(count);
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
        group.moment = (at - stepStart) / surroundings().exactStep();
        group.momentSpacing = gap / surroundings().exactStep();
        group.progress = spout().progressAt(at);
        group.progressSpacing = (float) gap / duration();
        total += group.count;
    }

    @Override
    public float step() {
        return (float) (windowEnd - windowStart);
    }

    @Override
    public float age() {
        return (float) (windowStart - spout().roundStart);
    }

    @Override
    public float duration() {
        return (float) spout().launch.source().timeRange().round();
    }

    @Override
    public float distance() {
        float[] to = spout().stance.place;
        float[] from = spout().lastPlace;
        return Floats.length(to[0] - from[0], to[1] - from[1], to[2] - from[2])
                * (float) ((windowEnd - windowStart) / (spout().age - Math.max(stepStart, 0)));
    }

    @Override
    public double recall(int memory) {
        return spout().memories[memory];
    }

    @Override
    public void remember(int memory, double value) {
        spout().memories[memory] = value;
    }

    @Override
    public Dice dice(int stream, int index) {
        return hashDice.keyed(Hashes.fold(
                Hashes.fold(
                        spout().seed,
                        spout().store.emitter.needs().streams().get(stream).salt()),
                spout().askings));
    }

    private Spout spout() {
        return Objects.requireNonNull(spout);
    }
}
