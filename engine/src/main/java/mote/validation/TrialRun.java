package mote.validation;

import java.util.Collection;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.model.project.Asset;
import mote.model.project.AssetGraph;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.module.neighbor.Neighbors;
import mote.simulation.Simulation;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.WorkerPool;

/**
 * Plays each effect alone and watches for problems. One that would appear only after the trial run ends is not found.
 */
final class TrialRun {
    private static final float MAX_SECONDS = 600;
    /** In particle-steps, shared among the effects: a second or two of work. */
    private static final long WORK_BUDGET = 40_000_000;

    private static final int STEP_OVERHEAD = 200;
    private static final int PAIRS_PER_PARTICLE_STEP = 8;

    private final ValidationContext context;

    TrialRun(ValidationContext context) {
        this.context = context;
    }

    void run() {
        Collection<Asset<Effect>> effects =
                Asset.byId(context.library.particleEffectDescriptors()).values();
        NanDetector nans = new NanDetector(context);
        AssetGraph graph = new AssetGraph(context.root);
        for (Asset<Effect> effect : effects) {
            JsonPath at = context.node(AssetLibrary.EFFECTS, effect.id()).address();
            Simulation simulation =
                    new Simulation(graph.excerpt(effect.id()), context.assets, WorkerPool.SINGLE_THREADED);
            ConfettiMemoryEstimator memory = new ConfettiMemoryEstimator(context, simulation);
            simulation.play(effect.id(), 0);
            long budget = WORK_BUDGET / effects.size();
            while (budget > 0
                    && simulation.time() < MAX_SECONDS
                    && !simulation.isFinished()
                    && simulation.warnings().isEmpty()) {
                simulation.step();
                nans.observe(simulation);
                memory.observe();
                budget -= costOfStep(simulation);
            }
            memory.report();
            for (String warning : simulation.warnings()) {
                context.report(
                        Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                        at,
                        warning
                                + ", where Confetti would go on until time or memory ran out; lower a rate, a count or"
                                + " a trigger's depth");
            }
        }
    }

    private static long costOfStep(Simulation simulation) {
        long cost = STEP_OVERHEAD
                + (long) simulation.particleCount()
                + simulation.pathPointCount()
                + 4L * simulation.emitterCount();
        for (ParticlePool pool : simulation.contents().pools()) {
            CompiledEmitter emitter = pool.size() == 0
                    ? null
                    : pool.emitterOf(
                            pool.blocks().getFirst(), pool.blocks().getFirst().start());
            if (emitter != null && emitter.ribbon() != null) {
                cost += (long) pool.size() * pool.size() / PAIRS_PER_PARTICLE_STEP;
            }
            if (emitter != null && emitter.movement().neighborRadius() > 0) {
                cost += (long) pool.size() * Neighbors.MAX_COUNT;
            }
        }
        return cost;
    }
}
