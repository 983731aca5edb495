package mote.lowering.study;

import java.util.ArrayList;
import java.util.List;
import mote.emission.BurstList;
import mote.emission.ConstantRate;
import mote.particle.Block;
import mote.simulation.Simulation;

/**
 * What an emitter bears in one round.
 *
 * @param bursts empty if it bears in so many steps that it counts as a stream
 * @param centre when the average particle is born, as a share of the round
 */
public record Output(double total, List<BurstList.Burst> bursts, double centre) {
    private static final int MOST_BURSTS = 8;

    /** In a loop, where a stream could only flow evenly. */
    private static final int MOST_LOOPED_BURSTS = 16;

    /** Bounds on the watching. A longer round is taken to go on as it began. */
    private static final int MOST_STEPS = 36_000;

    private static final int MOST_PARTICLES = 2_000_000;

    public static Output of(Subject subject) {
        double round = subject.timing().round();
        if (subject.pattern() instanceof ConstantRate(float rate)) {
            return new Output(Math.max(rate * round, 0), List.of(), 0.5);
        }
        double step = subject.project().exactStep();
        Simulation simulation = new Probe(subject, subject.pattern(), (float) round)
                .bearingBlanks((float) (1.5 * step))
                .selfPropelled()
                .play(1);
        List<BurstList.Burst> bursts = new ArrayList<>();
        long total = 0;
        double moment = 0;
        double time = 0;
        for (int i = 0; i < MOST_STEPS && total < MOST_PARTICLES && time < round; i++, time = i * step) {
            simulation.step();
            List<Block> blocks = simulation.stores().getFirst().pool().blocks();
            long born = blocks.isEmpty()
                    ? 0
                    : blocks.getLast().id()[blocks.getLast().count() - 1] + 1L - total;
            if (born > 0) {
                // One that is born late in a step is nearer to the start of the next.
                boolean isLate = blocks.getLast().age()[blocks.getLast().count() - 1] < step / 2;
                bursts.add(new BurstList.Burst((float) (isLate ? time + step : time), (int) born));
                total += born;
                moment += (double) born * (time + step / 2);
            }
        }
        return bursts.size() <= (subject.timing().loop() ? MOST_LOOPED_BURSTS : MOST_BURSTS)
                ? new Output((double) total, bursts, 0.5)
                : new Output((double) total * Math.max(round / time, 1), List.of(), moment / (double) total / time);
    }

    public boolean isStream() {
        return bursts.isEmpty();
    }
}
