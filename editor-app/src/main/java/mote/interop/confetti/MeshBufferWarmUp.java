package mote.interop.confetti;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.SourceEmitter;
import mote.interop.confetti.fit.EmissionFit;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.module.generator.Linear;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;

/**
 * Confetti sizes its mesh buffer by the first frame that has any meshes, and crashes if a later one has more. So an
 * effect opens with more unseen meshes than it will ever show, and these die off faster than its own are born.
 *
 * @param peak the most meshes that an effect was seen to have
 * @param rise the most that they grew by in one step, after the first
 * @param seconds until its last mesh had gone; infinite if that was not seen
 */
record MeshBufferWarmUp(int peak, int rise, double seconds) {
    /** The most that a frame takes, and so that may pass before the first is drawn. */
    private static final int STEPS_IN_A_FRAME = 8;

    /** Bounds on the playing that finds the peak. */
    private static final int MAX_STEPS = 1800;

    private static final long MAX_PARTICLE_STEPS = 10_000_000;

    static boolean isMesh(Emitter emitter) {
        return emitter.renderConfiguration() instanceof RenderMode.Mesh;
    }

    /** Plays an effect of a lowered project. */
    static MeshBufferWarmUp of(Project excerpt, Asset<Effect> effect) {
        Set<Integer> meshes = excerpt.assets().particleEmitterDescriptors().stream()
                .filter(emitter -> isMesh(emitter.value()))
                .map(Asset::id)
                .collect(Collectors.toSet());
        Simulation simulation = new Simulation(excerpt, LoadedAssets.NONE, WorkerPool.SOLO);
        simulation.play(effect.id(), 0);
        int lastStart = EmissionFit.stepsIn(effect.value().emitterSpawnContexts().stream()
                .mapToDouble(launch -> launch.timeRange().spawnTime())
                .reduce(0, Math::max));
        int peak = 0;
        int rise = 0;
        int before = Integer.MAX_VALUE;
        for (long work = 0;
                simulation.steps() < Math.min(lastStart, 20 * MAX_STEPS) + MAX_STEPS
                        && work < MAX_PARTICLE_STEPS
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
        return new MeshBufferWarmUp(
                peak,
                rise,
                simulation.isFinished() ? simulation.steps() * SourceEmitter.STEP : Double.POSITIVE_INFINITY);
    }

    /** The unseen meshes for an effect, which leave room for so many. */
    Emitter emitter(LaunchTimingWriter timingWriter, RenderMode mesh, int room) {
        int deaths = withMargin(rise);
        int count = withMargin(room) + STEPS_IN_A_FRAME * deaths;
        float longest = JomlConversions.rounded((double) count / deaths * SourceEmitter.STEP);
        return timingWriter.unseen(count, new Linear<>((float) (SourceEmitter.STEP / 100), longest), mesh, 0);
    }

    /** A game will roll other random numbers. */
    private static int withMargin(int seen) {
        return 2 * seen + 8;
    }
}
