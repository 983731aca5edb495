package mote.simulation.dialect.mote;

import java.util.stream.Stream;
import mote.simulation.particle.WorkerPool;

/**
 * The working memory that stepping {@code mote} emitters needs. It keeps nothing between steps, so all playbacks of a
 * simulation share one.
 */
public final class MoteWorkspace {
    /** One for each worker thread. */
    final ParticleUpdater[] updaters;

    /** These two derive visual attributes, which may be asked for while the others are in use. */
    final ParticleUpdater visualsUpdater = new ParticleUpdater();

    final SeededSpawnContext spawnReplay = new SeededSpawnContext();

    final ModuleSpaceView neighborView = new ModuleSpaceView();
    final SpawnSchedule schedule = new SpawnSchedule();
    final TriggerDispatcher triggerDispatcher = new TriggerDispatcher();
    final CpuSpawner cpuSpawner;
    final GpuSpawnRecorder gpuSpawnRecorder = new GpuSpawnRecorder();

    public MoteWorkspace(WorkerPool workers) {
        updaters = Stream.generate(ParticleUpdater::new).limit(workers.size()).toArray(ParticleUpdater[]::new);
        cpuSpawner = new CpuSpawner(updaters[0], triggerDispatcher);
    }
}
