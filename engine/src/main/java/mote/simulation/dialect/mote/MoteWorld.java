package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.EffectContents;
import mote.simulation.particle.CrossDialectLauncher;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.EmitterDisplacement;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.SingleParticle;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/** The {@code mote} emitters of one playback, and their particles. Nothing of another playback affects them. */
public final class MoteWorld implements CrossDialectLauncher, SimulationState {
    final SimulationContext context;
    final EffectPlayback playback;
    final EffectContents contents;
    private final WorldGroup group;
    final EmitterTable<EmitterInstance> instances = new EmitterTable<>(EmitterInstance::new);

    final StoreTable stores;

    private final List<EmitterMotion> spareMotions = new ArrayList<>();
    private final LaunchSchedule launchSchedule;
    private final MarkerDispatcher markerDispatcher;

    private CompiledProject compiled;

    /** Whether this step or the next will be drawn. */
    boolean isDrawn;

    /** How often its stores have been advanced, prewarming included. */
    long advances;

    /** Worlds with equal buffer keys take over each other's buffers on the GPU. */
    @SuppressWarnings("NullAway") // The stores read only the fields that are set before them.
    public MoteWorld(
            CompiledProject compiled,
            EffectContents contents,
            EffectPlayback playback,
            SimulationContext context,
            WorldGroup group,
            Object bufferKey) {
        this.compiled = compiled;
        this.contents = contents;
        this.playback = playback;
        this.context = context;
        this.group = group;
        List<ParticleStore> made = new ArrayList<>();
        for (CompiledEmitter listed : contents.moteEmitters()) {
            CompiledEmitter emitter = compiled.emitters().get(listed.index());
            for (int socket = -1; socket < contents.sockets().size(); socket++) {
                if (socket < 0 || contents.sockets().get(socket).emitters().contains(emitter.index())) {
                    made.add(new ParticleStore(
                            emitter,
                            socket,
                            this,
                            group.allocatorOf(made.size()),
                            List.of(bufferKey, emitter.id(), socket)));
                }
            }
        }
        stores = new StoreTable(made, contents.sockets().size());
        launchSchedule = new LaunchSchedule(playback, this::start);
        markerDispatcher = new MarkerDispatcher(playback);
    }

    /** Makes it ready for its playback, which has just begun. It must be new or {@linkplain #clear cleared}. */
    public void begin() {
        addRequestedColumns();
        launchSchedule.begin(contents);
        markerDispatcher.begin();
    }

    /** Removes all emitters, particles and paths, and keeps their storage. */
    public void clear() {
        for (int i = 0; i < stores.all.size(); i++) {
            stores.all.get(i).clear();
        }
    }

    /** Makes the particles keep what the system's listeners and its drawing need. */
    public void addRequestedColumns() {
        for (int i = 0; i < stores.all.size(); i++) {
            stores.all.get(i).addRequestedColumns();
        }
    }

    /** Switches to a recompiled project in which only numbers have changed. */
    public void updateValues(CompiledProject changed) {
        compiled = changed;
        stores.all.forEach(store -> store.updateValues(changed));
    }

    /** Recomputes colours and sizes after a change of behaviours, without a step. */
    public void refreshVisuals() {
        stores.all.forEach(store -> store.visuals.refresh());
    }

    /** Keeps its world-space particles where they are in the world, by a matrix, when its deformation has changed. */
    public void transform(Matrix3fc matrix) {
        stores.all.forEach(store -> store.transform(matrix));
    }

    /** Starts the launches that wait for a trigger, in the next step. */
    public void fire(String trigger) {
        launchSchedule.fire(trigger);
    }

    /**
     * Takes a step; the clock must have ticked. Unless this step or the next will be drawn, it skips what only drawing
     * needs.
     */
    public void step(boolean willBeDrawn) {
        group.add(this, willBeDrawn);
        group.step();
    }

    void beginStep(boolean willBeDrawn) {
        isDrawn = willBeDrawn;
        boolean mayPrewarm = mayStartLaunches();
        launchSchedule.step();
        if (mayPrewarm) {
            context.system.prewarming.release(context.system.prewarming.used());
        }
    }

    /** Call it once its stores have been advanced. */
    void endAdvance() {
        List<ParticleStore> active = stores.active();
        for (int i = 0; i < active.size(); i++) {
            active.get(i).endStep();
        }
    }

    void dispatchMarkers() {
        markerDispatcher.step(context.system.markers);
    }

    /** Whether any of its emitters, or of their particles, lasts until it is stopped. */
    public boolean isEndless() {
        return !playback.isStopped()
                && (contents.waitsUntil() == Double.POSITIVE_INFINITY
                        || ownEmitters().anyMatch(EmitterInstance::isEndless));
    }

