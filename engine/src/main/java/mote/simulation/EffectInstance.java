package mote.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import mote.base.json.JsonWriter;
import mote.base.math.Hashes;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEffect;
import mote.simulation.compile.ParameterValues;
import mote.simulation.particle.InstanceSettings;
import mote.simulation.particle.Placement;
import org.jspecify.annotations.Nullable;

/** An effect that a game or a tool has played, with its own place, clock, seed, parameters and detail level. */
public final class EffectInstance implements SimulationState {
    /** A time within this fraction of a step counts as being on the step. */
    static final double SEEK_TOLERANCE = 1e-3;

    public final InstanceSettings settings;

    /** Multiplies the time that it is given. */
    public double speed = 1;

    public boolean isPaused;

    /** These two start as its effect has them. */
    public float priority;

    private boolean sleepsWhenHidden;

    private final Simulation simulation;
    private final String name;
    private RunningEffect effect;

    /** Its unfinished playbacks, oldest first. All but {@link #current} have been left behind by a restart. */
    private final List<PlaybackSimulator> playbacks = new ArrayList<>(2);

    private @Nullable PlaybackSimulator current;

    int seed;
    private boolean hasExplicitSeed;

    /** How often it has been stopped or restarted: in all, and before its last start. Its seed varies with that. */
    int stops;

    private int stopsAtStart;

    /** The seconds from its start to its stop; NaN while it has not been stopped. */
    private double stopTime = Double.NaN;

    /** Its time when its last playback ended. */
    private double endTime;

    private Rest rest = Rest.NONE;

    /** The seconds that have passed while it has been at rest. */
    private double missed;

    /** Whether its simulation has it in its list. */
    boolean isListed;

    /** Whether it differs from a new one only in what {@link #reset} sets. See {@link InstanceHandle}. */
    boolean isReusable = true;

    /** The particles that it had when it was last shed, and so will have again. */
    int particlesWhenShed;

    /** Where an instance is at each time, for a seek to follow. */
    public interface Path {
        /** The time is in seconds from the instance's start. */
        void place(Placement placement, double seconds);
    }

    /** Why an unfinished instance takes no steps. */
    private enum Rest {
        NONE,
        /** It is hidden, and keeps its particles. */
        ASLEEP,
        /** The particle budget has taken its particles. */
        SHED
    }

    EffectInstance(Simulation simulation, RunningEffect effect) {
        this.simulation = simulation;
        this.effect = effect;
        CompiledEffect compiled = effect.compiled();
        name = compiled.asset().nameOrId();
        priority = compiled.source().priority();
        sleepsWhenHidden = compiled.source().sleepWhenHidden();
        settings = new InstanceSettings(new ParameterValues(effect.project.parameters()));
    }

    /** Makes a new or a reusable instance one that has ended at the origin. */
    void reset(int newSeed, int newStops, double newEndTime) {
        seed = newSeed;
        stops = newStops;
        endTime = newEndTime;
        missed = 0;
        settings.isCulled = false;
        settings.destination.reset();
    }

    RunningEffect effect() {
        return effect;
    }

    public RunningProject project() {
        return effect.project;
    }

    /** Returns its unfinished playbacks, oldest first. Do not change the list. */
    public List<PlaybackSimulator> playbacks() {
        return playbacks;
    }

    /** Returns the names that {@link #trigger} takes. */
    public List<String> triggers() {
        return effect.contents.triggers();
    }

    /** Returns the names that {@link #setSocket} takes. */
    public List<String> sockets() {
        return effect.contents.socketNames();
    }

    /**
     * Places a socket by the end of the next frame, with an invertible matrix in OpenGL's order.
     *
     * @throws IllegalArgumentException if neither the effect nor any of its emitters follows it
     */
    public void setSocket(String socket, float[] matrix) {
        int index = effect.contents.indexOfSocket(socket);
        if (!socket.isEmpty() && socket.equals(effect.contents.ownSocket())) {
            settings.destination.moveAndTurnTo(matrix);
        } else if (index < 0) {
            throw new IllegalArgumentException(
                    "the effect " + JsonWriter.quote(name) + " has no socket " + JsonWriter.quote(socket));
        }
        if (index >= 0) {
            Map<String, float[]> placed = settings.sockets == null ? new HashMap<>() : settings.sockets;
            settings.sockets = placed;
            if (current != null && !placed.containsKey(socket)) {
                current.playback.socketMotions.get(index).jump();
            }
            System.arraycopy(matrix, 0, placed.computeIfAbsent(socket, key -> new float[16]), 0, 16);
        }
    }

    /** Returns the seconds from its start; below 0 during its delay. */
    public double time() {
        return (current == null ? endTime : current.time()) + missed;
    }

    /** Returns how many steps a seek to a time would take from where it is; below 0 if it would have to start again. */
    public long stepsTo(double seconds) {
        return current != null ? current.stepsTo(seconds) : seconds < time() ? -1 : 0;
    }

