package mote.simulation.dialect.mote;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.GpuProgram;
import mote.simulation.particle.CrossDialectLauncher;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.EmitterDisplacement;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import org.jspecify.annotations.Nullable;

/** Every {@code mote} emitter of one simulation, and their particles. */
public final class MoteWorld implements CrossDialectLauncher, SimulationState {

    private final SimulationContext context;
    private final WorkerPool workers;
    private final CrossDialectLauncher confetti;
    private final EmitterTable<EmitterInstance> instances = new EmitterTable<>(EmitterInstance::new);
    private final List<EmitterInstance> running = new ArrayList<>();
    private final List<EffectInstance> starting = new ArrayList<>();

    /** The instances to prewarm once their effect instance's delay is over. */
    private final List<PendingPrewarm> pendingPrewarms = new ArrayList<>();

    private final @Nullable ParticleStore[] storeOfEmitter;
    private final List<ParticleStore> stores;
    private final ParticleUpdater[] updaters;
    private final List<ParticleStore> parentsFirst;
    private final MarkerDispatcher markerDispatcher = new MarkerDispatcher();
    private final SpawnSchedule schedule;
    private final TriggerDispatcher triggerDispatcher;
    private final CpuSpawner cpuSpawner;
    private final GpuSpawnRecorder gpuSpawnRecorder;
    private final WorkerPool.Job advanceBlock = this::advanceBlock;
    private final Consumer<EmitterInstance> release = this::release;

    private CompiledProject compiled;
    private @Nullable ParticleStore advancing;
    private boolean prewarmingOnly;
    private boolean drawn;
    private long advances;

    /** While prewarming, how many steps before the present the current step is. */
    private long lag;

    private record PendingPrewarm(EmitterInstance instance, long dueStep) implements SimulationState {}

    public MoteWorld(
            CompiledProject compiled, SimulationContext context, WorkerPool workers, CrossDialectLauncher confetti) {
        this.compiled = compiled;
        this.context = context;
        this.workers = workers;
        this.confetti = confetti;
        updaters = Stream.generate(() -> new ParticleUpdater(context, instances))
                .limit(workers.size())
                .toArray(ParticleUpdater[]::new);
        ParticleUpdater visualsUpdater = new ParticleUpdater(context, instances);
        SeededSpawnContext spawnReplay = new SeededSpawnContext(context);
        stores = compiled.moteEmitters().stream()
                .map(emitter -> new ParticleStore(
                        emitter,
                        context,
                        instances,
                        List.of(compiled.tableCache(), emitter.id()),
                        visualsUpdater,
                        spawnReplay,
                        workers))
                .toList();
        storeOfEmitter = new ParticleStore[compiled.emitters().size()];
        stores.forEach(store -> storeOfEmitter[store.emitter.index()] = store);
        parentsFirst = parentsFirst();
        schedule = new SpawnSchedule(context);
        triggerDispatcher = new TriggerDispatcher(context, instances, this::startSubEmitter);
        cpuSpawner = new CpuSpawner(context, updaters[0], triggerDispatcher);
        gpuSpawnRecorder = new GpuSpawnRecorder(context);
    }

    /** Starts an effect's emitters and markers in the next step. */
    public void play(EffectInstance effectInstance) {
        starting.add(effectInstance);
        effectInstance.retain();
    }

    /** Switches to a recompiled project in which only numbers have changed. */
    public void updateValues(CompiledProject changed) {
        compiled = changed;
        for (ParticleStore store : stores) {
            store.emitter = changed.emitters().get(store.emitter.index());
            store.estimatedCapacity = 0;
            if (store.emitter.stepReadsVisuals() && !store.pool.storesVisuals()) {
                store.storeVisuals();
                store.refreshVisuals();
            }
            GpuProgram gpuProgram = store.emitter.gpuProgram();
            if (store.spawnLog != null && gpuProgram.shaderSource() != null) {
                store.spawnLog.updateValues(gpuProgram.shaderSource(), gpuProgram.lifetimes());
            }
            store.paths.updateValues(store.emitter);
        }
        for (EmitterInstance instance : running) {
            instance.updateValues(changed.launches().get(instance.launch.index()));
            instance.store.estimatedCapacity += instance.estimatedCapacity;
        }
    }

    /** Recomputes colours and sizes after a change of behaviours, without a step. */
    public void refreshVisuals() {
        stores.forEach(ParticleStore::refreshVisuals);
    }

