package mote.interop.confetti.analysis;

import java.util.ArrayList;
import java.util.List;
import mote.module.emission.BurstList;
import mote.module.emission.ConstantRate;
import mote.simulation.Simulation;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;

/**
 * What an emitter spawns in one loop cycle.
 *
 * @param bursts empty if it spawns in so many steps that it counts as a stream
 * @param centre the mean spawn time, as a fraction of the cycle
 */
public record EmissionRecording(double total, List<BurstList.Burst> bursts, double centre) {
    private static final int MAX_BURSTS = 8;

    /** More bursts are kept in a loop, where a stream could only have an even rate. */
    private static final int MAX_LOOPED_BURSTS = 16;

    /** Limits on the recording. A longer cycle is assumed to go on as it began. */
    private static final int MAX_STEPS = 36_000;

    private static final int MAX_PARTICLES = 2_000_000;

    public static EmissionRecording of(AuthoredEmitter source) {
        double cycle = source.timing().cycleLength();
        if (source.pattern() instanceof ConstantRate(float rate)) {
            return new EmissionRecording(Math.max(rate * cycle, 0), List.of(), 0.5);
        }
        double step = source.project().exactStep();
        Simulation simulation = new ProbeProject(source, source.pattern(), (float) cycle)
                .withPlainParticles((float) (1.5 * step))
                .withOwnMotion()
                .play(1);
        List<BurstList.Burst> bursts = new ArrayList<>();
        long total = 0;
        ParticlePool pool = simulation.contents().stores().getFirst().pool();
        double timeSum = 0;
        double time = 0;
        for (int i = 0; i < MAX_STEPS && total < MAX_PARTICLES && time < cycle; i++, time = i * step) {
            simulation.step();
            List<ParticleBlock> blocks = pool.blocks();
            long spawned = blocks.isEmpty()
                    ? 0
                    : blocks.getLast().id()[blocks.getLast().end() - 1] + 1L - total;
            if (spawned > 0) {
                // A particle that spawns late in a step is nearer to the start of the next.
                boolean isLate = blocks.getLast().age()[blocks.getLast().end() - 1] < step / 2;
                bursts.add(new BurstList.Burst((float) (isLate ? time + step : time), (int) spawned));
                total += spawned;
                timeSum += (double) spawned * (time + step / 2);
            }
        }
        return bursts.size() <= (source.timing().loop() ? MAX_LOOPED_BURSTS : MAX_BURSTS)
                ? new EmissionRecording((double) total, bursts, 0.5)
                : new EmissionRecording(
                        (double) total * Math.max(cycle / time, 1), List.of(), timeSum / (double) total / time);
    }

    public boolean isStream() {
        return bursts.isEmpty();
    }
}
