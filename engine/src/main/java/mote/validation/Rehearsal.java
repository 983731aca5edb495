package mote.validation;

import java.util.Collection;
import mote.compile.CompiledEmitter;
import mote.crowd.Neighbours;
import mote.json.Address;
import mote.particle.Crew;
import mote.particle.Pool;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.AssetGraph;
import mote.project.Effect;
import mote.project.Library;
import mote.simulation.Simulation;

/** Plays each effect alone and watches it. A fault that would come only after the rehearsal's end is not found. */
final class Rehearsal {
    private static final float LONGEST_SECONDS = 600;
    /** In particle-steps, shared among the effects: a second or two of work. */
    private static final long EFFORT = 40_000_000;

    private static final int STEP_OVERHEAD = 200;
    private static final int PAIRS_PER_PARTICLE_STEP = 8;

    private final Inspection inspection;

    Rehearsal(Inspection inspection) {
        this.inspection = inspection;
    }

    void run() {
        Collection<Asset<Effect>> effects =
                Asset.byId(inspection.library.particleEffectDescriptors()).values();
        NanWatch nans = new NanWatch(inspection);
        AssetGraph graph = new AssetGraph(inspection.root);
        for (Asset<Effect> effect : effects) {
            Address at = inspection.node(Library.EFFECTS, effect.id()).address();
            Simulation simulation = new Simulation(graph.excerpt(effect.id()), inspection.assets, Crew.SOLO);
            StorageWatch storage = new StorageWatch(inspection, simulation);
            simulation.play(effect.id(), 0);
            long effort = EFFORT / effects.size();
            while (effort > 0
                    && simulation.time() < LONGEST_SECONDS
                    && !simulation.isFinished()
                    && simulation.warnings().isEmpty()) {
                simulation.step();
                nans.observe(simulation);
                storage.observe();
                effort -= costOfStep(simulation);
            }
            storage.conclude();
            for (String warning : simulation.warnings()) {
                inspection.report(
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
        for (Pool pool : simulation.pools()) {
            CompiledEmitter emitter =
                    pool.size() == 0 ? null : pool.emitterOf(pool.blocks().getFirst(), 0);
            if (emitter != null && emitter.linking() != null) {
                cost += (long) pool.size() * pool.size() / PAIRS_PER_PARTICLE_STEP;
            }
            if (emitter != null && emitter.movement().reach() > 0) {
                cost += (long) pool.size() * Neighbours.MOST;
            }
        }
        return cost;
    }
}
