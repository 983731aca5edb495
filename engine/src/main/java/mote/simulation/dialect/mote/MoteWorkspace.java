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
    final WorldStepper stepper = new WorldStepper(this);
    final VisualsUpdater visualsUpdater = new VisualsUpdater();
    final ParticleUpdater updater = new ParticleUpdater(visualsUpdater);

    /** For visual attributes that are asked for while the stepper's batch is in use. */
    final BlockBatch visualsBatch = new BlockBatch();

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
