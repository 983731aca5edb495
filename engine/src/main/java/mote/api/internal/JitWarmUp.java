package mote.api.internal;

import java.util.List;
import mote.base.cache.TableCache;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.RunningProject;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;

/**
 * Plays and fills a system's effects in simulations of its own, so that the JVM compiles the code that they need.
 *
 * <p>The JVM leaves out the branches that it has not seen, and goes back to slow code when it meets one. So it plays in
 * rounds, each of which starts with no storage and many instances, as a game's level does.
 */
final class JitWarmUp {
    /** A round lasts this many frames, and starts instances in the first few of them. */
    private static final int FRAMES = 300;

    private static final int STARTING_FRAMES = 24;

    /** The first rounds start fewer, since the code is still slow. */
    private static final int MAX_STARTS_PER_FRAME = 8;

    /** An instance is stopped after this many seconds, so that its outro runs too. */
    private static final double STOP_TIME = 3;

    private static final int BUDGET_DIVISOR = 8;

    private final Simulation original;
    private final double seconds;
    private final long startTime = System.nanoTime();
    private final TableCache tables = new TableCache();
    private int started;

    private record Playable(RunningProject project, int effectId) {}

    JitWarmUp(Simulation original, double seconds) {
        this.original = original;
        this.seconds = seconds;
    }

    void run() {
        for (int starts = 1; hasTime(); starts = Math.min(2 * starts, MAX_STARTS_PER_FRAME)) {
            playRound(newSimulation(), starts);
        }
    }

    private boolean hasTime() {
        return (double) (System.nanoTime() - startTime) < seconds * 1e9;
    }

    private Simulation newSimulation() {
        RunningProject main = original.main();
        Simulation simulation = new Simulation(
                main.source(), main.assets(), WorkerPool.SINGLE_THREADED, tables, original.capabilities());
        original.projects().stream().skip(1).forEach(project -> simulation.add(project.source(), project.assets()));
        simulation.divideBudgets(BUDGET_DIVISOR);
        simulation.keepPreviousStep();
        return simulation;
    }

    private void playRound(Simulation simulation, int startsPerFrame) {
        List<Playable> effects = simulation.projects().stream()
                .flatMap(project -> project.source().assets().particleEffectDescriptors().stream()
                        .map(effect -> new Playable(project, effect.id())))
                .toList();
        ElementListBuilder builder = new ElementListBuilder(simulation);
        ElementList elements = new ElementList();
        for (int frame = 0; frame < FRAMES && hasTime(); frame++) {
            for (int i = 0; frame < STARTING_FRAMES && !effects.isEmpty() && i < startsPerFrame; i++) {
                // At least two of each, so that their blocks are batched.
                Playable effect = effects.get(started++ / 2 % effects.size());
                simulation.play(effect.project, effect.effectId, 0);
            }
            simulation.playing().forEach(JitWarmUp::control);
            simulation.step();
            builder.fill(elements, Viewpoint.CONFETTI, ElementListBuilder.ALL_EMITTERS);
        }
    }

    /** Some instances move and some stand, some are far from the origin, and some are drawn between steps. */
    private static void control(EffectInstance instance) {
        long serial = instance.settings.serial;
        instance.speed = serial % 4 < 2 ? 1 : 1.1;
        instance.settings.destination.moveTo(
                serial % 5 == 0 ? 1 : (float) instance.time(), 0, (float) (serial % 7 * 12));
        if (instance.time() > STOP_TIME && !instance.isStopped()) {
            instance.stop();
        }
    }
}
