package mote.editor.playback;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import mote.bake.Bakery;
import mote.draw.DrawList;
import mote.film.Prewarming;
import mote.gl.render.Shot;
import mote.paint.Painter;
import mote.particle.Crew;
import mote.particle.Drift;
import mote.simulation.Simulation;
import mote.simulation.Snapshot;
import mote.swarm.Diary;

/**
 * A simulation that follows cues. Going back means simulating again from a snapshot, and playing an edited project from
 * the start, so any way of reaching a time gives the same bits. That work is done in slices, between which a newer cue
 * can replace it.
 */
final class Playhead {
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

    private final Crew crew;
    private final Bakery bakery = new Bakery();
    private final Map<Integer, Double> millis = new HashMap<>();
    private Cue cue;
    private Simulation simulation;
    private Painter painter;
    private double time;
    private int fewestSteps;
    private double finishedAt = Double.POSITIVE_INFINITY;
    private double stepMillis;

    private final Device device;
    private boolean deviceIsBehind;

    private final Bookmarks bookmarks;

    /** Whether a parameter has been changed on the way, so that playing again would not come out the same. */
    private boolean hasWake;

    Playhead(Cue cue, Crew crew, Device device) {
        this(cue, crew, device, new Bookmarks());
    }

    Playhead(Cue cue, Crew crew, Device device, Bookmarks bookmarks) {
        this.bookmarks = bookmarks;
        this.device = device;
        this.crew = crew;
        this.cue = cue;
        time = cue.seek().time();
        rewind();
    }

    void follow(Cue next) {
        Cue previous = cue;
        cue = next;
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
            bookmarks.clear();
        }
        jump();
    }

    /** Lets real time pass, if playing and not still catching up. */
    void pass(double seconds) {
        pass(seconds, finishedAt);
    }

    /** The same, waiting for the given time, and not for its own end, to start again. */
    void pass(double seconds, double end) {
        if (!cue.playing() || isBehind()) {
            return;
        }
        time += Math.clamp(seconds, 0, LONGEST_FRAME) * cue.speed();
        Cue.Loop loop = cue.loop() == null ? new Cue.Loop(0, Math.min(end + REST, LONGEST_RUN)) : cue.loop();
        if (time > loop.end()) {
            time = loop.start();
            jump();
        }
    }

    void keepUpWith(Playhead leader) {
        time = leader.time;
        jump();
    }

    /** Seconds; infinite until the effect has been seen to finish. */
    double finishedAt() {
        return finishedAt;
    }

    Cue cue() {
        return cue;
    }

    /** Steps towards the playhead, at least once if it is behind, for as long as it is allowed to. */
    void catchUp(BooleanSupplier allowed) {
        while (simulation.steps() < stepsWanted()) {
            deviceIsBehind = !simulation.swarms().isEmpty();
            long start = System.nanoTime();
            if (stepsWanted() - simulation.steps() > STEPS_SEEN) {
                simulation.hurry();
            } else {
                simulation.step();
            }
            long nanos = System.nanoTime() - start;
            stepMillis += (nanos / 1e6 - stepMillis) * SMOOTHING;
            if (!hasWake) {
                bookmarks.stepped(simulation, nanos);
            }
            if (simulation.isFinished()) {
                finishedAt = Math.min(finishedAt, simulation.time());
            }
            if (!allowed.getAsBoolean() && simulation.steps() < stepsWanted()) {
                return;
            }
        }
        // Only now, so that the device skips the steps whose particles have all died since.
        deviceIsBehind =
                deviceIsBehind && !simulation.swarms().stream().allMatch(swarm -> device.catchUp(swarm, allowed));
    }

    boolean isBehind() {
        return simulation.steps() < stepsWanted() || deviceIsBehind;
    }

    /** Between two steps it draws between them, so that slow motion is smooth. */
    void paint(DrawList list, Shot shot, IntPredicate shown) {
        double back = (double) simulation.steps() - time / cue.project().exactStep();
        // Drawing a GPU emitter that is behind would make it catch up all at once.
        IntPredicate ready = id -> !deviceIsBehind
                || simulation.stores().stream()
                        .noneMatch(store ->
                                store.emitter().id() == id && store.swarm().orElse(null) instanceof Diary);
        painter.fill(list, shot.viewpoint(), shot.height(), back > ON_STEP ? (float) back : 0, shown.and(ready));
    }

    /** Behind says whether this or another playhead is still catching up. */
    Status status(boolean refined, boolean behind) {
        Map<Integer, Long> nanos = simulation.nanosByEmitter();
        millis.keySet().retainAll(nanos.keySet());
        nanos.forEach(
                (emitter, spent) -> millis.merge(emitter, spent / 1e6, (old, now) -> old + (now - old) * SMOOTHING));
        return new Status(
                cue.seek().serial(),
                time,
                behind,
                refined,
                simulation.particlesByEmitter(),
                Map.copyOf(millis),
                List.copyOf(simulation.providers()),
                simulation.warnings(),
                simulation.fallbacks(),
                stepMillis,
                drifts(),
                Load.NONE,
                Load.NONE);
    }

    private Map<LaunchKey, Drift> drifts() {
        Map<Integer, Drift> running = simulation.drifts();
        Map<LaunchKey, Drift> drifts = new HashMap<>();
        LaunchKey.forEachIn(
                simulation.program(),
                (key, launch) -> Optional.ofNullable(running.get(launch.index()))
                        .ifPresent(drift -> drifts.putIfAbsent(key, drift)));
        return drifts;
    }

    private long stepsWanted() {
        return Math.max((long) Math.ceil(time / cue.project().exactStep() - ON_STEP), fewestSteps);
    }

    /** Goes to wherever the way to the playhead is shortest from: a snapshot, the start, or where it is. */
    private void jump() {
        boolean isPast = stepsWanted() < simulation.steps();
        Optional<Snapshot> nearer = bookmarks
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
        bookmarks.clear();
        simulation = cue.start(crew, bakery, device.hardware());
        simulation.keepEarlierStep();
        fewestSteps = Prewarming.stepsToShowTheStart(simulation, cue.effect());
        painter = new Painter(simulation, cue.assets());
        finishedAt = Double.POSITIVE_INFINITY;
        // Or going back to before the first snapshot would take a new simulation, and cost all the others.
        bookmarks.keepStart(simulation);
    }
}
