package mote.simulation.dialect.mote;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.model.collision.Collider;
import mote.model.project.Emitter;
import mote.model.project.Force;
import mote.module.neighbor.NeighborSolver;
import mote.simulation.compile.AppliedForce;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.particle.DerivedAttributeCache;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import mote.simulation.path.ContinuousTrail;
import mote.simulation.path.Polyline;
import org.jspecify.annotations.Nullable;

/** One emitter's particles, in spawn order, with their trails and ribbons. */
public final class ParticleStore implements SimulationState {
    final ParticlePool pool;
    final List<EmitterInstance> running = new ArrayList<>();

    /** Null until a force between its particles needs it. */
    private @Nullable NeighborSolver neighborSolver;

    private final int threads;

    /** The index in the whole pool of each block's first particle. */
    int[] blockStarts = {};

    private final WorkerPool.Job neighborJob = (job, hand) -> neighborSolver().runJob(job, hand);
    final StoreTrailsAndRibbons paths;
    /** Null if its particles are on the CPU, in the pool. */
    final @Nullable GpuSpawnLog spawnLog;

    CompiledEmitter emitter;

    /** The sum of its instances' estimated capacities. */
    long estimatedCapacity;

    int nextId;

    private final EmitterTable<EmitterInstance> instances;

    private final ParticleUpdater updater;
    private final SeededSpawnContext spawnReplay;

    /** Null if the visual attributes are stored. */
    private @Nullable DerivedAttributeCache derivedCache;

    /** How many seconds before the present the derived attributes are computed for. */
    private float derivedLag;

    private boolean derivesBehaviors = true;
    private final float step;
    private final float[] rotation = new float[4];

    /** Stores with equal buffer keys take over each other's buffers on the GPU. */
    ParticleStore(
            CompiledEmitter emitter,
            SimulationContext context,
            EmitterTable<EmitterInstance> instances,
            Object bufferKey,
            ParticleUpdater updater,
            SeededSpawnContext spawnReplay,
            WorkerPool workers) {
        threads = workers.size();
        this.updater = updater;
        this.spawnReplay = spawnReplay;
        derivedCache = emitter.canDeriveVisuals() && !emitter.stepReadsVisuals()
                ? new DerivedAttributeCache(this::deriveVisuals)
                : null;
        this.emitter = emitter;
        spawnLog = emitter.gpuProgram()
                .newSpawnLog(context.capabilities, bufferKey, context.exactStep(), (row, count) -> {
                    instances.get(row).particles -= count;
                    context.gpuParticles.release(count);
                });
        this.instances = instances;
        step = context.step();
        // Its ids are above every id that Confetti's counter gives, and are unaffected by edits to other emitters.
        pool = new ParticlePool(instances, (Integer.toUnsignedLong(emitter.id()) + 1) << 32, derivedCache);
        pool.prepareFor(emitter);
        pool.require(OptionalColumn.SEED);
        pool.require(OptionalColumn.AGE);
        if (isLocal()) {
            pool.require(OptionalColumn.SHOWN);
        }
        if (emitter.colliders().stream()
                .anyMatch(collider -> collider.collider().response() == Collider.Response.STICK)) {
            pool.require(OptionalColumn.STUCK);
        }
        if (emitter.subEmitters().onCollision() != null) {
            pool.require(OptionalColumn.CONTACT);
        }
        if (emitter.subEmitters().periodic() != null) {
            pool.require(OptionalColumn.FIRINGS);
            pool.require(OptionalColumn.PREVIOUS);
        }
        paths = new StoreTrailsAndRibbons(emitter, pool, instances, context, workers);
    }

    public CompiledEmitter emitter() {
        return emitter;
    }

    public ParticlePool pool() {
        return pool;
    }

    public Optional<GpuSpawnLog> spawnLog() {
        return Optional.ofNullable(spawnLog);
    }

    /**
     * Returns each instance's position, scale and rotation a fraction of a step ago, by row. Unused and hidden rows are
     * zeros.
     */
    public FloatBuffer emitterTransforms(float lagFraction, Predicate<EffectInstance> isShown) {
        int rows = running.stream().mapToInt(instance -> instance.row + 1).max().orElse(0);
        FloatBuffer emitterTransforms = FloatBuffer.allocate(8 * rows);
        for (EmitterInstance emitterInstance : running) {
            if (!isShown.test(emitterInstance.effectInstance)) {
                continue;
            }
            emitterTransforms.position(8 * emitterInstance.row);
            for (int component = 0; component < 3; component++) {
                emitterTransforms.put(FloatMath.mix(
                        emitterInstance.animatedTransform.position[component],
                        emitterInstance.lastPosition[component],
                        lagFraction));
            }
            System.arraycopy(emitterInstance.animatedTransform.rotation, 0, rotation, 0, 4);
            Quaternions.approach(rotation, emitterInstance.lastRotation, lagFraction);
            emitterTransforms.put(emitterInstance.animatedTransform.scale).put(rotation);
        }
        return emitterTransforms.clear();
    }

    /** Returns the effect instances that it runs in. */
    public Stream<EffectInstance> effectInstances() {
        return running.stream().map(instance -> instance.effectInstance);
    }

    public List<ContinuousTrail> trails() {
        return paths.trails();
    }

    public List<? extends Polyline> ribbons() {
        return paths.ribbons();
    }

