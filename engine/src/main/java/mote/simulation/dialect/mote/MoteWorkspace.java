package mote.simulation.dialect.mote;

import java.util.List;
import java.util.stream.Stream;
import mote.simulation.particle.DerivedAttributeCache;
import mote.simulation.particle.Transform;
import mote.simulation.particle.WorkerPool;

/**
 * The working memory that stepping {@code mote} emitters needs. It keeps nothing between steps, so all playbacks that a
 * thread steps share one.
 */
public final class MoteWorkspace {
    final ParticleUpdater updater = new ParticleUpdater();

    /** These two derive visual attributes, which may be asked for while the others are in use. */
    final ParticleUpdater visualsUpdater = new ParticleUpdater();

    final SeededSpawnContext spawnReplay = new SeededSpawnContext();
    final DerivedAttributeCache.Columns derivedColumns = new DerivedAttributeCache.Columns();

    final ModuleSpaceView neighborView = new ModuleSpaceView();
    final SpawnSchedule schedule = new SpawnSchedule();
    final TriggerDispatcher triggerDispatcher = new TriggerDispatcher();
    final CpuSpawner cpuSpawner = new CpuSpawner(updater, triggerDispatcher);
    final GpuSpawnRecorder gpuSpawnRecorder = new GpuSpawnRecorder();

    final Transform emitterTransform = new Transform();

    private MoteWorkspace() {}

    /** Returns one for each worker. */
    public static List<MoteWorkspace> forEach(WorkerPool workers) {
        return Stream.generate(MoteWorkspace::new).limit(workers.size()).toList();
    }
}
