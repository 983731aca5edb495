package mote.simulation;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEffect;
import mote.simulation.compile.EffectContents;
import mote.simulation.particle.InstanceSettings;

/** One effect of a running project, and the instances and simulators that finished ones have left for the next. */
final class RunningEffect implements SimulationState {
    final RunningProject project;
    final int id;
    final EffectContents contents;

    private final List<EffectInstance> idle = new ArrayList<>();
    private final List<PlaybackGroup> groups = new ArrayList<>();

    /** None before it has room. Taking the first that has keeps a crowd in few groups as it thins out. */
    private int firstWithRoom;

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

    /** Returns an instance that nothing refers to. Reset it before it is used. */
    EffectInstance takeInstance(Simulation simulation) {
        return idle.isEmpty() ? new EffectInstance(simulation, this) : idle.removeLast();
    }

    void release(EffectInstance instance) {
        instance.settings.handle = null;
        idle.add(instance);
    }

    PlaybackSimulator begin(InstanceSettings settings, double delay) {
        while (firstWithRoom < groups.size() && groups.get(firstWithRoom).isFull()) {
            firstWithRoom++;
        }
        if (firstWithRoom == groups.size()) {
            groups.add(new PlaybackGroup(this, groups.size()));
        }
        PlaybackSimulator simulator = groups.get(firstWithRoom).take();
        simulator.begin(settings, delay);
        return simulator;
    }

    void release(PlaybackSimulator simulator) {
        simulator.clear();
        simulator.group.release(simulator);
        firstWithRoom = Math.min(firstWithRoom, simulator.group.index);
    }
}
