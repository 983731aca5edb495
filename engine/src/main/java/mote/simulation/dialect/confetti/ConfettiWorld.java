package mote.simulation.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.CompiledProject;
import mote.simulation.particle.CrossDialectLauncher;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.EmitterOffset;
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
import org.jspecify.annotations.Nullable;

/** Every {@code confetti} emitter of one simulation, and their particles. */
public final class ConfettiWorld implements CrossDialectLauncher, SimulationState {
    /** The parent of an effect's own emitters. Even its quaternion is all zeros. */
    private static final SingleParticle NOBODY = new SingleParticle();

    private final CompiledProject compiled;
    private final SimulationContext context;
    private final WorkerPool workers;
    private final CrossDialectLauncher mote;
    private final UpdateContext[] passes;
    private final ConfettiPools pools;
    private final ConfettiSpawner spawner;
    private final LaunchQueue launchQueue = new LaunchQueue();
    private final EmitterTable<ConfettiEmitterInstance> instances = new EmitterTable<>(ConfettiEmitterInstance::new);
    private final List<ConfettiEmitterInstance> live = new ArrayList<>();
    private final List<ConfettiEmitterInstance> joining = new ArrayList<>();
    private final List<ConfettiEmitterInstance> timed = new ArrayList<>();
    private final TriggerQueue triggerQueue = new TriggerQueue();
    private final SingleParticle parent = new SingleParticle();
    private final long[] launchesOfEmitter;
    private int nextSerial;

    // Created once, because evaluating a method reference allocates.
    private final BiConsumer<EffectInstance, CompiledLaunch> launchFromEffect = this::launchFromEffect;
    private final TriggerQueue.Server fire = this::fire;
    private final ConfettiPool.DeathListener noteDeath = this::noteDeath;

    public ConfettiWorld(
            CompiledProject compiled, SimulationContext context, WorkerPool workers, CrossDialectLauncher mote) {
        this.mote = mote;
        this.compiled = compiled;
        this.context = context;
        this.workers = workers;
        passes = Stream.generate(() -> new UpdateContext(context))
                .limit(workers.size())
                .toArray(UpdateContext[]::new);
        pools = new ConfettiPools(compiled, context, instances, workers, passes);
        spawner = new ConfettiSpawner(context, fire);
        launchesOfEmitter = new long[compiled.emitters().size()];
    }

    /** Call it before the clock ticks. */
    public void play(EffectInstance effectInstance) {
        launchQueue.add(effectInstance, context.time() + effectInstance.delay());
    }

    /** The clock must have ticked. */
    public void step() {
        launchQueue.launchDue(context.time(), launchFromEffect);
        admitNewEmitters();
        runEmitters();
        admitNewEmitters();
        runParticles();
        admitNewEmitters();
        pools.updatePaths();
    }

    /**
     * Adds the offset of one instance of each running launch, by the launch's index. Its parent's position counts as
     * its own movement.
     */
    public void findDrifts(Map<Integer, EmitterOffset> offsets) {
        for (ConfettiEmitterInstance instance : live) {
            // An instance that a trigger has only just started has no shown position yet.
            if (instance.startTime < instance.launch.source().timeRange().spawnTime() + context.time()) {
                offsets.computeIfAbsent(
                        instance.launch.index(),
                        _ -> EmitterOffset.of(instance.launch, instance.body, NOBODY.position, 0));
            }
        }
    }

    /** Returns how many instances of an emitter have ever been started. */
    public long launchesOf(CompiledEmitter emitter) {
        return launchesOfEmitter[emitter.index()];
    }

    /** Returns them in drawing order. */
    public List<ParticlePool> pools() {
        return pools.all.values().stream().map(pool -> pool.particles).toList();
    }

    /** Returns them in drawing order. */
    public List<Trails> trails() {
        return pools.trails.values();
    }

    /** Returns them in drawing order. */
    public List<Ribbons> ribbons() {
        return pools.ribbons.values();
    }

    private void runEmitters() {
        for (int i = 0; i < live.size(); ) {
            ConfettiEmitterInstance instance = live.get(i);
            if (context.time() >= instance.endTime || (instance.depth == 0 && instance.isOutrun())) {
                end(LaunchQueue.swapRemove(live, i));
            } else {
                passes[0].move(instance.body, instance.startTime, instance.launch, instance.launchTwisters);
                spawner.deliver(instance);
                i++;
            }
        }
        pools.dropSpentSources();
    }

