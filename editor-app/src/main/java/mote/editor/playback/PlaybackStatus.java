package mote.editor.playback;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mote.model.project.DrawBudget;
import mote.simulation.particle.EmitterOffset;
import org.jspecify.annotations.Nullable;

/**
 * How the simulation stood when a picture was made.
 *
 * @param seek the serial number of the last jump that it had heard of
 * @param time where the playhead is, in seconds
 * @param catchingUp whether the simulation is still on its way there
 * @param refined whether no better picture of this moment is to come
 * @param particles live particles by emitter id
 * @param millis what advancing each of those emitters has cost of late
 * @param fallbacks why emitters that ask for the GPU, or to be stateless, run on the CPU; by id
 * @param stepMillis what a whole step has cost of late
 * @param offsets where a running copy of each launch has got to
 * @param cost of this picture, if it was asked for
 * @param peak the most of that since the last edit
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
        Map<LaunchKey, EmitterOffset> offsets,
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
            RenderCost.NONE,
            RenderCost.NONE);

    /** With the gauge's readings, and with a warning of each that has been over the budget. */
    PlaybackStatus gauged(RenderCostMeter costMeter, @Nullable DrawBudget budget) {
        List<String> all = Stream.concat(warnings.stream(), costMeter.peak().excesses(budget).stream())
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
                costMeter.now(),
                costMeter.peak());
    }

    public int particleCount() {
        return particles.values().stream().mapToInt(Integer::intValue).sum();
    }
}