    /** Whether it has settled into its loops, so that it would look much the same at any later time. */
    public boolean isSteady() {
        return isEndless()
                && launchSchedule.isIdle()
                && markerDispatcher.isOver()
                && ownEmitters().allMatch(instance -> instance.isSteadyAfter(contents.memory()));
    }

    @Override
    public void launch(CompiledLaunch launch, RunningEmitter parent, SingleParticle particle, long seed) {
        int launchSeed = Hashes.combine(Hashes.narrow(seed), launch.identity());
        if (Hashes.fraction(Hashes.mix32(launchSeed))
                < launch.source().handover().probability()) {
            begin(launch, parent, particle, launchSeed);
        }
    }

    /** Adds the offset of the oldest instance of each running launch, by the launch's index. */
    public void collectOffsets(Map<Integer, EmitterDisplacement> offsets) {
        stores.all.forEach(store -> store.instances
                .all()
                .forEach(instance -> offsets.computeIfAbsent(instance.launch.index(), index -> instance.offset())));
    }

    /** Returns at least one store for each emitter that its effect can start, in the order of the file. */
    public List<ParticleStore> stores() {
        return stores.all;
    }

    /** Returns those that have emitter instances or paths. Do not change or keep the list. */
    public List<ParticleStore> activeStores() {
        return stores.active();
    }

    /** Whether it may start, and so prewarm, one of its effect's own emitters in its next steps. */
    public boolean mayStartLaunches() {
        return !launchSchedule.isIdle();
    }

    /** Returns a sum that {@linkplain Prefetch prefetches} what each step uses of it, but for its stores. */
    public float prefetch() {
        return context.clock.time()
                + context.confettiClock.time()
                + (launchSchedule.isIdle() ? 1 : 0)
                + (markerDispatcher.isOver() ? 1 : 0);
    }

    /** Returns that of the calling thread. */
    MoteWorkspace workspace() {
        return group.workspace();
    }

    /** Returns one that may hold stale values from its last use. */
    EmitterMotion claimMotion() {
        return spareMotions.isEmpty() ? new EmitterMotion() : spareMotions.removeLast();
    }

    void releaseMotion(EmitterMotion motion) {
        spareMotions.add(motion);
    }

    void startSubEmitter(
            CompiledLaunch launch, EmitterInstance parent, SingleParticle particle, int particleId, int seed) {
        if (launch.crossesDialects()) {
            System.arraycopy(particle.shown, 0, particle.position, 0, 3);
            Objects.requireNonNull(playback.confettiWorld).launch(launch, parent, particle, seed);
            return;
        }
        EmitterInstance child = begin(launch, parent, particle, seed);
        if (child != null) {
            child.prewarming = parent.prewarming;
            child.followIfEnabled(parent, particleId);
        }
    }

    private Stream<EmitterInstance> ownEmitters() {
        return stores.all.stream()
                .flatMap(store -> store.instances.all().stream())
                .filter(instance -> instance.depth == 0);
    }

    private void start(CompiledLaunch launch, int seed) {
        EmitterInstance instance = begin(launch, null, null, seed);
        if (instance != null) {
            prewarm(instance);
        }
    }

    /** Runs one emitter and its descendants alone, as if it had been started earlier. */
    private void prewarm(EmitterInstance instance) {
        float seconds = instance.launch.rules().prewarm(instance.launch.source().timeRange(), false);
        if (!(seconds > 0)) {
            return;
        }
        instance.prewarming = true;
        int moved = 0;
        for (long left = Math.round(seconds / context.exactStep());
                left > 0 && context.system.prewarming.takeAll(moved);
                left--) {
            context.prewarmLag = left;
            moved = advance();
        }
        context.prewarmLag = 0;
        for (int i = 0; i < stores.all.size(); i++) {
            stores.all.get(i).endPrewarming();
        }
    }

    /** Advances its stores alone, and returns how many particles it moved. */
    private int advance() {
        WorldStepper stepper = workspace().stepper;
        stepper.add(this);
        int moved = stepper.advance();
        endAdvance();
        return moved;
    }

    /** Starts an emitter instance. Returns null if there are too many already. */
    private @Nullable EmitterInstance begin(
            CompiledLaunch launch, @Nullable RunningEmitter parent, @Nullable SingleParticle particle, int seed) {
        if (!context.system.emitters.takeAll(1)) {
            return null;
        }
        int socket = parent instanceof EmitterInstance source
                ? source.store.socket
                : parent == null ? contents.indexOfSocket(launch.socket()) : -1;
        ParticleStore store = Objects.requireNonNull(stores.find(launch, socket));
        context.starts[launch.index()]++;
        EmitterInstance instance = instances.claim();
        instance.attach(playback, parent);
        instance.begin(compiled.launches().get(launch.index()), store, parent, particle, seed);
        instance.firstAdvance = advances + 1;
        store.add(instance);
        return instance;
    }
}
