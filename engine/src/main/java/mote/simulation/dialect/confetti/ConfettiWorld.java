package mote.simulation.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mote.base.math.Hashes;
import mote.base.math.MatrixMath;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.CompiledProject;
import mote.simulation.particle.CrossDialectLauncher;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.EmitterDisplacement;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.UpdateContext;
import mote.simulation.particle.WorkerPool;
import mote.simulation.path.Ribbons;
import mote.simulation.path.Trails;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/** The {@code confetti} emitters of the playbacks that step together, and their particles. */
public final class ConfettiWorld implements CrossDialectLauncher, SimulationState {
    /** The parent of an effect's own emitters. Even its quaternion is all zeros. */
    private static final SingleParticle NO_PARENT = new SingleParticle();

    private final SimulationContext context;

    private final UpdateContext[] updateContexts;
    private final ConfettiPools pools;
    private final ConfettiSpawner spawner;
    private final LaunchQueue launchQueue = new LaunchQueue();
    private final EmitterTable<ConfettiEmitterInstance> instances = new EmitterTable<>(ConfettiEmitterInstance::new);
    private final List<ConfettiEmitterInstance> live = new ArrayList<>();
    private final List<ConfettiEmitterInstance> pending = new ArrayList<>();
    private final List<ConfettiEmitterInstance> timed = new ArrayList<>();
    private final TriggerQueue triggerQueue = new TriggerQueue();
    private final SingleParticle parent = new SingleParticle();
    private final long[] launchesOfEmitter;
    private CompiledProject compiled;
    private int nextSerial;
    private long revision;

    /** Transient, so that no revision is given out twice after a snapshot is restored. */
    private transient long revisionsIssued;

    // Created once, because evaluating a method reference allocates.
    private final BiConsumer<EffectPlayback, CompiledLaunch> launchFromEffect = this::launchFromEffect;
    private final TriggerQueue.Handler fire = this::fire;
    private final ConfettiPool.DeathListener onDeath = this::onDeath;

    public ConfettiWorld(CompiledProject compiled, SimulationContext context) {
        this.compiled = compiled;
        this.context = context;
        WorkerPool workers = context.system.workers;
        updateContexts = Stream.generate(() -> new UpdateContext(context, context.confettiClock))
                .limit(workers.size())
                .toArray(UpdateContext[]::new);
        pools = new ConfettiPools(compiled, context, instances, workers, updateContexts);
        spawner = new ConfettiSpawner(context, fire);
        launchesOfEmitter = new long[compiled.emitters().size()];
    }

    /** Call it before the clock ticks. */
    public void play(EffectPlayback playback) {
        launchQueue.add(playback, context.confettiClock.time() + (float) playback.delay());
    }

    /** Removes all that some playbacks have started, between two steps. It visits everything in the world. */
    public void removeIf(Predicate<EffectPlayback> isRemoved) {
        revision = ++revisionsIssued;
        launchQueue.removeIf(isRemoved);
        pools.all.values().forEach(pool -> pool.removeIf(isRemoved));
        addPendingEmitters();
        live.removeIf(instance -> isRemoved.test(instance.playback));
        timed.removeIf(instance -> isRemoved.test(instance.playback));
        instances.forEachRow(instance -> {
            if (instance.isInUse && isRemoved.test(instance.playback)) {
                context.system.particles.release(instance.particles());
                instance.addParticles(-instance.particles());
                if (instance.ribbonLinker != null) {
                    instance.ribbonLinker.endEmitter();
                }
                release(instance);
            }
        });
    }

    /** Applies a matrix to the positions and velocities of all that is in the world. */
    public void transform(Matrix3fc matrix) {
        revision = ++revisionsIssued;
        pools().forEach(pool -> pool.blocks().forEach(block -> block.transform(matrix)));
        trails().forEach(each -> each.paths().forEach(path -> path.transform(matrix)));
        ribbons().forEach(each -> each.paths().forEach(path -> path.transform(matrix)));
        for (ConfettiEmitterInstance instance : live) {
            if (instance.depth > 0) {
                MatrixMath.transform(matrix, instance.body.position, 0);
                MatrixMath.transform(matrix, instance.body.velocity, 0);
            }
        }
    }

    public CompiledProject compiled() {
        return compiled;
    }

    /** Returns a number that changes whenever its particles, its paths or their looks may have. */
    public long revision() {
        return revision;
    }

    /** Returns the seconds on its clock, which drifts. */
    public float time() {
        return context.confettiClock.time();
    }

    /** Switches to a recompiled project in which only numbers have changed. */
    public void updateValues(CompiledProject changed) {
        if (changed == compiled) {
            return;
        }
        compiled = changed;
        revision = ++revisionsIssued;
        instances.forEachRow(instance -> {
            instance.launch = changed.launches().get(instance.launch.index());
            instance.emitter = changed.emitters().get(instance.emitter.index());
            if (instance.ribbonLinker != null && instance.emitter.ribbon() != null) {
                instance.ribbonLinker.updateValues(instance.emitter.ribbon());
            }
        });
        changed.emitters().forEach(pools::updateValues);
    }

    /** The clock must have ticked. */
    public void step() {
        revision = ++revisionsIssued;
        launchQueue.launchDue(context.confettiClock.time(), launchFromEffect);
        addPendingEmitters();
        runEmitters();
        addPendingEmitters();
        runParticles();
        addPendingEmitters();
        pools.updatePaths();
    }

    /**
     * Adds the offset of one instance of each running launch, by the launch's index. Its parent's position counts as
     * its own movement.
     */
    public void collectOffsets(Map<Integer, EmitterDisplacement> offsets) {
        for (ConfettiEmitterInstance instance : live) {
            // An instance that a trigger has only just started has no shown position yet.
            if (instance.startTime < instance.launch.source().timeRange().spawnTime() + context.confettiClock.time()) {
                offsets.computeIfAbsent(
                        instance.launch.index(),
                        key -> EmitterDisplacement.of(instance.launch, instance.body, NO_PARENT.position, 0));
            }
        }
    }

