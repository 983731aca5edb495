package mote.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import mote.base.cache.TableCache;
import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.kernel.glsl.EmitterShader;
import mote.model.asset.LoadedAssets;
import mote.model.collision.ColliderShape;
import mote.model.project.Project;
import mote.simulation.compile.CompiledEffect;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.ParameterValues;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.mote.MarkerDispatcher;
import mote.simulation.dialect.mote.MoteWorld;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.EmitterDisplacement;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleListener;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import mote.simulation.path.Polyline;
import mote.simulation.path.Ribbons;
import mote.simulation.path.Trails;

/** One world in which a project's effects play. To play an edited project, or to go back in time, make a new one. */
public final class Simulation implements SimulationState {
    /** After a stall, catching up further than this in one frame would only cause the next stall. */
    private static final double MAX_FRAME_SECONDS = 8.0 / 60;

    /** However long a step is, a frame may take this many. */
    private static final int MIN_STEP_LIMIT = 8;

    /** However high the speed is, a frame takes no more than this many. */
    private static final int MAX_STEP_LIMIT = 4096;
    /** A fraction of a step. It lets frames that add up to a whole step trigger one, whatever the rounding. */
    private static final double STEP_TOLERANCE = 1e-4;

    private final LoadedAssets assets;
    private final TableCache tableCache;
    private final SimulationContext context;
    private final ConfettiWorld confetti;
    private final MoteWorld mote;

    private final Map<Integer, Integer> playsOfEffect = new HashMap<>();

    /** The effect instances that have not finished. */
    private final List<EffectInstance> playing = new ArrayList<>();

    // Transient, so that restoring a snapshot does not undo an appearance edit.
    private transient Project project;
    private transient CompiledProject compiled;
    private ParameterValues parameters;
    private transient CompiledProject base;
    private final float[] slot = new float[4];
    private final int slotCount;
    private double pendingSteps;

    public Simulation(Project project, LoadedAssets assets, WorkerPool workers) {
        this(project, assets, workers, new TableCache());
    }

    /** Given the cache that the previous version of the project was played with, it bakes only what has changed. */
    public Simulation(Project project, LoadedAssets assets, WorkerPool workers, TableCache tableCache) {
        this(project, assets, workers, tableCache, GpuCapabilities.NONE);
    }

    /** Emitters that ask for the GPU are simulated there, as far as the capabilities allow. */
    public Simulation(
            Project project,
            LoadedAssets assets,
            WorkerPool workers,
            TableCache tableCache,
            GpuCapabilities capabilities) {
        this.project = project;
        this.assets = assets;
        this.tableCache = tableCache;
        base = new CompiledProject(project, assets, tableCache);
        compiled = base;
        parameters = new ParameterValues(base);
        slotCount = base.parameters().size();
        context = new SimulationContext(compiled, capabilities);
        confetti = new ConfettiWorld(compiled, context, workers, this::launchMote);
        mote = new MoteWorld(compiled, context, workers, confetti);
        updateParameters();
    }

    /** Returns the compiled project, with the parameters' current values bound in. */
    public CompiledProject compiled() {
        return compiled;
    }

    /**
     * Starts an effect, beside any that are playing. An instance's seed depends on how often that effect has been
     * played, and not on other effects.
     *
     * @throws IllegalArgumentException if the project has no such effect
     */
    public EffectInstance play(int effectId, float delaySeconds) {
        CompiledEffect effect = compiled.effect(effectId)
                .orElseThrow(
                        () -> new IllegalArgumentException("there is no effect " + Integer.toUnsignedString(effectId)));
        int seed = Hashes.combine(
                Hashes.combine(Hashes.narrow(project.seed()), effectId),
                playsOfEffect.merge(effectId, 1, Integer::sum) - 1);
        playing.add(new EffectInstance(effect, seed, delaySeconds, this::requeue));
        return playing.getLast();
    }

    /** Returns the effect instances that have not finished, oldest first. */
    public List<EffectInstance> playing() {
        return Collections.unmodifiableList(playing);
    }

    /** Listeners are called during a step. */
    public void onMarker(MarkerDispatcher.Listener listener) {
        mote.markerDispatcher().setListener(listener);
    }

    public void onDeath(ParticleListener listener) {
        context.deaths = listener;
    }

    public void onCollision(ParticleListener listener) {
        context.collisions = listener;
        stores().stream()
                .filter(store -> !store.emitter().colliders().isEmpty())
                .forEach(store -> store.pool().require(OptionalColumn.CONTACT));
    }

    /** Sets the geometry of colliders of the type {@code Scenery}. */
    public void setGameColliders(ColliderShape.Surface gameColliders) {
        context.gameColliders = gameColliders;
    }