    /**
     * Takes a step; the clock must have ticked. Unless this step or the next will be drawn, it skips what only drawing
     * needs.
     */
    public void step(boolean willBeDrawn) {
        drawn = willBeDrawn;
        for (int i = 0; i < starting.size(); i++) {
            start(starting.get(i));
        }
        starting.clear();
        prewarmDue();
        context.prewarming.release(context.prewarming.used());

        advance();

        markerDispatcher.step(context);
    }

    public MarkerDispatcher markerDispatcher() {
        return markerDispatcher;
    }

    @Override
    public void launch(CompiledLaunch launch, RunningEmitter parent, SingleParticle particle, long seed) {
        int launchSeed = Hashes.combine(Hashes.narrow(seed), launch.identity());
        if (Hashes.fraction(Hashes.mix32(launchSeed))
                < launch.source().handover().probability()) {
            begin(launch, parent.effectInstance, parent, particle, launchSeed);
        }
    }

    /** Adds the offset of the oldest instance of each running launch, by the launch's index. */
    public void collectOffsets(Map<Integer, EmitterDisplacement> offsets) {
        running.forEach(instance -> offsets.computeIfAbsent(instance.launch.index(), _ -> instance.offset()));
    }

    /** Returns the stores in the order of the file. */
    public List<ParticleStore> stores() {
        return stores;
    }

    private void start(EffectInstance effectInstance) {

        markerDispatcher.begin(effectInstance);
        for (CompiledLaunch launch : effectInstance.effect.moteLaunches()) {
            EmitterInstance instance =
                    begin(launch, effectInstance, null, null, Hashes.combine(effectInstance.seed(), launch.identity()));
            if (instance != null) {
                instance.age -= effectInstance.delay();
                long wait = (long) ((effectInstance.delay() + SpawnSchedule.TIME_EPSILON) / context.exactStep());
                if (wait <= 0) {
                    prewarm(instance);
                } else if (instance.launch.source().timeRange().prewarm() > 0) {
                    pendingPrewarms.add(
                            new PendingPrewarm(instance, context.steps() + Math.min(wait, Integer.MAX_VALUE)));
                }
            }
        }
        effectInstance.release();
    }

    /** An instance that has been stopped is dropped here, before the advance that frees its row. */
    private void prewarmDue() {
        for (int i = 0; i < pendingPrewarms.size(); i++) {
            EmitterInstance instance = pendingPrewarms.get(i).instance();
            if (instance.isEffectStopped()) {
                pendingPrewarms.remove(i--);
            } else if (pendingPrewarms.get(i).dueStep() <= context.steps()) {
                pendingPrewarms.remove(i--);
                prewarm(instance);
            }
        }
    }

    /** Runs one emitter and its descendants alone, as if it had been started earlier. */
    private void prewarm(EmitterInstance instance) {
        float seconds = instance.launch.rules().prewarm(instance.launch.source().timeRange(), false);
        if (!(seconds > 0)) {
            return;
        }
        instance.prewarming = true;
        prewarmingOnly = true;
        int moved = 0;
        for (long left = Math.round(seconds / context.exactStep());
                left > 0 && context.prewarming.takeAll(moved);
                left--) {
            setLag(left);
            moved = advance();
        }
        setLag(0);
        prewarmingOnly = false;
        running.forEach(each -> each.prewarming = false);
    }

    private void setLag(long steps) {
        lag = steps;
        for (ParticleUpdater updater : updaters) {
            updater.setLag((float) steps * context.step());
        }
    }

    /** Returns how many particles it moved. Emitters that triggers start meanwhile wait for the next step. */
    private int advance() {
        int moved = 0;
        advances++;
        for (int i = 0; i < parentsFirst.size(); i++) {
            ParticleStore store = parentsFirst.get(i);
            boolean isDue = false;
            for (int s = 0; s < store.running.size(); s++) {
                EmitterInstance instance = store.running.get(s);
                if (instance.firstAdvance <= advances && (!prewarmingOnly || instance.prewarming)) {
                    run(instance);
                    isDue = true;
                }
            }
            if (isDue && store.spawnLog != null) {
                store.spawnLog.endStep(
                        context.steps() - lag, updaters[0].time(), prewarmingOnly, store.capacity(), context);
            } else if (isDue) {

                advancing = store;
                moved += store.pool.size();
                store.solveNeighborForces(workers);
                store.pool.forEachBlock(workers, advanceBlock);
                triggerDispatcher.process(store, workers);
            }
        }
        releaseFinished();
        for (int i = 0; i < stores.size(); i++) {
            stores.get(i).paths.update(stores.get(i).running, lag);
        }
        return moved;
    }

