package mote.simulation.dialect.mote;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.model.collision.Collider;
import mote.model.project.Emitter;
import mote.model.project.SimulationMode;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.GpuProgram;
import mote.simulation.compile.ModuleSpace;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.particle.BlockAllocator;
import mote.simulation.particle.CountLimit;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.ModuleSpaces;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.PlaybackMotion;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.Transform;
import mote.simulation.path.ContinuousTrail;
import mote.simulation.path.Polyline;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/** One emitter's particles in one playback, in spawn order, with their trails and ribbons. */
public final class ParticleStore implements SimulationState {
    final MoteWorld world;
    final SimulationContext context;
    /** The index of the socket that its emitters follow, or −1 for the effect, and the motion of that. */
    final int socket;

    final PlaybackMotion motion;

    final ParticlePool pool;

    /** That of the same store in each world of its group. Its pool uses it for as long as it is small. */
    final BlockAllocator allocator;

    /** Null if its emitter has neither. */
    final @Nullable StoreTrailsAndRibbons paths;

    final StoreVisuals visuals;
    final StoreInstances instances = new StoreInstances();
    /** Null unless its emitter asks for the GPU. */
    private final @Nullable FallbackThinning thinning;

    /** The spaces of all its particles' modules; null if each emitter instance has its own. */
    final @Nullable ModuleSpaces sharedSpaces;

    /** Null if its particles are on the CPU, in the pool. */
    @Nullable
    GpuSpawnLog spawnLog;

    /**
     * Its place in the order of a step. Parents come first, so that an emitter which follows a particle finds it
     * already moved. In a cycle one has to come first, and lags by a step.
     */
    int rank;

    CompiledEmitter emitter;
    int nextId;

    /** Whether it has neither emitter instances nor paths, so that a step has nothing to do. */
    private boolean isIdle = true;

    /** Whether its dormant instances have been told that their playback has stopped. */
    boolean sawStop;

    /** Whether one of its instances has been stopped since the last step. */
    boolean hasNewStop;

    /**
     * Whether any of its emitter instances, since it was cleared, has been turned or scaled, and whether any has been a
     * sub-emitter. Otherwise drawing need not look at them.
     */
    boolean hasTurnedEmitter;

    boolean hasSubEmitter;

    private final Object bufferKey;
    private @Nullable GpuSpaceTable gpuSpaces;
    private final boolean isLocal;

    /** The sum of its instances' estimated capacities. */
    private long estimatedCapacity;

    /** Null until a force between its particles needs it. */
    private @Nullable StoreNeighbors neighbors;

    /** Stores with equal buffer keys take over each other's buffers on the GPU. */
    ParticleStore(CompiledEmitter emitter, int socket, MoteWorld world, BlockAllocator allocator, Object bufferKey) {
        this.socket = socket;
        motion = socket < 0 ? world.playback.motion : world.playback.socketMotions.get(socket);
        this.emitter = emitter;
        this.world = world;
        this.allocator = allocator;
        this.bufferKey = bufferKey;
        context = world.context;
        isLocal = emitter.source().space() == Emitter.Space.LOCAL;
        if (isLocal) {
            sharedSpaces = emitter.isTiedToWorld() ? null : ModuleSpaces.IDENTITY;
        } else {
            sharedSpaces = world.contents.hasNestedEffects() ? null : motion.spaces;
        }
        visuals = new StoreVisuals(this, emitter);
        // Its ids are above every id that Confetti's counter gives, and are unaffected by edits to other emitters.
        pool = new ParticlePool(world.instances, (Integer.toUnsignedLong(emitter.id()) + 1) << 32, visuals.cache);
        paths = emitter.ribbon() == null && emitter.source().trailConfiguration() == null
                ? null
                : new StoreTrailsAndRibbons(emitter, pool, world.instances, context);
        if (emitter.canShareColumns()) {
            pool.useAllocator(allocator);
        }
        thinning = emitter.gpuProgram().requestedMode() == SimulationMode.CPU ? null : new FallbackThinning();
        addColumns();
        visuals.storeAsNeeded();
        spawnLog = newSpawnLog();
    }

    public CompiledEmitter emitter() {
        return emitter;
    }

    public EffectPlayback playback() {
        return world.playback;
    }

    /** Returns the motion of what carries its emitters: their effect, or a socket. */
    public PlaybackMotion motion() {
        return motion;
    }

    public SimulationContext context() {
        return context;
    }

    public ParticlePool pool() {
        return pool;
    }

    /** Returns a sum that {@linkplain Prefetch prefetches} the way to its first block. */
    public float prefetch() {
        return pool.size() == 0 ? 0 : (float) pool.blocks().getFirst().sortKey();
    }

    public boolean isOnGpu() {
        return spawnLog != null;
    }

    /** Returns how many to spawn of some particles that are a number of seconds apart, within the fall-back budget. */
    long thin(long count, double spacing, EmitterInstance instance) {
        return thinning != null && spawnLog == null && context.system.fallbackBudget < Integer.MAX_VALUE
                ? thinning.apply(count, spacing, instance)
                : count;
    }

