package mote.editor.playback;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import mote.bake.PrewarmStep;
import mote.base.cache.TableCache;
import mote.gl.render.FrameSettings;
import mote.render.build.DrawListBuilder;
import mote.render.drawlist.DrawList;
import mote.simulation.Simulation;
import mote.simulation.SimulationSnapshot;
import mote.simulation.gpu.GpuStepLog;
import mote.simulation.particle.EmitterOffset;
import mote.simulation.particle.WorkerPool;

/**
 * A simulation that follows cues. Going back means simulating again from a snapshot, and playing an edited project from
 * the start, so any way of reaching a time gives the same bits. That work is done in slices, between which a newer cue
 * can replace it.
 */
final class SeekableSimulation {
    /** Seconds. An effect that never ends starts again here, or every edit would take longer than the last to show. */
    static final double LONGEST_RUN = 60;

    /** Seconds of empty stage between the end of an effect and its next start. */
    private static final double REST = 0.3;

    /** Seconds. An effect too heavy for real time slows down rather than falling ever further behind. */
    private static final double LONGEST_FRAME = 0.125;

    /** How much of a new timing goes into the one that is shown. */
    private static final double SMOOTHING = 0.1;

    /** Of a step. A time this near one is on it. */
    private static final double ON_STEP = 0.01;

    /** A picture blends the last two. */
    private static final int STEPS_SEEN = 2;

    private final WorkerPool workers;
    private final TableCache tableCache = new TableCache();
    private final Map<Integer, Double> millis = new HashMap<>();
    private PlaybackTarget target;
    private Simulation simulation;
    private DrawListBuilder builder;
    private double time;
    private int fewestSteps;
    private double finishedAt = Double.POSITIVE_INFINITY;
    private double stepMillis;

    private final GpuSimulationHost gpuHost;
    private boolean deviceIsBehind;

    private final SnapshotCache snapshots;

    /** Whether a parameter has been changed on the way, so that playing again would not come out the same. */
    private boolean hasWake;

    SeekableSimulation(PlaybackTarget target, WorkerPool workers, GpuSimulationHost gpuHost) {
        this(target, workers, gpuHost, new SnapshotCache());
    }

    SeekableSimulation(PlaybackTarget target, WorkerPool workers, GpuSimulationHost gpuHost, SnapshotCache snapshots) {
        this.snapshots = snapshots;
        this.gpuHost = gpuHost;
        this.workers = workers;
        this.target = target;
        time = target.seek().time();
        rewind();
    }

    void follow(PlaybackTarget next) {
        PlaybackTarget previous = target;
        target = next;
        if (!next.seek().equals(previous.seek())) {
            time = next.seek().time();
        }
        // While playing, a moved provider leaves a wake as it would in a game. Paused, there is no time to do that in.
        boolean moved = !next.parameters().equals(previous.parameters());
        boolean serves = next.simulatesAs(previous) || (next.isStagedAs(previous) && simulation.restyle(next.played()));
        if (!serves || (moved && !next.playing())) {
            rewind();
            return;
        }
        if (moved) {
            next.applyParameters(simulation);
            hasWake = true;
            snapshots.clear();
        }
        jump();
    }

    /** Lets real time pass, if playing and not still catching up. */
    void pass(double seconds) {
        pass(seconds, finishedAt);
    }

    /** The same, waiting for the given time, and not for its own end, to start again. */
    void pass(double seconds, double end) {
        if (!target.playing() || isBehind()) {
            return;
        }
        time += Math.clamp(seconds, 0, LONGEST_FRAME) * target.speed();
        PlaybackTarget.Loop loop =
                target.loop() == null ? new PlaybackTarget.Loop(0, Math.min(end + REST, LONGEST_RUN)) : target.loop();
        if (time > loop.end()) {
            time = loop.start();
            jump();
        }
    }

    void keepUpWith(SeekableSimulation leader) {
        time = leader.time;
        jump();
    }

    /** Seconds; infinite until the effect has been seen to finish. */
    double finishedAt() {
        return finishedAt;
    }

    PlaybackTarget target() {
        return target;
    }

