package mote.editor.playback;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import mote.base.cache.TableCache;
import mote.base.math.FloatMath;
import mote.gl.render.FrameSettings;
import mote.model.project.Effect;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.simulation.Simulation;
import mote.simulation.SimulationSnapshot;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.gpu.GpuStepLog;
import mote.simulation.particle.EmitterDisplacement;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.WorkerPool;

/**
 * A simulation that follows a {@link DesiredSimulationState}. Seeking back simulates again from a snapshot, and an
 * edited project is played from the start, so every way of reaching a time gives the same bits. The work is done in
 * slices, between which a newer target can replace it.
 */
final class SeekableSimulation {
    /** In seconds. An endless effect restarts here, or every edit would take longer than the last to show. */
    static final double MAX_RUN_SECONDS = 60;

    /** The pause between the end of an effect and its restart, in seconds. */
    private static final double RESTART_PAUSE = 0.3;

    /** In seconds. An effect too heavy for real time slows down rather than falling ever further behind. */
    private static final double MAX_FRAME_SECONDS = 0.125;

    /** The weight of a new timing in the moving average that is shown. */
    private static final double SMOOTHING = 0.1;

    /** A frame interpolates between the last two steps. */
    private static final int INTERPOLATED_STEPS = 2;

    private final WorkerPool workers;
    private final TableCache tableCache = new TableCache();

    private DesiredSimulationState target;
    private PreviewInstance preview;
    private Simulation simulation;
    private ElementListBuilder builder;
    private double time;

    private double finishedAt = Double.POSITIVE_INFINITY;
    private double stepMillis;

    private final GpuSimulationHost gpuHost;
    private boolean gpuIsBehind;

    private final SnapshotCache snapshots;

    /**
     * Whether a parameter or the pointer has changed during playback, so that a replay would give a different result.
     */
    private boolean parametersChanged;

    SeekableSimulation(DesiredSimulationState target, WorkerPool workers, GpuSimulationHost gpuHost) {
        this(target, workers, gpuHost, new SnapshotCache());
    }

    SeekableSimulation(
            DesiredSimulationState target, WorkerPool workers, GpuSimulationHost gpuHost, SnapshotCache snapshots) {
        this.snapshots = snapshots;
        this.gpuHost = gpuHost;
        this.workers = workers;
        this.target = target;
        time = target.seek().time();
        rewind();
    }

    void setTarget(DesiredSimulationState next) {
        DesiredSimulationState previous = target;
        target = next;
        if (!next.seek().equals(previous.seek())) {
            time = next.seek().time();
        }
        // While playing, a parameter changes live, as it would in a game. While paused, the effect is replayed with it.
        boolean changed = !next.parameters().equals(previous.parameters());
        boolean reusable = next.hasSameSetupAs(previous)
                && (next.project().simulatesLike(previous.project(), Set.of())
                        || simulation.applyAppearanceEdit(next.project()));
        boolean wasReset =
                !next.parameters().keySet().containsAll(previous.parameters().keySet());
        if (!reusable || wasReset || (changed && !next.playing())) {
            rewind();
            return;
        }
        if (changed || !next.controls().pointer().equals(previous.controls().pointer())) {
            next.applyParameters(simulation);
            parametersChanged = true;
            snapshots.clear();
        }
        preview.setControls(next.controls());
        // An event is given after the step that reaches its time, so that step is the first that may differ.
        double differsFrom =
                next.controls().events().firstDifferenceFrom(previous.controls().events())
                        - next.project().exactStep();
        snapshots.dropFrom(differsFrom);
        if (Double.isFinite(differsFrom)) {
            finishedAt = Double.POSITIVE_INFINITY;
        }
        jump(preview.time() >= differsFrom);
    }

    /** Advances the playhead by real time, if playing and not still catching up. */
    void advance(double seconds) {
        advance(seconds, finishedAt);
    }

    /** Advances the playhead, and restarts after the given end time rather than the effect's own. */
    void advance(double seconds, double end) {
        if (!target.playing() || isBehind()) {
            return;
        }
        time += Math.clamp(seconds, 0, MAX_FRAME_SECONDS) * target.speed();
        DesiredSimulationState.Loop loop = target.loop() == null
                ? new DesiredSimulationState.Loop(
                        0,
                        Math.min(
                                Math.max(
                                        end + RESTART_PAUSE,
                                        preview.player().stageAt(time).animationSeconds()),
                                MAX_RUN_SECONDS))
                : target.loop();
        if (time > loop.end()) {
            time = loop.start();
            jump(false);
        }
    }

    void syncTo(SeekableSimulation leader) {
        time = leader.time;
        jump(false);
    }

    /** The time at which the effect finished, in seconds; infinite until it has. */
    double finishedAt() {
        return finishedAt;
    }

    DesiredSimulationState target() {
        return target;
    }

