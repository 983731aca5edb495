package mote.simulation;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEffect;
import mote.simulation.compile.EffectContents;
import mote.simulation.particle.InstanceSettings;

/** One effect of a running project, and the simulators that its finished playbacks have left for the next ones. */
final class RunningEffect implements SimulationState {
    final RunningProject project;
    final int id;
    final EffectContents contents;

    private final List<PlaybackSimulator> idle = new ArrayList<>();
    private int plays;

    RunningEffect(RunningProject project, int id) {
        this.project = project;
        this.id = id;
        contents = EffectContents.of(compiled(), project.compiled());
    }

    CompiledEffect compiled() {
        return project.compiled().effect(id).orElseThrow();
    }

    /** An instance's seed depends on how often its effect has been played, and not on other effects. */
    int nextSeed() {
        return Hashes.combine(
                Hashes.combine(Hashes.narrow(project.compiled().project().seed()), id), plays++);
    }

    PlaybackSimulator begin(InstanceSettings settings, double delay) {
        PlaybackSimulator simulator = idle.isEmpty() ? project.newSimulator(contents) : idle.removeLast();
        simulator.begin(id, settings, delay);
        return simulator;
    }

    void release(PlaybackSimulator simulator) {
        simulator.clear();
        idle.add(simulator);
    }
}
