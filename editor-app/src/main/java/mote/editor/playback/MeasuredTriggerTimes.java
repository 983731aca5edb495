package mote.editor.playback;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mote.simulation.Simulation;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.gpu.GpuCapabilities;

/**
 * When an effect's triggers really fire, found by playing it.
 *
 * @param times seconds, in order, with one entry for each step in which a launch was started
 * @param knownUntil seconds; infinite if the effect was played to its end
 */
public record MeasuredTriggerTimes(Map<LaunchKey, List<Double>> times, double knownUntil) {
    public static final MeasuredTriggerTimes UNKNOWN = new MeasuredTriggerTimes(Map.of(), 0);

    private static final double SECONDS = 20;

    /** In particle steps. Limiting work rather than time means that the result is always the same. */
    private static final long MAX_WORK = 10_000_000;

    /** Plays the effect to find the times. It may take a second. */
    public static MeasuredTriggerTimes of(DesiredSimulationState target) {
        PreviewInstance preview = PreviewInstance.inBackground(target, GpuCapabilities.NONE);
        Simulation simulation = preview.simulation();
        List<Tally> tallies = new ArrayList<>();
        Map<LaunchKey, List<Double>> times = new HashMap<>();
        LaunchKey.forEachIn(simulation.compiled(), (key, launch) -> {
            if (key.launcher().isEmitter()) {
                tallies.add(new Tally(launch, times.computeIfAbsent(key, _ -> new ArrayList<>())));
            }
        });
        for (long work = 0;
                !tallies.isEmpty() && !simulation.isFinished();
                work += simulation.particleCount() + simulation.emitterCount()) {
            if (preview.time() >= SECONDS || work >= MAX_WORK) {
                return new MeasuredTriggerTimes(times, preview.time());
            }
            preview.step();
            tallies.forEach(tally -> tally.update(simulation, preview.time()));
        }
        return new MeasuredTriggerTimes(times, Double.POSITIVE_INFINITY);
    }

    public List<Double> of(LaunchKey launch) {
        return times.getOrDefault(launch, List.of());
    }

    private static final class Tally {
        private final CompiledLaunch launch;
        private final List<Double> times;
        private long starts;

        Tally(CompiledLaunch launch, List<Double> times) {
            this.launch = launch;
            this.times = times;
        }

        void update(Simulation simulation, double time) {
            if (simulation.main().startsOf(launch) > starts) {
                starts = simulation.main().startsOf(launch);
                times.add(time);
            }
        }
    }
}