    /** Returns how much larger its sprites are drawn, to make up for those that the fall-back budget has left out. */
    public float spriteScale() {
        return thinning == null ? 1 : thinning.spriteScale();
    }

    public Optional<GpuSpawnLog> spawnLog() {
        return Optional.ofNullable(spawnLog);
    }

    /** Returns the table from which shaders work out the spaces of its modules. Do not change it. */
    public float[] gpuSpaces() {
        gpuSpaces = gpuSpaces == null ? new GpuSpaceTable() : gpuSpaces;
        return gpuSpaces.of(this);
    }

    public List<ContinuousTrail> trails() {
        return paths == null ? List.of() : paths.trails();
    }

    public List<? extends Polyline> ribbons() {
        return paths == null ? List.of() : paths.ribbons();
    }

    /** Whether it has neither particles nor paths. */
    public boolean isEmpty() {
        return isIdle
                || (pool.size() == 0
                        && (spawnLog == null || spawnLog.size() == 0)
                        && trails().isEmpty()
                        && ribbons().isEmpty());
    }

    /** Whether its particles are not to be shown. A dropped emitter soon has none, unless they last until a stop. */
    public boolean isHidden() {
        return isDropped() && emitter.lastsUntilStopped();
    }

    /** Whether its playback's detail level leaves it out. */
    boolean isDropped() {
        Integer maxLevel = emitter.source().maxDetailLevel();
        return maxLevel != null && Integer.compareUnsigned(playback().detailLevel, maxLevel) > 0;
    }

    /** Returns the maximum number of live particles at present. */
    public long capacity() {
        Integer given = emitter.source().capacity();
        return given == null ? estimatedCapacity : Integer.toUnsignedLong(given);
    }

    /** Returns how many more particles fit. One on the GPU counts until the longest lifetime has passed. */
    long room() {
        return capacity() - (spawnLog == null ? pool.size() : spawnLog.size());
    }

    public boolean isLocal() {
        return isLocal;
    }

    /** Returns the scale that a particle's emitter instance gives its particles. */
    public float scaleOf(ParticleBlock block, int index) {
        return instanceOf(block, index).particleScale();
    }

    /** Returns the transform of the effect, perhaps a nested one, that a particle belongs to. */
    public Transform effectTransformOf(ParticleBlock block, int index) {
        return instanceOf(block, index).effectTransform();
    }

    /** Loads a particle outside its emitter's space, whatever space it is simulated in. */
    public void load(ParticleBlock block, int index, SingleParticle particle) {
        load(block, index, 0, particle);
    }

    /** Loads a particle as it was a fraction of a step ago, if the pool keeps its previous step. */
    public void load(ParticleBlock block, int index, float lagFraction, SingleParticle particle) {
        particle.load(block, index);
        if (lagFraction > 0 && block.keepsPrevious()) {
            block.interpolateBack(index, lagFraction, particle);
        }
        if (isLocal) {
            Transform interpolated = world.workspace().emitterTransform;
            instanceOf(block, index).motion().interpolateBack(lagFraction, interpolated);
            leaveEmitterSpace(interpolated, motion.transform, particle);
        }
    }

    /** Rotates and scales a local-space particle, whose shown position has been moved already. */
    void leaveEmitterSpace(Transform emitterTransform, Transform instanceTransform, SingleParticle particle) {
        Quaternions.rotate(emitterTransform.rotation, particle.velocity);
        Quaternions.rotate(emitterTransform.rotation, particle.travelVelocity);
        if (emitter.source().renderConfiguration().rotatesWithEmitter()) {
            Quaternions.prepend(emitterTransform.rotation, particle.rotation);
        } else if (rollsSprites()) {
            Quaternions.prepend(instanceTransform.rotation, particle.rotation);
        }
        for (int component = 0; component < 3; component++) {
            particle.scale[component] *= emitterTransform.scale;
            particle.velocity[component] *= emitterTransform.scale;
            particle.travelVelocity[component] *= emitterTransform.scale;
        }
    }

    /** In a 2D project, turning an instance turns its sprites on the screen too. */
    boolean rollsSprites() {
        return context.planar
                && motion.destination().rotation[2] != 0
                && emitter.source().renderConfiguration().facesCamera();
    }

    EmitterInstance instanceOf(ParticleBlock block, int index) {
        return world.instances.get(block.row()[index]);
    }

    void add(EmitterInstance instance) {
        estimatedCapacity += instance.estimatedCapacity;
        instance.ribbonLinker = paths == null ? null : paths.addRibbonLinker(emitter, instance.seed);
        hasSubEmitter |= instance.depth > 0;
        instances.active.add(instance);
        setIdle(false);
    }

    /** Releases the instances that have ended and have no particle left, and then updates the paths. */
    void endStep() {
        instances.endStep(this);
        if (paths != null) {
            paths.update(instances.active);
        }
        setIdle(instances.isEmpty() && (paths == null || paths.isEmpty()));
    }