    /** Returns how far the time given to {@link #advance} is ahead of the last step, as a fraction of a step. */
    public float pendingFraction() {
        return (float) Math.clamp(pendingSteps, 0, 1);
    }

    /**
     * From now on also keeps each {@code mote} particle's previous state, so that it can be drawn between two steps.
     */
    public void keepPreviousStep() {
        stores().forEach(store -> store.pool().require(OptionalColumn.PREVIOUS));
    }

    /** Returns the names of the positions that modules ask the game for, such as {@code mouseCursor}. */
    public List<String> providers() {
        return compiled.providers();
    }

    /**
     * Sets a provider or a parameter to up to four numbers, from the next step on. A name that nothing reads is
     * ignored.
     */
    public void setParameter(String name, float... components) {
        if (parameters.has(name)) {
            parameters.set(name, components);
        }
    }

    public void step() {
        step(1, true);
        endFrame();
    }

    /** Takes a step that skips what only drawing needs. Take two ordinary steps before reading the particles. */
    public void stepWithoutDrawing() {
        step(1, false);
        endFrame();
    }

    /**
     * Switches to an edited project, as if it had been playing all along, if the edit changes only appearance. Returns
     * whether it did.
     */
    public boolean applyAppearanceEdit(Project edited) {
        if (!AppearanceEditCheck.changesOnlyAppearance(project, edited, compiled)) {
            return false;
        }
        CompiledProject recompiled = new CompiledProject(edited, assets, tableCache);
        if (!recompiled.parameters().equals(base.parameters())) {
            return false;
        }
        project = edited;
        base = recompiled;
        rebase();
        mote.refreshVisuals();
        return true;
    }

    /** Returns a copy of its current state. */
    public SimulationSnapshot snapshot() {
        return new SimulationSnapshot(this, steps());
    }

    /** Goes back, or forward, to one of its own snapshots. Appearance edits made since are kept. */
    public void restore(SimulationSnapshot snapshot) {
        snapshot.restore();
        rebase();
        mote.refreshVisuals();
    }

    /**
     * Advances by a frame's time multiplied by a speed, in whole steps, and returns their number. The part of a frame
     * beyond 8/60 s is dropped. Each effect instance moves evenly to its destination over the frame.
     */
    public int advance(double seconds, double speed) {
        double limit = Math.clamp(
                Math.ceil(Math.max(speed, 1) * MAX_FRAME_SECONDS / context.exactStep() - STEP_TOLERANCE),
                MIN_STEP_LIMIT,
                MAX_STEP_LIMIT);
        double frameSteps = Math.min(seconds * speed / context.exactStep(), limit);
        int steps = (int) Math.min(pendingSteps + frameSteps + STEP_TOLERANCE, limit);
        for (int step = 1; step <= steps; step++) {
            double rest = pendingSteps + frameSteps - step;
            step(rest < STEP_TOLERANCE ? 1 : (float) (1 - rest / frameSteps), step >= steps - 1);
        }
        pendingSteps += frameSteps - steps;
        endFrame();
        return steps;
    }

    public long steps() {
        return context.steps();
    }

    /** Returns the simulated time in seconds. */
    public float time() {
        return context.clock.time();
    }

    /** Returns the time as {@code confetti} emitters see it, which drifts. */
    public float confettiTime() {
        return context.confettiClock.time();
    }

    /**
     * Returns the number of live particles. Those on the GPU are {@linkplain GpuSpawnLog#estimate estimated}, here and
     * wherever particles are counted.
     */
    public int particleCount() {
        return context.particles.used()
                + (context.gpuParticles.used() == 0
                        ? 0
                        : spawnLogs().stream().mapToInt(GpuSpawnLog::estimate).sum());
    }

    /** Returns the number of emitter instances, including ended ones that still have particles. */
    public int emitterCount() {
        return context.emitters.used();
    }

    public int pathPointCount() {
        return context.pathPoints.used();
    }

    /** Divides its limits on particles, path points and prewarming by a number. Call it before the first step. */
    public void divideBudgets(int parts) {
        context.particles.divideBy(parts);
        context.pathPoints.divideBy(parts);
        context.prewarming.divideBy(parts);
    }

    /** Live particles by emitter id. An emitter that has none is left out. */
    public Map<Integer, Integer> particlesByEmitter() {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (ParticlePool pool : pools()) {
            pool.forEachRun((emitter, _, start, end) -> counts.merge(emitter.id(), end - start, Integer::sum));
        }
        stores().forEach(store -> store.spawnLog()
                .map(GpuSpawnLog::estimate)
                .filter(count -> count > 0)
                .ifPresent(count -> counts.put(store.emitter().id(), count)));
        return counts;
    }