    /** Returns the maximum number of live particles at present. */
    public long capacity() {
        Integer given = emitter.source().capacity();
        return given == null ? estimatedCapacity : Integer.toUnsignedLong(given);
    }

    public boolean isLocal() {
        return emitter.source().space() == Emitter.Space.LOCAL;
    }

    /** Writes the rotation of a sprite's axis a fraction of a step ago, as {@link ParticleBlock#orientation} has it. */
    public void loadOrientation(ParticleBlock block, int index, float lagFraction, float[] out) {
        ColumnMath.get(block.orientation(), index, out);
        if (isLocal()) {
            EmitterInstance instance = instances.get(block.row()[index]);
            System.arraycopy(instance.animatedTransform.rotation, 0, rotation, 0, 4);
            Quaternions.approach(rotation, instance.lastRotation, lagFraction);
            for (int component = 0; component < 3; component++) {
                out[component] = Math.copySign(1, rotation[3]) * rotation[component];
            }
        }
    }

    /** Returns the scale that a particle's emitter instance gives its particles. */
    public float scaleOf(ParticleBlock block, int index) {
        return instances.get(block.row()[index]).particleScale();
    }

    /** Loads a particle in world space, whatever space it is simulated in. */
    public void load(ParticleBlock block, int index, SingleParticle particle) {
        load(block, index, 0, particle);
    }

    /** Loads a particle as it was a fraction of a step ago, if the pool keeps its previous step. */
    public void load(ParticleBlock block, int index, float lagFraction, SingleParticle particle) {
        particle.load(block, index);
        if (lagFraction > 0 && block.keepsPrevious()) {
            block.interpolateBack(index, lagFraction, particle);
        }
        if (isLocal()) {
            EmitterInstance instance = instances.get(block.row()[index]);
            System.arraycopy(instance.animatedTransform.rotation, 0, rotation, 0, 4);
            Quaternions.approach(rotation, instance.lastRotation, lagFraction);
            Quaternions.rotate(rotation, particle.velocity);
            Quaternions.rotate(rotation, particle.travelVelocity);
            if (emitter.source().renderConfiguration().rotatesWithEmitter()) {
                Quaternions.prepend(rotation, particle.rotation);
            }
            for (int component = 0; component < 3; component++) {
                particle.scale[component] *= instance.animatedTransform.scale;
                particle.velocity[component] *= instance.animatedTransform.scale;
                particle.travelVelocity[component] *= instance.animatedTransform.scale;
            }
        }
    }

    /** From now on, derives visual attributes as they were a fraction of a step ago. */
    public void setLag(float fraction) {
        derivedLag = fraction * step;
        invalidateDerived();
    }

    void invalidateDerived() {
        if (derivedCache != null) {
            derivedCache.invalidate();
        }
    }

    void claimDerived(ParticleBlock block) {
        if (derivedCache != null) {
            derivedCache.assignTo(block);
        }
    }

    /** From now on stores colours, sizes and rotations, because they can no longer be derived from seeds. */
    void storeVisuals() {
        if (derivedCache != null) {
            derivesBehaviors = false;
            pool.require(OptionalColumn.VISUALS);
            pool.prepareFor(emitter);
            derivedCache = null;
        }
    }

    /** Recomputes colours and sizes from the emitter's behaviours, without a step. */
    void refreshVisuals() {
        invalidateDerived();
        for (int i = 0; derivedCache == null && i < pool.blocks().size(); i++) {
            ParticleBlock block = pool.blocks().get(i);
            int firstNew = block.count();
            if (block.keepsPrevious()) {
                updater.refreshVisuals(this, block, step);
                block.savePreviousVisuals(0);
                while (firstNew > 0 && block.age()[firstNew - 1] <= step) {
                    firstNew--;
                }
            }
            updater.refreshVisuals(this, block, 0);
            block.savePreviousVisuals(firstNew);
        }
    }

    private void deriveVisuals(ParticleBlock block) {
        if (block.count() > 0) {
            spawnReplay.recomputeInitialVisuals(emitter, block);
            if (derivesBehaviors) {
                updater.refreshVisuals(this, block, derivedLag);
            }
        }
    }

    /** The first call is always made by a single thread: when spawning, or as a step begins. */
    NeighborSolver neighborSolver() {
        if (neighborSolver == null) {
            neighborSolver = new NeighborSolver(threads);
        }
        return neighborSolver;
    }

    /** Computes the forces between its particles, if there are any. */
    void solveNeighborForces(WorkerPool workers) {
        float radius = emitter.movement().neighborRadius();
        if (!(radius > 0)) {
            return;
        }
        neighborSolver().clear(pool.size());
        if (blockStarts.length < pool.blocks().size()) {
            blockStarts = new int[2 * pool.blocks().size()];
        }
        for (int i = 0, start = 0; i < pool.blocks().size(); i++) {
            ParticleBlock block = pool.blocks().get(i);
            neighborSolver().add(block.id(), block.position(), block.velocity(), block.count());
            blockStarts[i] = start;
            start += block.count();
        }
        for (int i = 0; i < emitter.movement().forces().size(); i++) {
            AppliedForce force = emitter.movement().forces().get(i);
            if (force.neighborForce() != null && force.mode() != Force.Mode.IMPULSE) {
                neighborSolver().request(force.neighborForce(), force.mode() == Force.Mode.ACCELERATION ? step : 1);
            }
        }
        workers.run(neighborSolver().sort(radius), neighborJob);
    }
}
