package mote.cli;

import java.util.ArrayList;
import java.util.List;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;

/**
 * Keeps instances of an effect playing as a busy game would: each moves, has its own seed, and is replaced when it
 * ends.
 */
final class InstanceGrid {
    /** In metres. */
    private static final float SPACING = 3;

    private static final double RADIANS_PER_STEP = 0.03;

    private final Simulation simulation;
    private final int effect;
    private final int count;
    private final int columns;
    private final int startSteps;
    private final List<EffectInstance> instances;
    private long seed;

    /** The simulation's instances are its first. The others start over some steps, so that they do not end together. */
    InstanceGrid(Simulation simulation, int effect, int count, int startSteps) {
        this.simulation = simulation;
        this.effect = effect;
        this.count = count;
        this.startSteps = Math.max(startSteps, 1);
        columns = (int) Math.ceil(Math.sqrt(count));
        instances = new ArrayList<>(simulation.playing());
    }

    void step() {
        long due = Math.min(count, count * (simulation.steps() + 1) / startSteps);
        while (instances.size() < due) {
            instances.add(play());
        }
        float sway = (float) Math.sin((double) simulation.steps() * RADIANS_PER_STEP);
        for (int i = 0; i < instances.size(); i++) {
            if (instances.get(i).isFinished()) {
                instances.set(i, play());
            }
            int row = i / columns;
            instances
                    .get(i)
                    .settings
                    .destination
                    .moveTo((float) (i % columns) * SPACING + sway, 0, (float) -row * SPACING);
        }
        simulation.step();
    }

    private EffectInstance play() {
        EffectInstance instance = simulation.play(effect, 0);
        instance.setSeed(++seed);
        return instance;
    }
}