    void endPrewarming() {
        for (int i = 0; i < instances.active.size(); i++) {
            instances.active.get(i).prewarming = false;
        }
    }

    boolean isIdle() {
        return isIdle;
    }

    private void setIdle(boolean idle) {
        if (idle != isIdle) {
            isIdle = idle;
            world.stores.onActivityChanged();
        }
    }

    /** Ends, after a stop, the particles that would otherwise keep their effect from finishing. */
    void removeEndlessParticles() {
        if (!hasNewStop) {
            return;
        }
        hasNewStop = false;
        for (int i = 0; i < pool.blocks().size(); i++) {
            ParticleAging.endEndlessLives(this, pool.blocks().get(i));
        }
        if (spawnLog != null
                && emitter.lastsUntilStopped()
                && instances.active.stream().allMatch(EmitterInstance::isEffectStopped)) {
            removeParticles();
        }
    }

    /** Makes it as new, and keeps its storage. */
    void clear() {
        removeParticles();
        if (paths != null) {
            paths.clear();
        }
        instances.clear(this);
        if (thinning != null) {
            thinning.clear();
        }
        setIdle(true);
        sawStop = false;
        hasTurnedEmitter = hasSubEmitter = false;
        nextId = 0;
        hasNewStop = false;
    }

    void addRequestedColumns() {
        if (context.system.keepsPreviousStep) {
            pool.require(OptionalColumn.PREVIOUS);
        }
        if (context.system.collisions != null && !emitter.colliders().isEmpty()) {
            pool.require(OptionalColumn.CONTACT);
        }
    }

    /** Switches to a recompiled project in which only numbers have changed. */
    @SuppressWarnings("ReferenceEquality") // What a change has not touched is the same object.
    void updateValues(CompiledProject changed) {
        CompiledEmitter next = changed.emitters().get(emitter.index());
        if (next != emitter) {
            emitter = next;
            visuals.storeAsNeeded();
            GpuProgram gpuProgram = emitter.gpuProgram();
            if (spawnLog != null && gpuProgram.shaderSource() != null) {
                spawnLog.updateValues(gpuProgram.shaderSource(), gpuProgram.lifetimes());
            }
            if (paths != null) {
                paths.updateValues(emitter);
            }
        }
        estimatedCapacity = 0;
        for (EmitterInstance instance : instances.all()) {
            instance.updateValues(changed.launches().get(instance.launch.index()));
            estimatedCapacity += instance.estimatedCapacity;
        }
    }

    /** Applies a matrix to what is in the world. Local-space particles only move with their emitters. */
    void transform(Matrix3fc matrix) {
        trails().forEach(path -> path.transform(matrix));
        ribbons().forEach(path -> path.transform(matrix));
        Map<EmitterInstance, float[]> moves = new HashMap<>();
        instances.all().forEach(instance -> moves.put(instance, instance.followParent(matrix)));
        for (ParticleBlock block : pool.blocks()) {
            for (int i = block.start(); isLocal && i < block.end(); i++) {
                block.moveShown(i, Objects.requireNonNull(moves.get(instanceOf(block, i))));
            }
            if (!isLocal) {
                block.transform(matrix);
            }
        }
    }

    /** The first call is always made by a single thread: when spawning, or as a step begins. */
    StoreNeighbors neighbors() {
        if (neighbors == null) {
            neighbors = new StoreNeighbors(this);
        }
        return neighbors;
    }

    /** The targets of local-space particles move with their emitter, whoever has set them. */
    ModuleSpace.Kind kindOf(ModuleSpace space) {
        return isLocal ? space.kind() : space.with(context.parameters);
    }

    private void addColumns() {
        pool.prepareFor(emitter);
        pool.require(OptionalColumn.SEED);
        pool.require(OptionalColumn.AGE);
        if (isLocal) {
            pool.require(OptionalColumn.SHOWN);
        }
        if (emitter.source().holdUntilStopped() != null) {
            pool.require(OptionalColumn.HELD);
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
    }

    private @Nullable GpuSpawnLog newSpawnLog() {
        return emitter.gpuProgram()
                .newSpawnLog(context.system.capabilities(), bufferKey, context.baseStep(), (row, count) -> {
                    world.instances.get(row).addParticles(-count);
                    context.system.gpuParticles.release(count);
                });
    }

    private void removeParticles() {
        CountLimit limit = spawnLog == null ? context.system.particles : context.system.gpuParticles;
        List<EmitterInstance> all = instances.all();
        for (int i = 0; i < all.size(); i++) {
            limit.release(all.get(i).particles());
            all.get(i).addParticles(-all.get(i).particles());
        }
        pool.clear();
        visuals.invalidate();
        if (neighbors != null) {
            neighbors.solver.clear(0);
        }
        spawnLog = spawnLog == null ? null : newSpawnLog();
    }

    void release(EmitterInstance instance) {
        estimatedCapacity -= instance.estimatedCapacity;
        if (instance.ribbonLinker != null) {
            instance.ribbonLinker.endEmitter();
        }
        playback().release();
        world.instances.release(instance);
        context.system.emitters.release(1);
    }
}
