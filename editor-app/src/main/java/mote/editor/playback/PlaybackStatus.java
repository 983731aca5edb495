package mote.editor.playback;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mote.model.project.DrawBudget;
import mote.simulation.particle.EmitterDisplacement;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The state of the simulation when a frame was rendered.
 *
 * @param seek the serial number of the last seek that it had received
 * @param time the playhead, in seconds
 * @param catchingUp whether the simulation has yet to reach the playhead
 * @param refined whether this is the final, full-quality frame for this time
 * @param particles live particles by emitter id
 * @param millis the recent update time of each of those emitters
 * @param fallbacks why emitters that ask for the GPU, or to be stateless, run on the CPU; by id
 * @param stepMillis the recent time of a whole step
 * @param offsets the current offset of one instance of each launch
 * @param cost the cost of this frame, if it was measured
 * @param peak the highest cost since the last edit
 */
public record PlaybackStatus(
        long seek,
        double time,
        boolean catchingUp,
        boolean refined,
        Map<Integer, Integer> particles,
        Map<Integer, Double> millis,
        List<String> providers,
        List<String> warnings,
        Map<Integer, String> fallbacks,
        double stepMillis,
        Map<LaunchKey, EmitterDisplacement> offsets,
        Instance instance,
        RenderCost cost,
        RenderCost peak) {
    public static final PlaybackStatus NONE = new PlaybackStatus(
            -1,
            0,
            false,
            false,
            Map.of(),
            Map.of(),
            List.of(),
            List.of(),
            Map.of(),
            0,
            Map.of(),
            new Instance(List.of(), 0, Vec3.ZERO),
            RenderCost.NONE,
            RenderCost.NONE);

    /**
     * The state of the effect instance.
     *
     * @param triggers the names that can be fired, including those of its nested effects
     * @param position where the motion preview has moved it
     */
    public record Instance(List<String> triggers, int detailLevel, Vec3 position) {}

    /** Returns a copy with the meter's readings, and a warning for each that has exceeded the budget. */
    PlaybackStatus withCost(RenderCostMeter costMeter, @Nullable DrawBudget budget) {
        List<String> all = Stream.concat(warnings.stream(), costMeter.peak().budgetWarnings(budget).stream())
                .toList();
        return new PlaybackStatus(
                seek,
                time,
                catchingUp,
                refined,
                particles,
                millis,
                providers,
                all,
                fallbacks,
                stepMillis,
                offsets,
                instance,
                costMeter.now(),
                costMeter.peak());
    }

    public int particleCount() {
        return particles.values().stream().mapToInt(Integer::intValue).sum();
    }
}
