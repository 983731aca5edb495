package mote.lowering;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mote.asset.Assets;
import mote.lowering.fit.Dose;
import mote.particle.Crew;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Emitter;
import mote.project.Excerpts;
import mote.project.Project;
import mote.project.Render;
import mote.schema.Schema;
import mote.simulation.Simulation;

/**
 * Confetti sizes its mesh buffer by the first frame that has any meshes, and crashes if a later one has more. So an
 * effect opens with more unseen meshes than it will ever show, and its own wait until those are gone.
 */
final class WarmUp {
    /** Seconds: longer than the eight steps that a frame can take. */
    static final double SECONDS = 0.15;
    /** Until its particles are gone, whichever way the clock rounds. */
    static final int STEPS = 11;
    /** Bounds on the playing that finds the peak. */
    private static final int MOST_STEPS = 1800;

    private static final long MOST_PARTICLE_STEPS = 10_000_000;

    private WarmUp() {}

    static boolean isMesh(Emitter emitter) {
        return emitter.renderConfiguration() instanceof Render.Mesh;
    }

    /** Twice the most meshes that any effect was seen to have, as a game will roll other random numbers. */
    static int count(Schema schema, Project lowered) {
        Excerpts excerpts = new Excerpts(schema.root(lowered));
        Set<Integer> meshes = lowered.assets().particleEmitterDescriptors().stream()
                .filter(emitter -> isMesh(emitter.value()))
                .map(Asset::id)
                .collect(Collectors.toSet());
        int peak = 0;
        for (Asset<Effect> effect : lowered.assets().particleEffectDescriptors()) {
            Simulation simulation = new Simulation(excerpts.ofEffect(effect.id()), Assets.NONE, Crew.SOLO);
            simulation.play(effect.id(), 0);
            int lastStart = Dose.stepsIn(effect.value().emitterSpawnContexts().stream()
                    .mapToDouble(launch -> launch.timeRange().spawnTime())
                    .reduce(0, Math::max));
            for (long work = 0;
                    simulation.steps() < Math.min(lastStart, 20 * MOST_STEPS) + MOST_STEPS
                            && work < MOST_PARTICLE_STEPS
                            && !simulation.isFinished();
                    work += simulation.particleCount()) {
                simulation.step();
                peak = Math.max(
                        peak,
                        simulation.particlesByEmitter().entrySet().stream()
                                .filter(entry -> meshes.contains(entry.getKey()))
                                .mapToInt(Map.Entry::getValue)
                                .sum());
            }
        }
        return 2 * peak + 8;
    }
}
