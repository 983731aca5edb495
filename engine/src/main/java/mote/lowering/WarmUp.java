package mote.lowering;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mote.asset.Assets;
import mote.generator.Linear;
import mote.lowering.fit.Dose;
import mote.lowering.study.Subject;
import mote.lowering.study.Vectors;
import mote.particle.Crew;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Emitter;
import mote.project.Project;
import mote.project.Render;
import mote.simulation.Simulation;

/**
 * Confetti sizes its mesh buffer by the first frame that has any meshes, and crashes if a later one has more. So an
 * effect opens with more unseen meshes than it will ever show, and these die off faster than its own are born.
 *
 * @param peak the most meshes that an effect was seen to have
 * @param rise the most that they grew by in one step, after the first
 * @param seconds until its last mesh had gone; infinite if that was not seen
 */
record WarmUp(int peak, int rise, double seconds) {
    /** The most that a frame takes, and so that may pass before the first is drawn. */
    private static final int STEPS_IN_A_FRAME = 8;

    /** Bounds on the playing that finds the peak. */
    private static final int MOST_STEPS = 1800;

    private static final long MOST_PARTICLE_STEPS = 10_000_000;

    static boolean isMesh(Emitter emitter) {
        return emitter.renderConfiguration() instanceof Render.Mesh;
    }

    /** Plays an effect of a lowered project. */
    static WarmUp of(Project excerpt, Asset<Effect> effect) {
        Set<Integer> meshes = excerpt.assets().particleEmitterDescriptors().stream()
                .filter(emitter -> isMesh(emitter.value()))
                .map(Asset::id)
                .collect(Collectors.toSet());
        Simulation simulation = new Simulation(excerpt, Assets.NONE, Crew.SOLO);
        simulation.play(effect.id(), 0);
        int lastStart = Dose.stepsIn(effect.value().emitterSpawnContexts().stream()
                .mapToDouble(launch -> launch.timeRange().spawnTime())
                .reduce(0, Math::max));
        int peak = 0;
        int rise = 0;
        int before = Integer.MAX_VALUE;
        for (long work = 0;
                simulation.steps() < Math.min(lastStart, 20 * MOST_STEPS) + MOST_STEPS
                        && work < MOST_PARTICLE_STEPS
                        && !simulation.isFinished();
                work += simulation.particleCount()) {
            simulation.step();
            int now = simulation.particlesByEmitter().entrySet().stream()
                    .filter(entry -> meshes.contains(entry.getKey()))
                    .mapToInt(Map.Entry::getValue)
                    .sum();
            peak = Math.max(peak, now);
            rise = Math.max(rise, now - before);
            before = now;
        }
        return new WarmUp(
                peak, rise, simulation.isFinished() ? simulation.steps() * Subject.STEP : Double.POSITIVE_INFINITY);
    }

    /** The unseen meshes for an effect, which leave room for so many. */
    Emitter emitter(Relays relays, Render mesh, int room) {
        int deaths = withMargin(rise);
        int count = withMargin(room) + STEPS_IN_A_FRAME * deaths;
        float longest = Vectors.rounded((double) count / deaths * Subject.STEP);
        return relays.unseen(count, new Linear<>((float) (Subject.STEP / 100), longest), mesh, 0);
    }

    /** A game will roll other random numbers. */
    private static int withMargin(int seen) {
        return 2 * seen + 8;
    }
}