    /** Whether none of its particles is alive and no more will be spawned. */
    public boolean isFinished() {
        for (int i = 0; i < playbacks.size(); i++) {
            if (!playbacks.get(i).isFinished()) {
                return false;
            }
        }
        return rest != Rest.SHED;
    }

    /** Whether it has settled into its loops, and only a trigger or a stop would change that. */
    public boolean isSteady() {
        return current != null && current.isSteady();
    }

    public boolean isStopped() {
        return !Double.isNaN(stopTime);
    }

    public boolean isAsleep() {
        return rest == Rest.ASLEEP;
    }

    /** Finds where one of its {@code mote} particles is in the world. Returns false if it has none on the CPU. */
    public boolean findAnyParticle(float[] point) {
        return current != null && current.findAnyParticle(point);
    }

    /** Returns the number of its live particles. Those on the GPU are estimated. */
    public int particleCount() {
        int count = 0;
        for (int i = 0; i < playbacks.size(); i++) {
            count += playbacks.get(i).particleCount();
        }
        return count;
    }

    /** From its next start on, its randomness depends on nothing but this and the file. */
    public void setSeed(long newSeed) {
        seed = Hashes.narrow(newSeed);
        hasExplicitSeed = true;
    }

    public void setVisible(boolean visible) {
        settings.isHidden = !visible;
        wakeIfVisible();
    }

    public void setCulled(boolean culled) {
        settings.isCulled = culled;
        wakeIfVisible();
    }

    public void setSleepsWhenHidden(boolean sleeps) {
        sleepsWhenHidden = sleeps;
        if (!sleeps) {
            wake();
        }
    }

    /** Makes its next move a jump, which leaves no particles or trails along the way. */
    public void jump() {
        if (current != null) {
            current.playback.jump();
        }
    }

    /**
     * Starts the launches that wait for a trigger, unless it has been stopped.
     *
     * @throws IllegalArgumentException if none waits for this one
     */
    public void trigger(String trigger) {
        if (!triggers().contains(trigger)) {
            throw new IllegalArgumentException(
                    "the effect " + JsonWriter.quote(name) + " has no trigger " + JsonWriter.quote(trigger));
        }
        wake();
        if (current != null) {
            current.mote.fire(trigger);
        }
    }

    /** Ends its emitters and sub-emitters, and starts its outro. Live particles finish their lifetimes. */
    public void stop() {
        stops++;
        wake();
        stopTime = isStopped() ? stopTime : time();
        rest = Rest.NONE;
        if (current != null) {
            current.playback.stop(true);
        }
    }

    /** Removes all its particles at once, with no outro. */
    public void kill() {
        stopTime = isStopped() ? stopTime : time();
        removePlaybacks();
    }

    /** Stops it with no outro, and starts it from the beginning at its destination. */
    public void restart() {
        stopsAtStart = ++stops;
        if (current != null) {
            current.playback.stop(false);
        }
        begin(0);
    }

    /** Goes to some seconds from its start, reporting no events. Going back plays it again, with no stop or trigger. */
    public void seek(double seconds) {
        seek(seconds, () -> true, null);
    }

    /** Does as much of a seek as it is allowed to, and at least one step of it. Returns whether it has arrived. */
    public boolean seek(double seconds, BooleanSupplier allowed) {
        return seek(seconds, allowed, null);
    }

    /** Does the same along a path. Without one it moves evenly to its destination. */
    public boolean seek(double seconds, BooleanSupplier allowed, @Nullable Path path) {
        if (current != null && current.sharesSteps()) {
            leaveSharedWorld();
        }
        boolean isBack = stepsTo(seconds) < 0 || rest == Rest.SHED || (current != null && current.playback.time() < 0);
        if (isBack) {
            removePlaybacks();
            begin(0);
        }
        PlaybackSimulator playing = current;
        if (playing == null) {
            return true;
        }
        rest = Rest.NONE;
        missed = 0;
        while (playbacks.size() > 1) {
            effect.release(playbacks.removeFirst());
        }
        prepare(playing, false);
        return playing.advanceTo(seconds, allowed, path);
    }

    /** Takes what the game has set since the last frame. */
    void beginFrame() {
        if (current != null && current.sharesSteps() && needsOwnWorld()) {
            leaveSharedWorld();
        }
        if (current != null) {
            prepare(current, !needsOwnWorld());
        }
    }

    /** Gives its playbacks a frame's time. Their steps are still to be taken. */
    void addFrame(double seconds, double timeScale) {
        double rate = isPaused ? 0 : speed * timeScale;
        if (rest == Rest.NONE
                && sleepsWhenHidden
                && !settings.isVisible()
                && playbacks.size() == 1
                && current != null
                && current.isSteady()) {
            rest = Rest.ASLEEP;
        }
        missed += rest == Rest.NONE ? 0 : Math.min(seconds * rate, Float.MAX_VALUE);

        for (int i = 0; i < playbacks.size(); i++) {
            playbacks.get(i).addFrame(seconds, rate, rest != Rest.NONE);
        }
    }