    /** Triggers fire before anything moves, since a sub-emitter starts from where its parent was before this step. */
    private void runParticles() {
        for (int i = timed.size() - 1; i >= 0; i--) {
            if (timed.get(i).isSpent()) {
                release(LaunchQueue.swapRemove(timed, i));
            } else {
                timed.get(i).tick(context.step());
            }
        }
        for (int i = 0; i < pools.all.size(); i++) {
            pools.all.get(i).findTriggers(triggerQueue);
        }
        triggerQueue.serve(fire);
        for (int i = 0; i < pools.all.size(); i++) {
            pools.all.get(i).advance(workers, noteDeath);
        }
    }

    private void launchFromEffect(EffectInstance effectInstance, CompiledLaunch launch) {
        begin(
                launch,
                effectInstance,
                null,
                NOBODY,
                effectInstance.seedWasChosen()
                        ? effectInstance.seed()
                        : compiled.project().seed());
    }

    private void fire(CompiledLaunch launch, ConfettiEmitterInstance from, ParticleBlock block, int index) {
        parent.load(block, index);
        if (!launch.crossesDialects()) {
            launch(launch, from, parent, from.seed);
        } else {
            System.arraycopy(parent.position, 0, parent.shown, 0, 3);
            long particleSeed = Hashes.then(from.seed, block.id()[index]);
            mote.launch(launch, from, parent, Hashes.then(particleSeed, context.steps()));
        }
    }

    @Override
    public void launch(CompiledLaunch launch, RunningEmitter source, SingleParticle particle, long seed) {
        begin(launch, source.effectInstance, source, particle, seed);
    }

    private void begin(
            CompiledLaunch launch,
            EffectInstance effectInstance,
            @Nullable RunningEmitter source,
            SingleParticle from,
            long parentSeed) {
        if (!context.emitters.takeAll(1)) {
            return;
        }
        CompiledEmitter emitter = compiled.emitters().get(launch.emitter());
        launchesOfEmitter[emitter.index()]++;
        context.starts[launch.index()]++;
        ConfettiEmitterInstance instance = instances.claim();
        instance.launch = launch;
        instance.emitter = emitter;
        instance.pool = pools.of(emitter);
        instance.serial = nextSerial++;
        instance.seed = Hashes.then(
                Hashes.mix64(parentSeed),
                Integer.toUnsignedLong(effectInstance.seedWasChosen() ? effectInstance.nextSerial() : instance.serial));
        instance.join(effectInstance, source);
        instance.startTime = launch.source().timeRange().spawnTime() + context.time();
        instance.endTime = instance.startTime + launch.source().timeRange().duration();
        instance.timer = 0;
        instance.armed = false;

        instance.placeAt(from);
        instance.memories = emitter.resources().resetMemories(instance.memories);
        instance.twisters.reseed(emitter.resources().streams(), instance.seed);
        instance.launchTwisters.reseed(launch.resources().streams(), instance.seed);
        instance.ribbonSource = pools.addSource(instance);
        joining.add(instance);
        if (emitter.children().periodic() != null) {
            timed.add(instance);
        }
    }

    private void admitNewEmitters() {
        for (int i = 0; i < joining.size(); i++) {
            live.add(joining.get(i));
        }
        joining.clear();
    }

    private void end(ConfettiEmitterInstance instance) {
        instance.ended = true;
        if (instance.ribbonSource != null) {
            instance.ribbonSource.endEmitter();
        }
        releaseIfSpent(instance);
    }

    private void noteDeath(int row, ParticleBlock block, int index) {
        ConfettiEmitterInstance instance = instances.get(row);
        if (context.deaths != null) {
            parent.load(block, index);
            context.deaths.saw(instance, parent);
        }
        instance.particles--;
        context.particles.giveBack(1);
        releaseIfSpent(instance);
    }

    /** An instance with a timer is released when the timers next run, which saves searching for it. */
    private void releaseIfSpent(ConfettiEmitterInstance instance) {
        if (instance.isSpent() && instance.emitter.children().periodic() == null) {
            release(instance);
        }
    }

    private void release(ConfettiEmitterInstance instance) {
        instance.effectInstance.release();
        instances.release(instance);
        context.emitters.giveBack(1);
    }
}
