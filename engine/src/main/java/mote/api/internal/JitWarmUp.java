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
    private static final int COPIES = 4;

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
            simulation.playing().stream()
                    .filter(instance -> instance.time() > STOP_TIME && !instance.isStopped())
                    .forEach(EffectInstance::stop);
            // A frame that ends between two steps, as a game's does.
            simulation.advance(main.source().exactStep(), 1.1);
            builder.fill(elements, Viewpoint.CONFETTI, emitter -> true);
        }
    }

    private static List<Runnable> startsOf(Simulation simulation) {
        List<Runnable> starts = new ArrayList<>();
        for (int copy = 0; copy < COPIES; copy++) {
            for (RunningProject project : simulation.projects()) {
                for (Asset<Effect> effect : project.source().assets().particleEffectDescriptors()) {
                    starts.add(() -> simulation
                            .play(project, effect.id(), 0)
                            .settings
                            .destination
                            .moveTo(1, 0, 0));
                }
            }
        }
        return starts;
    }
}