    boolean canAdvanceInParallel() {
        return playbacks.size() == 1 && playbacks.getFirst().canStepInParallel();
    }

    /** Gives the playbacks that have finished back to its effect. */
    void releaseFinished() {
        for (int i = playbacks.size() - 1; i >= 0; i--) {
            if (playbacks.get(i).isFinished()) {
                release(playbacks.remove(i));
            }
        }
    }

    boolean isShed() {
        return rest == Rest.SHED;
    }

    /** Takes its particles. If it would have lasted until a stop it waits to be resumed, and otherwise it is over. */
    void shed() {
        boolean isEndless = current != null && current.mote.isEndless();
        particlesWhenShed = particleCount();
        removePlaybacks();
        rest = isEndless ? Rest.SHED : Rest.NONE;
    }

    /** Brings it back after it was shed, as it looks once it has settled. */
    void resume() {
        seek(Math.min(time(), effect.contents.memory()));
    }

    /** Carries its parameters' values over to the latest edit of its project, and shows that. */
    void rebase() {
        rebaseParameters();
        for (PlaybackSimulator each : playbacks) {
            each.updateValues();
            each.mote.refreshVisuals();
        }
    }

    /** Starts again in the project that has replaced its own, after what is left of its delay. */
    void restartInSuccessor() {
        begin(Math.max(-time(), 0));
    }

    void begin(double delay) {
        current = null;
        rest = Rest.NONE;
        missed = 0;
        stopTime = Double.NaN;
        if (followSuccessor()) {
            current = effect.begin(settings, delay);
            playbacks.add(current);
            simulation.add(this);
        }
    }

    /** Switches to its effect in the latest version of its project. Returns false if that has none of its name. */
    private boolean followSuccessor() {
        if (effect.project.successor == null) {
            return true;
        }
        RunningProject latest = effect.project.latest();
        RunningEffect found = latest.source()
                .assets()
                .effect(name)
                .map(asset -> latest.effect(asset.id()))
                .orElse(null);
        if (found != null) {
            effect = found;
            isReusable = false;
            int nextSeed = found.nextSeed();
            seed = hasExplicitSeed ? seed : nextSeed;
            rebaseParameters();
        }
        return found != null;
    }

    private void rebaseParameters() {
        settings.parameters = settings.parameters.rebased(effect.project.parameters());
    }

    private void prepare(PlaybackSimulator playing, boolean mayShare) {
        if (!playing.hasStepped()) {
            playing.playback.setSeed(Hashes.combine(seed, hasExplicitSeed ? 0 : stopsAtStart), hasExplicitSeed);
            if (effect.contents.hasConfettiEmitters() && !playing.hasConfettiWorld()) {
                playing.placeConfetti(mayShare ? effect.project.shared() : null);
            }
        }
        playing.updateValues();
        playing.followSettings();
        playing.chooseDetailLevel(distanceToViewer());
    }

    /** Whether it has something of its own that the {@code confetti} emitters in a shared world cannot have. */
    private boolean needsOwnWorld() {
        return isPaused
                || speed != 1
                || settings.parameters.hasOwnValues()
                || !settings.destination.deformation().isNone();
    }

    /** Plays it again up to the present, with its {@code confetti} emitters in a world of their own. */
    private void leaveSharedWorld() {
        double now = Objects.requireNonNull(current).playback.time();
        double stopped = stopTime;
        removePlaybacks();
        begin(Math.max(-now, 0));
        PlaybackSimulator playing = Objects.requireNonNull(current);
        prepare(playing, false);
        if (!Double.isNaN(stopped)) {
            playing.advanceTo(Math.min(stopped, now), () -> true, null);
            playing.playback.stop(true);
            stopTime = stopped;
        }
        playing.advanceTo(now, () -> true, null);
    }

    private void wakeIfVisible() {
        if (settings.isVisible()) {
            wake();
        }
    }

    /** Simulates what it missed while it slept, or as much of that as could still be seen. */
    private void wake() {
        if (rest == Rest.ASLEEP && current != null) {
            current.followSettings();
            current.playback.endFrame(false);
            seek(current.time() + Math.min(missed, effect.contents.memory()));
        }
    }

    /** In metres; 0 if the game has not said where the viewer is. */
    float distanceToViewer() {
        float[] viewer = simulation.viewer();
        return viewer == null ? 0 : settings.destination.distanceTo(viewer);
    }

    void removePlaybacks() {
        while (!playbacks.isEmpty()) {
            release(playbacks.removeLast());
        }
        rest = Rest.NONE;
    }

    private void release(PlaybackSimulator simulator) {
        if (simulator.equals(current)) {
            endTime = simulator.time();
            current = null;
        }
        effect.release(simulator);
    }
}