    /** Steps towards the playhead, at least once if it is behind, for as long as it is allowed to. */
    void catchUp(BooleanSupplier allowed) {
        while (simulation.steps() < stepsWanted()) {
            deviceIsBehind = !simulation.spawnLogs().isEmpty();
            long start = System.nanoTime();
            if (stepsWanted() - simulation.steps() > STEPS_SEEN) {
                simulation.hurry();
            } else {
                simulation.step();
            }
            long nanos = System.nanoTime() - start;
            stepMillis += (nanos / 1e6 - stepMillis) * SMOOTHING;
            if (!hasWake) {
                snapshots.stepped(simulation, nanos);
            }
            if (simulation.isFinished()) {
                finishedAt = Math.min(finishedAt, simulation.time());
            }
            if (!allowed.getAsBoolean() && simulation.steps() < stepsWanted()) {
                return;
            }
        }
        // Only now, so that the device skips the steps whose particles have all died since.
        deviceIsBehind = deviceIsBehind
                && !simulation.spawnLogs().stream().allMatch(spawnLog -> gpuHost.catchUp(spawnLog, allowed));
    }

    boolean isBehind() {
        return simulation.steps() < stepsWanted() || deviceIsBehind;
    }

    /** Between two steps it draws between them, so that slow motion is smooth. */
    void paint(DrawList list, FrameSettings frameSettings, IntPredicate shown) {
        double back = (double) simulation.steps() - time / target.project().exactStep();
        // Drawing a GPU emitter that is behind would make it catch up all at once.
        IntPredicate ready = id -> !deviceIsBehind
                || simulation.stores().stream()
                        .noneMatch(store ->
                                store.emitter().id() == id && store.spawnLog().orElse(null) instanceof GpuStepLog);
        builder.fill(
                list,
                frameSettings.viewpoint(),
                frameSettings.height(),
                back > ON_STEP ? (float) back : 0,
                shown.and(ready));
    }

    /** Behind says whether this or another playhead is still catching up. */
    PlaybackStatus status(boolean refined, boolean behind) {
        Map<Integer, Long> nanos = simulation.nanosByEmitter();
        millis.keySet().retainAll(nanos.keySet());
        nanos.forEach(
                (emitter, spent) -> millis.merge(emitter, spent / 1e6, (old, now) -> old + (now - old) * SMOOTHING));
        return new PlaybackStatus(
                target.seek().serial(),
                time,
                behind,
                refined,
                simulation.particlesByEmitter(),
                Map.copyOf(millis),
                List.copyOf(simulation.providers()),
                simulation.warnings(),
                simulation.fallbacks(),
                stepMillis,
                offsets(),
                RenderCost.NONE,
                RenderCost.NONE);
    }

    private Map<LaunchKey, EmitterOffset> offsets() {
        Map<Integer, EmitterOffset> running = simulation.offsets();
        Map<LaunchKey, EmitterOffset> offsets = new HashMap<>();
        LaunchKey.forEachIn(
                simulation.compiled(),
                (key, launch) -> Optional.ofNullable(running.get(launch.index()))
                        .ifPresent(offset -> offsets.putIfAbsent(key, offset)));
        return offsets;
    }

    private long stepsWanted() {
        return Math.max((long) Math.ceil(time / target.project().exactStep() - ON_STEP), fewestSteps);
    }

    /** Goes to wherever the way to the playhead is shortest from: a snapshot, the start, or where it is. */
    private void jump() {
        boolean isPast = stepsWanted() < simulation.steps();
        Optional<SimulationSnapshot> nearer = snapshots
                .before(stepsWanted() - STEPS_SEEN)
                .filter(snapshot -> isPast || snapshot.steps() > simulation.steps());
        if (nearer.isPresent()) {
            simulation.restore(nearer.get());
        } else if (isPast) {
            rewind();
        }
    }

    private void rewind() {
        hasWake = false;
        snapshots.clear();
        simulation = target.start(workers, tableCache, gpuHost.capabilities());
        simulation.keepEarlierStep();
        fewestSteps = PrewarmStep.stepsToShowTheStart(simulation, target.effect());
        builder = new DrawListBuilder(simulation, target.assets());
        finishedAt = Double.POSITIVE_INFINITY;
        // Or going back to before the first snapshot would take a new simulation, and cost all the others.
        snapshots.keepStart(simulation);
    }
}
