package mote.simulation;

import java.util.ArrayList;
import java.util.List;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.ParameterValues;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.particle.SimulationContext;

/**
 * The {@code confetti} emitters of all of a project's instances. As in that runtime, they share pools, seeds and a
 * clock, so their playbacks take their steps together.
 */
final class SharedConfettiWorld implements SimulationState {
    final ConfettiWorld world;
    final StepTimer timer;

    private final SimulationContext context;
    private final List<PlaybackSimulator> members = new ArrayList<>();

    SharedConfettiWorld(CompiledProject compiled, SimulationContext context) {
        this.context = context;
        world = new ConfettiWorld(compiled, context);
        timer = new StepTimer(context.baseStep());
    }

    ConfettiWorld add(PlaybackSimulator member) {
        members.add(member);
        return world;
    }

    void remove(PlaybackSimulator member) {
        members.remove(member);
    }

    void updateValues(ParameterValues parameters) {
        context.parameters = parameters;
        world.updateValues(parameters.update());
    }

    void advance(double seconds, double speed) {
        for (int left = timer.addFrame(seconds, speed, 1) - 1; left >= 0; left--) {
            for (int i = 0; i < members.size(); i++) {
                members.get(i).beginStep(timer.frameFraction(left), 1);
            }
            context.tick(1);
            world.step();
            for (int i = 0; i < members.size(); i++) {
                members.get(i).mote.step(left <= 1);
            }
        }
    }
}