    /** Returns how many instances of an emitter have ever been started. */
    public long launchesOf(CompiledEmitter emitter) {
        return launchesOfEmitter[emitter.index()];
    }

    /** Returns them in drawing order. Do not change the list. */
    public List<ParticlePool> pools() {
        return pools.particles.values();
    }

    /** Returns them in drawing order. Do not change the list. */
    public List<Trails> trails() {
        return pools.trails.values();
    }

    /** Returns them in drawing order. Do not change the list. */
    public List<Ribbons> ribbons() {
        return pools.ribbons.values();
    }

    private void runEmitters() {
        for (int i = 0; i < live.size(); ) {
            ConfettiEmitterInstance instance = live.get(i);
            if (context.confettiClock.time() >= instance.endTime || instance.isEffectStopped()) {
                end(LaunchQueue.swapRemove(live, i));
            } else {
                updateContexts[0].move(instance.body, instance.startTime, instance.launch, instance.launchTwisters);
                spawner.spawn(instance);
                i++;
            }
        }
        pools.removeFinishedLinkers();
    }

    /** Triggers fire before anything moves, since a sub-emitter starts from where its parent was before this step. */
    private void runParticles() {
        for (int i = timed.size() - 1; i >= 0; i--) {
            if (timed.get(i).isFinished()) {
                release(LaunchQueue.swapRemove(timed, i));
            } else {
                timed.get(i).tick(context.step());
            }
        }
        for (int i = 0; i < pools.all.size(); i++) {
            pools.all.get(i).findTriggers(triggerQueue);
        }
        triggerQueue.fireAll(fire);
        for (int i = 0; i < pools.all.size(); i++) {
            pools.all.get(i).advance(onDeath);
        }
    }

    private void launchFromEffect(EffectPlayback playback, CompiledLaunch launch) {
        begin(
                launch,
                playback,
                null,
                NO_PARENT,
                playback.hasExplicitSeed()
                        ? playback.seed()
                        : compiled.project().seed());
    }

    private void fire(CompiledLaunch launch, ConfettiEmitterInstance from, ParticleBlock block, int index) {
        parent.load(block, index);
        if (!launch.crossesDialects()) {
            launch(launch, from, parent, from.seed);
        } else {
            System.arraycopy(parent.position, 0, parent.shown, 0, 3);
            long particleSeed = Hashes.combine64(from.seed, block.id()[index]);
            from.playback.moteWorld.launch(launch, from, parent, Hashes.combine64(particleSeed, context.steps()));
        }
    }

    @Override
    public void launch(CompiledLaunch launch, RunningEmitter source, SingleParticle particle, long seed) {
        begin(launch, source.playback, source, particle, seed);
    }

    private void begin(
            CompiledLaunch launch,
            EffectPlayback playback,
            @Nullable RunningEmitter source,
            SingleParticle from,
            long parentSeed) {
        if (!context.system.emitters.takeAll(1)) {
            return;
        }
        CompiledEmitter emitter = compiled.emitters().get(launch.emitter());
        launchesOfEmitter[emitter.index()]++;
        context.starts[launch.index()]++;
        ConfettiEmitterInstance instance = instances.claim();
        instance.launch = compiled.launches().get(launch.index());
        instance.emitter = emitter;
        instance.pool = pools.of(emitter);
        instance.serial = nextSerial++;
        instance.seed = Hashes.combine64(
                Hashes.mix64(parentSeed),
                Integer.toUnsignedLong(playback.hasExplicitSeed() ? playback.nextSerial() : instance.serial));
        instance.attach(playback, source);
        instance.isInUse = true;
        instance.startTime = launch.source().timeRange().spawnTime() + context.confettiClock.time();
        instance.endTime = instance.startTime + launch.source().timeRange().duration();
        instance.timer = 0;
        instance.periodicTriggerDue = false;

        instance.placeAt(from);
        instance.memories = emitter.resources().resetMemories(instance.memories);
        instance.twisters.reseed(emitter.resources().streams(), instance.seed);
        instance.launchTwisters.reseed(launch.resources().streams(), instance.seed);
        instance.ribbonLinker = pools.addLinker(instance);
        pending.add(instance);
        if (emitter.subEmitters().periodic() != null) {
            timed.add(instance);
        }
    }

    private void addPendingEmitters() {
        for (int i = 0; i < pending.size(); i++) {
            live.add(pending.get(i));
        }
        pending.clear();
    }

    private void end(ConfettiEmitterInstance instance) {
        instance.ended = true;
        if (instance.ribbonLinker != null) {
            instance.ribbonLinker.endEmitter();
        }
        releaseIfFinished(instance);
    }

    private void onDeath(int row, ParticleBlock block, int index) {
        ConfettiEmitterInstance instance = instances.get(row);
        if (context.system.deaths != null && !instance.playback.isSilent) {
            parent.load(block, index);
            context.system.deaths.onEvent(instance, parent);
        }
        instance.addParticles(-1);
        context.system.particles.release(1);
        releaseIfFinished(instance);
    }

    /** An instance with a timer is released when the timers next run, which saves searching for it. */
    private void releaseIfFinished(ConfettiEmitterInstance instance) {
        if (instance.isFinished() && instance.emitter.subEmitters().periodic() == null) {
            release(instance);
        }
    }

    private void release(ConfettiEmitterInstance instance) {
        instance.isInUse = false;
        instance.playback.release();
        instances.release(instance);
        context.system.emitters.release(1);
    }
}
