package mote.interop.confetti;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.fit.EmissionFit;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.module.generator.SpreadOverBatch;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;

/**
 * Confetti sizes its mesh buffer by the first frame that has any meshes, and crashes if a later one has more. So an
 * effect starts with more invisible meshes than it will ever show, and these die faster than its own spawn.
 *
 * @param peak the most meshes that the effect had at once
 * @param rise the largest increase in one step, after the first
 * @param seconds until its last mesh died; infinite if the simulation ended first
 */
record MeshBufferWarmUp(int peak, int rise, double seconds) {
    /** The most steps that may run before the first frame is drawn. */
    private static final int MAX_STEPS_PER_FRAME = 8;

    /** Limits on the simulation that finds the peak. */
    private static final int MAX_STEPS = 1800;

    private static final long MAX_PARTICLE_STEPS = 10_000_000;

    static boolean isMesh(Emitter emitter) {
        return emitter.renderConfiguration() instanceof RenderMode.Mesh;
    }

    /** Measures an effect of a lowered project by simulating it. */
    static MeshBufferWarmUp of(Project excerpt, Asset<Effect> effect) {
        Set<Integer> meshes = excerpt.assets().particleEmitterDescriptors().stream()
                .filter(emitter -> isMesh(emitter.value()))
                .map(Asset::id)
                .collect(Collectors.toSet());
        Simulation simulation = new Simulation(excerpt, LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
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
            int now = simulation.contents().particlesByEmitter().entrySet().stream()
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
                simulation.isFinished() ? simulation.steps() * AuthoredEmitter.STEP : Double.POSITIVE_INFINITY);
    }

    /** The emitter of invisible meshes that reserves a capacity. */
    Emitter emitter(LaunchTimingWriter timingWriter, RenderMode mesh, int capacity) {
        int deaths = withMargin(rise);
        int count = withMargin(capacity) + MAX_STEPS_PER_FRAME * deaths;
        float longest = JomlConversions.rounded((double) count / deaths * AuthoredEmitter.STEP);
        return timingWriter.invisibleEmitter(
                count, new SpreadOverBatch<>((float) (AuthoredEmitter.STEP / 100), longest), mesh, 0);
    }

    /** A game will use other random numbers. */
    private static int withMargin(int recorded) {
        return 2 * recorded + 8;
    }
}