    /** Steps towards the playhead, at least once if it is behind, for as long as it is allowed to. */
    void catchUp(BooleanSupplier allowed) {
        while (stepsLeft() > 0) {
            gpuIsBehind = !simulation.contents().spawnLogs().isEmpty();
            // The first step includes all prewarming, so it says nothing of what the others cost.
            boolean isTypical = preview.time() > 0;
            long start = System.nanoTime();
            preview.player().stepTowards(time);
            long nanos = System.nanoTime() - start;
            stepMillis += isTypical ? (nanos / 1e6 - stepMillis) * SMOOTHING : 0;
            if (!parametersChanged) {
                snapshots.stepped(simulation, preview.time(), nanos);
            }

            if (!allowed.getAsBoolean() && stepsLeft() > 0) {
                return;
            }
        }
        preview.player().stepTowards(time);
        if (simulation.isFinished()) {
            finishedAt = Math.min(finishedAt, preview.time());
        }
        // The GPU catches up last, so that it can skip the steps whose particles have all died since.
        gpuIsBehind = gpuIsBehind
                && !simulation.contents().spawnLogs().stream().allMatch(spawnLog -> gpuHost.catchUp(spawnLog, allowed));
    }

    /** Returns their ids, counting those of which only trails are left. */
    Stream<Integer> emittersWithParticles() {
        return Stream.concat(
                simulation.contents().particlesByEmitter().keySet().stream(),
                simulation.contents().stores().stream()
                        .filter(store -> !store.isEmpty())
                        .map(store -> store.emitter().id()));
    }

    boolean isBehind() {
        return stepsLeft() > 0 || gpuIsBehind;
    }

    /** Fills the draw list, interpolating between steps so that slow motion is smooth. */
    void fillDrawList(ElementList list, FrameSettings frameSettings, IntPredicate shown) {

        // Drawing a GPU emitter that is behind would make it catch up all at once.
        IntPredicate ready = id -> !gpuIsBehind
                || simulation.contents().stores().stream()
                        .noneMatch(store ->
                                store.emitter().id() == id && store.spawnLog().orElse(null) instanceof GpuStepLog);
        builder.fill(list, frameSettings.viewpoint(), shown.and(ready));
    }

    /** Returns a frame's settings with the stage as it is at the playhead. */
    FrameSettings withStage(FrameSettings frameSettings) {
        return frameSettings.withStage(
                preview.player()
                        .stageAt(time)
                        .frame(target.project().stageOrDefault().lighting()),
                false);
    }

    /**
     * Returns the status.
     *
     * @param behind whether this or the compared simulation is still catching up
     */
    PlaybackStatus status(boolean refined, boolean behind) {

        return new PlaybackStatus(
                target.seek().serial(),
                time,
                behind,
                refined,
                simulation.contents().particlesByEmitter(),
                ages(),
                List.copyOf(simulation.providers()),
                simulation.warnings(),
                simulation.fallbacks(),
                stepMillis,
                offsets(),
                preview.status(target.effect(), time),
                preview.sounds());
    }

    private Map<Integer, PlaybackStatus.Ages> ages() {
        Map<Integer, PlaybackStatus.Ages> ages = new HashMap<>();
        for (ParticleStore store : simulation.contents().stores()) {
            List<ParticleBlock> blocks = store.pool().blocks();
            if (!blocks.isEmpty()) {
                double newest = livedBy(blocks.getLast(), blocks.getLast().end() - 1);
                double first = livedBy(blocks.getFirst(), blocks.getFirst().start());
                ages.merge(
                        store.emitter().id(),
                        new PlaybackStatus.Ages(Math.min(newest, first), Math.max(newest, first)),
                        PlaybackStatus.Ages::and);
            }
        }
        return ages;
    }

    private static double livedBy(ParticleBlock block, int index) {
        return FloatMath.saturate(block.age()[index] / block.lifetime().x()[index]);
    }

    private Map<LaunchKey, EmitterDisplacement> offsets() {
        Map<Integer, EmitterDisplacement> running = simulation.contents().offsets();
        Map<LaunchKey, EmitterDisplacement> offsets = new HashMap<>();
        LaunchKey.forEachIn(
                simulation.compiled(),
                (key, launch) -> Optional.ofNullable(running.get(launch.index()))
                        .ifPresent(offset -> offsets.putIfAbsent(key, offset)));
        return offsets;
    }

    /** Below 0 if the playhead is before the last step. */
    private long stepsLeft() {
        return preview.player().stepsTo(time);
    }

    /**
     * Continues from whichever is nearest before the playhead: a snapshot, the start, or the current state.
     *
     * @param isOutdated whether the current state is of no use
     */
    private void jump(boolean isOutdated) {
        boolean mustGoBack = isOutdated || stepsLeft() < 0;
        int longestStep = target.controls().detailLevel() == 0 ? 1 : Effect.DetailLevel.MAX_STEP_INTERVAL;
        Optional<Map.Entry<Double, SimulationSnapshot>> nearer = snapshots
                .before(time
                        - INTERPOLATED_STEPS * longestStep * target.project().exactStep())
                .filter(snapshot -> mustGoBack || snapshot.getKey() > preview.time());
        if (nearer.isPresent()) {
            simulation.restore(nearer.get().getValue());
        } else if (mustGoBack) {
            rewind();
        }
    }

    private void rewind() {
        parametersChanged = false;
        snapshots.clear();
        preview = new PreviewInstance(target, workers, tableCache, gpuHost.capabilities());
        simulation = preview.simulation();
        simulation.keepPreviousStep();

        builder = new ElementListBuilder(simulation);
        finishedAt = Double.POSITIVE_INFINITY;
        // Without this, seeking to before the first snapshot would need a new simulation and discard all snapshots.
        snapshots.keepStart(simulation);
    }
}
