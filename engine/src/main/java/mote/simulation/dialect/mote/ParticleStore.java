package mote.simulation.dialect.mote;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
import mote.simulation.path.Polyline;
import org.jspecify.annotations.Nullable;

/** One emitter's particles, in spawn order, with their trails and ribbons. */
public final class ParticleStore implements SimulationState {
    final ParticlePool pool;
    final List<EmitterInstance> running = new ArrayList<>();

    /** Null until a force between its particles needs it. */
    private @Nullable NeighborSolver throng;

    private final int threads;

    /** The index in the whole pool of each block's first particle. */
    int[] blockStarts = {};

    private final WorkerPool.Job reckon = (job, hand) -> neighborSolver().work(job, hand);
    final StorePaths paths;
    /** Null if its particles are on the CPU, in the pool. */
    final @Nullable GpuSpawnLog swarm;

    CompiledEmitter emitter;

    /** The sum of its instances' estimated capacities. */
    long headroom;

    int nextId;

    private final EmitterTable<EmitterInstance> instances;

    private final ParticleUpdater updater;
    private final SeededSpawnContext memory;

    /** Null if the visual attributes are stored. */
    private @Nullable DerivedAttributeCache easel;

    /** How many seconds before the present the derived attributes are computed for. */
    private float easelLag;

    private boolean easelPaints = true;
    private final float step;
    private final float[] turn = new float[4];

    /** Stores with equal buffer keys take over each other's buffers on the GPU. */
    ParticleStore(
            CompiledEmitter emitter,
            SimulationContext context,
            EmitterTable<EmitterInstance> instances,
            Object seat,
            ParticleUpdater updater,
            SeededSpawnContext memory,
            WorkerPool workers) {
        threads = workers.size();
        this.updater = updater;
        this.memory = memory;
        easel = emitter.guiseFollowsFromSeed() && !emitter.guiseIsRead()
                ? new DerivedAttributeCache(this::paintOnEasel)
                : null;
        this.emitter = emitter;
        swarm = emitter.gpuProgram().newSwarm(context.capabilities, seat, context.exactStep(), (row, count) -> {
            instances.get(row).particles -= count;
            context.swarming.giveBack(count);
        });
        this.instances = instances;
        step = context.step();
        // Its ids are above every id that Confetti's counter gives, and are unaffected by edits to other emitters.
        pool = new ParticlePool(instances, (Integer.toUnsignedLong(emitter.id()) + 1) << 32, easel);
        pool.admit(emitter);
        pool.require(OptionalColumn.SEED);
        pool.require(OptionalColumn.AGE);
        if (isLocal()) {
            pool.require(OptionalColumn.SHOWN);
        }
        if (emitter.colliders().stream()
                .anyMatch(collider -> collider.collider().response() == Collider.Response.STICK)) {
            pool.require(OptionalColumn.STUCK);
        }
        if (emitter.children().onCollision() != null) {
            pool.require(OptionalColumn.CONTACT);
        }
        if (emitter.children().periodic() != null) {
            pool.require(OptionalColumn.FIRINGS);
        }
        paths = new StorePaths(emitter, pool, instances, context, workers);
    }

    public CompiledEmitter emitter() {
        return emitter;
    }

    public ParticlePool pool() {
        return pool;
    }

    public Optional<GpuSpawnLog> spawnLog() {
        return Optional.ofNullable(swarm);
    }

    /**
     * Returns each instance's position, scale and rotation a fraction of a step ago, by row. Unused and hidden rows are
     * zeros.
     */
    public FloatBuffer stances(float back) {
        int rows = running.stream().mapToInt(instance -> instance.row + 1).max().orElse(0);
        FloatBuffer stances = FloatBuffer.allocate(8 * rows);
        for (EmitterInstance emitterInstance : running) {
            if (!emitterInstance.effectInstance.visible) {
                continue;
            }
            stances.position(8 * emitterInstance.row);
            for (int component = 0; component < 3; component++) {
                stances.put(FloatMath.mix(
                        emitterInstance.animatedTransform.place[component],
                        emitterInstance.lastPlace[component],
                        back));
            }
            System.arraycopy(emitterInstance.animatedTransform.turn, 0, turn, 0, 4);
            Quaternions.approach(turn, emitterInstance.lastRotation, back);
            stances.put(emitterInstance.animatedTransform.size).put(turn);
        }
        return stances.clear();
    }

