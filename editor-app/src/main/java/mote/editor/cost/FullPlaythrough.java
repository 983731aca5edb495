package mote.editor.cost;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import mote.app.EffectEvent;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.playback.PreviewInstance;
import mote.model.project.EmitterLaunch;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.stage.ScenarioPlayer;

/**
 * Plays all of an effect, as the preview has set it up. Each time that an endless effect has settled, it fires the next
 * trigger that the preview does not, and in the end it stops the effect.
 */
final class FullPlaythrough {
    /** In seconds. What goes on for longer without settling is cut short. */
    private static final double MAX_SECONDS = 120;

    /** For how many seconds a settled effect is watched, unless one of its loops is longer. */
    private static final double MIN_STEADY_SECONDS = 2;

    private final PreviewInstance preview;
    private final Deque<String> triggers;
    private final double lastEvent;
    private final double steadySeconds;
    private double unsteadyAt;

    FullPlaythrough(DesiredSimulationState target, GpuCapabilities capabilities) {
        preview = PreviewInstance.inBackground(target, capabilities);
        List<ScenarioPlayer.Played> played = preview.player().played();
        lastEvent = played.stream()
                .map(ScenarioPlayer.Played::plan)
                .mapToDouble(plan -> plan.start()
                        + plan.events().events().stream()
                                .mapToDouble(EffectEvent::time)
                                .max()
                                .orElse(0))
                .max()
                .orElse(0);
        triggers = new ArrayDeque<>(
                played.isEmpty() || target.scenario().isPresent()
                        ? List.of()
                        : played.getFirst().instance().triggers());
        target.controls().events().events().forEach(event -> triggers.remove(event.trigger()));
        steadySeconds = simulation().compiled().launches().stream()
                .map(launch -> launch.source().timeRange())
                .filter(EmitterLaunch.TimeRange::loop)
                .mapToDouble(EmitterLaunch.TimeRange::cycleLength)
                .reduce(MIN_STEADY_SECONDS, Math::max);
    }

    Simulation simulation() {
        return preview.simulation();
    }

    /** In seconds. */
    double time() {
        return preview.time();
    }

    boolean isOver() {
        return simulation().isFinished() || time() >= MAX_SECONDS;
    }

    void step() {
        beginNextPhaseIfSteady(simulation().playing().stream()
                .filter(instance -> !instance.isFinished())
                .toList());
        preview.step();
    }

    private void beginNextPhaseIfSteady(List<EffectInstance> instances) {
        if (instances.isEmpty() || !instances.stream().allMatch(EffectInstance::isSteady) || time() <= lastEvent) {
            unsteadyAt = time();
        } else if (time() - unsteadyAt >= steadySeconds) {
            unsteadyAt = time();
            if (triggers.isEmpty()) {
                instances.forEach(EffectInstance::stop);
            } else {
                instances.getFirst().trigger(triggers.remove());
            }
        }
    }
}
