package mote.api.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import mote.base.cache.TableCache;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.RunningProject;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;

/** Plays and fills a system's effects in a simulation of its own, so that the JVM compiles the code that they need. */
final class JitWarmUp {
    /** Each effect is played this many times at once, so that sorting and batching run too. */
    private static final int COPIES = 8;

    /** An instance is stopped after this many seconds, so that its outro runs too. */
    private static final double STOP_TIME = 3;

    private static final int BUDGET_DIVISOR = 8;

    private JitWarmUp() {}

    static void run(Simulation original, double seconds) {
        long start = System.nanoTime();
        RunningProject main = original.main();
        Simulation simulation = new Simulation(
                main.source(), main.assets(), WorkerPool.SINGLE_THREADED, new TableCache(), original.capabilities());
        original.projects().stream().skip(1).forEach(project -> simulation.add(project.source(), project.assets()));
        simulation.divideBudgets(BUDGET_DIVISOR);
        simulation.keepPreviousStep();
        ElementListBuilder builder = new ElementListBuilder(simulation);
        ElementList elements = new ElementList();
        Iterator<Runnable> starts = Collections.emptyIterator();
        while ((double) (System.nanoTime() - start) < seconds * 1e9) {
            starts = starts.hasNext() || !simulation.isFinished()
                    ? starts
                    : startsOf(simulation).iterator();
            if (starts.hasNext()) {
                starts.next().run();
            }
            simulation.playing().forEach(JitWarmUp::control);
            simulation.step();
            builder.fill(elements, Viewpoint.CONFETTI, emitter -> true);
        }
    }

    /**
     * The JVM leaves out the branches that it has not seen, and compiles again when it meets one. So some instances
     * move and some stand, and some are drawn between steps and some not.
     */
    private static void control(EffectInstance instance) {
        long serial = instance.settings.serial;
        instance.speed = serial % 2 == 0 ? 1 : 1.1;
        instance.settings.destination.moveTo(serial % 5 == 0 ? 1 : (float) instance.time(), 0, (float) (serial % 7));
        if (instance.time() > STOP_TIME && !instance.isStopped()) {
            instance.stop();
        }
    }

    private static List<Runnable> startsOf(Simulation simulation) {
        List<Runnable> starts = new ArrayList<>();
        for (int copy = 0; copy < COPIES; copy++) {
            for (RunningProject project : simulation.projects()) {
                for (Asset<Effect> effect : project.source().assets().particleEffectDescriptors()) {
                    starts.add(() -> simulation.play(project, effect.id(), 0));
                }
            }
        }
        return starts;
    }
}