    /** Returns the effect instances that it runs in. */
    public Stream<EffectInstance> effectInstances() {
        return running.stream().map(instance -> instance.effectInstance);
    }

    public List<? extends Polyline> trails() {
        return paths.trails();
    }

    public List<? extends Polyline> ribbons() {
        return paths.ribbons();
    }

    /** Returns the maximum number of live particles at present. */
    public long capacity() {
        Integer given = emitter.source().capacity();
        return given == null ? headroom : Integer.toUnsignedLong(given);
    }

    public boolean isLocal() {
        return emitter.source().space() == Emitter.Space.LOCAL;
    }

    /** Loads a particle in world space, whatever space it is simulated in. */
    public void load(ParticleBlock block, int index, SingleParticle body) {
        load(block, index, 0, body);
    }

    /** Loads a particle as it was a fraction of a step ago, if the pool keeps its previous step. */
    public void load(ParticleBlock block, int index, float back, SingleParticle body) {
        body.load(block, index);
        if (back > 0 && block.keepsEarlier()) {
            block.rewind(index, back, body);
        }
        if (isLocal()) {
            EmitterInstance instance = instances.get(block.row()[index]);
            System.arraycopy(instance.animatedTransform.turn, 0, turn, 0, 4);
            Quaternions.approach(turn, instance.lastRotation, back);
            Quaternions.rotate(turn, body.velocity);
            if (emitter.source().renderConfiguration().turnsWithEmitter()) {
                Quaternions.prepend(turn, body.rotation);
            }
            for (int component = 0; component < 3; component++) {
                body.scale[component] *= instance.animatedTransform.size;
                body.velocity[component] *= instance.animatedTransform.size;
            }
        }
    }

    /** From now on, derives visual attributes as they were a fraction of a step ago. */
    public void lookBack(float share) {
        easelLag = share * step;
        wipeEasel();
    }

    void wipeEasel() {
        if (easel != null) {
            easel.wipe();
        }
    }

    void lendEasel(ParticleBlock block) {
        if (easel != null) {
            easel.lendTo(block);
        }
    }

    /** From now on stores colours, sizes and rotations, because they can no longer be derived from seeds. */
    void storeGuise() {
        if (easel != null) {
            easelPaints = false;
            pool.require(OptionalColumn.GUISE);
            pool.admit(emitter);
            easel = null;
        }
    }

    /** Recomputes colours and sizes from the emitter's behaviours, without a step. */
    void repaint() {
        wipeEasel();
        for (int i = 0; easel == null && i < pool.blocks().size(); i++) {
            ParticleBlock block = pool.blocks().get(i);
            int newborns = block.count();
            if (block.keepsEarlier()) {
                updater.repaint(this, block, step);
                block.keepEarlierLook(0);
                while (newborns > 0 && block.age()[newborns - 1] <= step) {
                    newborns--;
                }
            }
            updater.repaint(this, block, 0);
            block.keepEarlierLook(newborns);
        }
    }

    private void paintOnEasel(ParticleBlock block) {
        if (block.count() > 0) {
            memory.recall(emitter, block);
            if (easelPaints) {
                updater.repaint(this, block, easelLag);
            }
        }
    }

    /** The first call is always made by a single thread: when spawning, or as a step begins. */
    NeighborSolver neighborSolver() {
        if (throng == null) {
            throng = new NeighborSolver(threads);
        }
        return throng;
    }

    /** Computes the forces between its particles, if there are any. */
    void takeRoll(WorkerPool workers) {
        float reach = emitter.movement().reach();
        if (!(reach > 0)) {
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
            if (force.social() != null && force.mode() != Force.Mode.IMPULSE) {
                neighborSolver().want(force.social(), force.mode() == Force.Mode.ACCELERATION ? step : 1);
            }
        }
        workers.run(neighborSolver().sort(reach), reckon);
    }
}
