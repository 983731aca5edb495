package mote.simulation.particle;

import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.kernel.glsl.EmitterShader;
import mote.model.project.Project;
import mote.simulation.compile.ParameterValues;

/** What the emitters that step together share: their clocks and their parameters. */
public final class SimulationContext implements EmitterShader.Providers, SimulationState {
    public final SystemContext system;
    public final Clock.Exact clock;
    public final Clock.Summed confettiClock;

    /** Whether {@code mote} particles are kept at z = 0. */
    public final boolean planar;

    /** How often each launch of the project has been started, by its index. */
    public final long[] starts;

    public ParameterValues parameters;

    /** While prewarming, how many steps before the present the current one is; otherwise 0. */
    public long prewarmLag;

    private final double baseStep;
    private final int seed;
    private int interval = 1;
    private float step;
    private long steps;

    public SimulationContext(SystemContext system, Project project, ParameterValues parameters, long[] starts) {
        this.system = system;
        this.parameters = parameters;
        this.starts = starts;
        planar = project.plane() != null;
        baseStep = project.exactStep();
        step = project.step();
        clock = new Clock.Exact(baseStep);
        confettiClock = new Clock.Summed(step);
        seed = Hashes.narrow(project.seed());
    }

    /** Sets the clocks back to 0. */
    public void reset() {
        steps = 0;
        clock.reset();
        confettiClock.reset();
    }

    /** Begins a step that is as long as some of the project's own. */
    public void tick(int stepInterval) {
        interval = stepInterval;
        step = (float) exactStep();
        steps++;
        clock.tick(stepInterval);
        confettiClock.tick();
    }

    /** Returns how many steps have been taken, of whatever length. */
    public long steps() {
        return steps;
    }

    /** Returns the length of the current step in seconds. */
    public float step() {
        return step;
    }

    /** Returns the same as a double, for sums that must not drift. */
    public double exactStep() {
        return interval * baseStep;
    }

    /** Returns how many of the project's own steps the current one stands for. */
    public int stepInterval() {
        return interval;
    }

    /** Returns the length of one of the project's own steps in seconds. */
    public double baseStep() {
        return baseStep;
    }

    /** Returns {@link #prewarmLag} in seconds. */
    public float prewarmLagSeconds() {
        return (float) prewarmLag * step;
    }

    @Override
    public float parameter(int handle, int component) {
        return parameters.value(handle, component);
    }

    int seed() {
        return seed;
    }
}