    /**
     * How long the last step spent advancing each emitter's particles, by id. A shared pool's time is split by count.
     */
    public Map<Integer, Long> nanosByEmitter() {
        Map<Integer, Long> nanos = new TreeMap<>();
        for (ParticlePool pool : pools()) {
            pool.forEachRun((emitter, _, start, end) ->
                    nanos.merge(emitter.id(), pool.nanos() * (end - start) / pool.size(), Long::sum));
        }
        return nanos;
    }

    /** How often a launch has been started, by its effect or its trigger. */
    public long startsOf(CompiledLaunch launch) {
        return context.starts[launch.index()];
    }

    /** Returns how far one instance of each launch has moved, by the launch's index. */
    public Map<Integer, EmitterDisplacement> offsets() {
        Map<Integer, EmitterDisplacement> offsets = new TreeMap<>();
        confetti.collectOffsets(offsets);
        mote.collectOffsets(offsets);
        return offsets;
    }

    /** Whether there is nothing left to see, and nothing more to come. */
    public boolean isFinished() {
        return playing.stream().allMatch(EffectInstance::isFinished);
    }

    /** Returns a message for the user about each limit that has been hit. */
    public List<String> warnings() {
        return context.warnings();
    }

    /** Returns why each GPU or stateless emitter has fallen back to the CPU, by its id. */
    public Map<Integer, String> fallbacks() {
        Map<Integer, String> reasons = new TreeMap<>();
        compiled.emitters()
                .forEach(emitter -> emitter.gpuProgram()
                        .fallbackReason(context.capabilities)
                        .ifPresent(reason -> reasons.put(emitter.id(), reason)));
        return reasons;
    }

    /** Returns the spawn logs of the GPU and stateless emitters. */
    public List<GpuSpawnLog> spawnLogs() {
        return stores().stream().flatMap(store -> store.spawnLog().stream()).toList();
    }

    /** Returns the values that the game has supplied, by handle. */
    public EmitterShader.Providers provided() {
        return context;
    }

    public ConfettiWorld confetti() {
        return confetti;
    }

    /** Returns one store for each {@code mote} emitter. */
    public List<ParticleStore> stores() {
        return mote.stores();
    }

    /** Returns the pools of both dialects. */
    public List<ParticlePool> pools() {
        return Stream.concat(confetti.pools().stream(), stores().stream().map(ParticleStore::pool))
                .toList();
    }

    public List<Polyline> trails() {
        return Stream.concat(
                        confetti.trails().stream().map(Trails::paths),
                        stores().stream().map(ParticleStore::trails))
                .<Polyline>flatMap(List::stream)
                .toList();
    }

    public List<Polyline> ribbons() {
        return Stream.concat(
                        confetti.ribbons().stream().map(Ribbons::paths),
                        stores().stream().map(ParticleStore::ribbons))
                .<Polyline>flatMap(List::stream)
                .toList();
    }

    /** The step ends at a fraction of its frame. */
    private void step(float frameFraction, boolean willBeDrawn) {
        if (updateParameters()) {
            updateValues();
        }
        for (int i = 0; i < playing.size(); i++) {
            EffectInstance effectInstance = playing.get(i);
            if (effectInstance.takeStart()) {
                confetti.play(effectInstance);
                mote.play(effectInstance);
            }
            effectInstance.moveTowardDestination(frameFraction);
        }
        context.tick();
        confetti.step();
        mote.step(willBeDrawn);
    }

    private void updateValues() {
        confetti.updateValues(compiled);
        mote.updateValues(compiled);
    }

    private void endFrame() {
        playing.removeIf(EffectInstance::isFinished);
        for (int i = 0; i < playing.size(); i++) {
            playing.get(i).endFrame();
        }
    }

    private void requeue(EffectInstance effectInstance) {
        if (!playing.contains(effectInstance)) {
            playing.add(effectInstance);
        }
    }

    /** Carries the parameters' values over to the latest edit. */
    private void rebase() {
        if (parameters.base() != base) {
            ParameterValues old = parameters;
            parameters = new ParameterValues(base);
            parameters.copyFrom(old);
        }
        updateParameters();
        updateValues();
    }

    /** Returns whether there is another compiled project to play. */
    private boolean updateParameters() {
        CompiledProject before = compiled;
        compiled = parameters.update();
        for (int handle = 0; handle < slotCount; handle++) {
            for (int component = 0; component < slot.length; component++) {
                slot[component] = parameters.value(handle, component);
            }
            context.setParameter(handle, slot);
        }
        return compiled != before;
    }

    private void launchMote(CompiledLaunch launch, RunningEmitter parent, SingleParticle particle, long seed) {
        mote.launch(launch, parent, particle, seed);
    }
}