    private void advanceBlock(int number, int worker) {
        ParticleStore store = Objects.requireNonNull(advancing);
        // A periodic trigger reads particles between two steps, as drawing does.
        boolean interpolated =
                (drawn && lag <= 1) || store.emitter.subEmitters().periodic() != null;
        updaters[worker].advance(store, number, prewarmingOnly, interpolated);
    }

    private void run(EmitterInstance instance) {

        instance.ended |= instance.isEffectStopped();
        double before = instance.age;
        if (!instance.begun) {
            if (instance.ended || before + context.exactStep() <= SpawnSchedule.TIME_EPSILON) {
                instance.age += context.exactStep();
                instance.updateTransform();
                return;
            }
            // Without an initial transform, the first step's particles would be spread along a line from where the
            // offsets had put it.
            instance.age = 0;
            updaters[0].move(instance, 0);
            instance.begun = true;
            instance.recomputeTransform();
        }
        instance.age = before + context.exactStep();
        if (!instance.ended || instance.store.isLocal()) {
            instance.saveLastTransform();
            updaters[0].move(instance, (float) (instance.age - Math.max(before, 0)));
            instance.updateTransform();
            instance.jumped = instance.jumpedSince(before);
            if (instance.jumped) {
                instance.saveLastTransform();
            }
        }
        if (!instance.ended) {
            schedule.compute(instance);
            if (instance.store.spawnLog == null) {
                cpuSpawner.spawn(instance, schedule);
            } else {
                gpuSpawnRecorder.record(instance, schedule, instance.store.spawnLog, context.steps() - lag);
            }
        }
    }

    private void startSubEmitter(
            CompiledLaunch launch, EmitterInstance parent, SingleParticle particle, int particleId, int seed) {
        if (launch.crossesDialects()) {
            System.arraycopy(particle.shown, 0, particle.position, 0, 3);
            confetti.launch(launch, parent, particle, seed);
            return;
        }
        EmitterInstance child = begin(launch, parent.effectInstance, parent, particle, seed);
        if (child != null) {
            child.prewarming = parent.prewarming;
            child.followIfEnabled(parent, particleId);
        }
    }

    /** Starts an emitter instance. Returns null if there are too many already. */
    private @Nullable EmitterInstance begin(
            CompiledLaunch launch,
            EffectInstance effectInstance,
            @Nullable RunningEmitter parent,
            @Nullable SingleParticle particle,
            int seed) {
        if (!context.emitters.takeAll(1)) {
            return null;
        }
        ParticleStore store = Objects.requireNonNull(storeOfEmitter[launch.emitter()]);
        context.starts[launch.index()]++;
        EmitterInstance instance = instances.claim();
        instance.attach(effectInstance, parent);
        instance.begin(compiled.launches().get(launch.index()), store, parent, particle, seed);
        store.estimatedCapacity += instance.estimatedCapacity;
        instance.ribbonLinker = store.paths.addRibbonLinker(store.emitter, seed);
        instance.firstAdvance = advances + 1;
        running.add(instance);
        store.running.add(instance);
        return instance;
    }

    /** Keeps the order of the other instances, which is the order in which they spawn. */
    private void releaseFinished() {
        for (int i = 0; i < stores.size(); i++) {
            EmitterInstance.removeFinished(stores.get(i).running, release);
        }
        EmitterInstance.removeFinished(running, _ -> {});
    }

    private void release(EmitterInstance instance) {
        instance.store.estimatedCapacity -= instance.estimatedCapacity;
        if (instance.ribbonLinker != null) {
            instance.ribbonLinker.endEmitter();
        }
        instance.effectInstance.release();
        instances.release(instance);
        context.emitters.release(1);
    }

    /**
     * Sorts the stores so that an emitter which follows a particle finds it already moved. In a cycle one has to come
     * first, and lags by a step.
     */
    private List<ParticleStore> parentsFirst() {
        Set<ParticleStore> visited = new HashSet<>();
        Deque<ParticleStore> order = new ArrayDeque<>();
        stores.reversed().forEach(store -> putBeforeChildren(store, visited, order));
        return List.copyOf(order);
    }

    private void putBeforeChildren(ParticleStore store, Set<ParticleStore> visited, Deque<ParticleStore> order) {
        if (visited.add(store)) {
            store.emitter
                    .subEmitters()
                    .all()
                    .flatMap(launch -> Stream.ofNullable(storeOfEmitter[launch.emitter()]))
                    .forEach(child -> putBeforeChildren(child, visited, order));
            order.addFirst(store);
        }
    }
}
