package mote.simulation;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.state.SimulationState;
import mote.model.project.Effect;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.EffectContents;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.mote.MoteWorld;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.InstanceSettings;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SimulationContext;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/** Steps one playback of an effect. When that has finished it is kept for the next, with its storage. */
public final class PlaybackSimulator implements SimulationState {
    /** With more, its own blocks keep all threads busy. */
    private static final int MAX_PARALLEL_PARTICLES = 4 * ParticleBlock.SIZE;

    final EffectPlayback playback;
    final MoteWorld mote;
    final PlaybackGroup group;

    private final SimulationContext context;
    private final List<EffectContents.Socket> sockets;
    private final StepTimer ownTimer;
    private final boolean hasFixedStep;
    private final boolean isPrewarmed;
    private final boolean hasRibbons;

    private CompiledProject compiled;

    /** Null if its effect has no {@code confetti} emitters, or it has not been given a place for them yet. */
    private @Nullable ConfettiWorld confetti;

    /** Null unless it shares that world, and so steps with the others that do. */
    private @Nullable SharedConfettiWorld shared;

    private boolean hasStepped;

    /** How many of the project's steps one of its own stands for. */
    private int stepInterval = 1;

    /** How many its last step stood for. */
    private int lastInterval = 1;

    /** How many steps of this frame it has yet to take, and the interval of those. */
    private int stepsLeft;

    private int frameInterval;
    private boolean frameTakesTime;

    PlaybackSimulator(RunningEffect effect, PlaybackGroup group, Object bufferKey) {
        this.group = group;
        RunningProject project = effect.project;
        EffectContents contents = effect.contents;
        sockets = contents.sockets();
        compiled = project.compiled();
        context = project.newContext();
        playback = new EffectPlayback(context.system, effect.compiled(), sockets.size());
        ownTimer = new StepTimer(context.baseStep());
        mote = new MoteWorld(compiled, contents, playback, context, group.worlds, bufferKey);
        playback.moteWorld = mote;
        isPrewarmed = contents.isPrewarmed();
        hasRibbons = contents.moteEmitters().stream().anyMatch(emitter -> emitter.ribbon() != null);
        hasFixedStep = contents.hasConfettiEmitters()
                || mote.stores().stream().anyMatch(store -> store.spawnLog().isPresent());
    }

    public EffectPlayback playback() {
        return playback;
    }

    /** Returns the project, with its instance's parameters bound in. */
    public CompiledProject compiled() {
        return compiled;
    }

    public List<ParticleStore> stores() {
        return mote.stores();
    }

    /** Returns those that have emitter instances or paths. Do not change or keep the list. */
    public List<ParticleStore> activeStores() {
        return mote.activeStores();
    }

    /** Returns the world of its {@code confetti} emitters, if it has any. */
    public Optional<ConfettiWorld> confettiWorld() {
        return Optional.ofNullable(confetti);
    }

    /** Returns the same, unless it shares that with other playbacks. */
    public Optional<ConfettiWorld> ownConfettiWorld() {
        return Optional.ofNullable(shared == null ? confetti : null);
    }

    /** Returns how far the time to draw is before the end of its last step, as a fraction of that step. */
    public float lag() {
        return timer().lag();
    }

    void begin(InstanceSettings settings, double delay) {
        context.reset();
        ownTimer.reset(0, 1);
        lastInterval = 1;
        hasStepped = false;
        playback.begin(settings, delay);
        updateValues();
        mote.begin();
        followSettings();
    }

    /** Removes all that it has started. It can then begin again. */
    void clear() {
        mote.clear();
        if (confetti != null && playback.isRetained()) {
            confetti.removeIf(playback::equals);
        }
        if (shared != null) {
            shared.remove(this);
        }
        shared = null;
        playback.confettiWorld = confetti = null;
    }

    /** Gives its {@code confetti} emitters a world before their first step: a shared one, or for null their own. */
    void placeConfetti(@Nullable SharedConfettiWorld sharedWorld) {
        shared = sharedWorld;
        playback.confettiWorld =
                confetti = sharedWorld == null ? new ConfettiWorld(compiled, context) : sharedWorld.add(this);
    }

    /** Returns the number of its live particles. Those on the GPU are estimated. */
    int particleCount() {
        int count = playback.particles;
        for (int i = 0; hasFixedStep && i < stores().size(); i++) {
            count -= stores().get(i)
                    .spawnLog()
                    .map(log -> log.size() - log.estimate())
                    .orElse(0);
        }
        return count;
    }

    /** Finds where one of its {@code mote} particles is in the world. Returns false if it has none on the CPU. */
    boolean findAnyParticle(float[] point) {
        for (int i = 0; i < stores().size(); i++) {
            ParticleStore store = stores().get(i);
            if (!store.isEmpty() && store.pool().size() > 0) {
                ParticleBlock block = store.pool().blocks().getFirst();
                ColumnMath.get(block.shown(), block.start(), point);
                playback.motion.deformation().apply(point);
                return true;
            }
        }
        return false;
    }

    /** Whether it has settled into its loops, so that skipping its steps for a while would go unnoticed. */
    boolean isSteady() {
        return confetti == null && hasStepped && mote.isSteady();
    }

    /** Whether its next frame is better spent on one thread, beside others, and shares nothing with them but limits. */
    boolean canStepInParallel() {
        return !hasFixedStep && !hasRibbons && playback.particles < MAX_PARALLEL_PARTICLES && !mote.mayStartLaunches();
    }

    boolean hasConfettiWorld() {
        return confetti != null;
    }

    boolean sharesSteps() {
        return shared != null;
    }

    boolean hasStepped() {
        return hasStepped;
    }

    /** Whether none of its particles is alive and no more will be spawned. */
    boolean isFinished() {
        return hasStepped ? !playback.isRetained() : playback.isStopped();
    }

    /** Returns the seconds from its start that it has been given, which may lie between two steps. */
    double time() {
        return playback.time() + timer().pendingSeconds();
    }

    /** Takes the place that its instance is to reach by the end of the frame. */
    void followSettings() {
        InstanceSettings settings = playback.settings;
        for (int i = 0; i < sockets.size(); i++) {
            float[] matrix = settings.sockets == null
                    ? null
                    : settings.sockets.get(sockets.get(i).name());
            playback.socketMotions.get(i).setDestination(settings.destination, matrix);
        }
        Matrix3fc change = playback.motion.setDestination(settings.destination, null);
        if (change != null) {
            mote.transform(change);
            ownConfettiWorld().ifPresent(world -> world.transform(change));
        }
    }

    /** Takes the detail level for a distance from the viewer, in metres. */
    void chooseDetailLevel(float distance) {
        List<Effect.DetailLevel> levels = playback.effect.detailLevels();
        int level = playback.effect.source().detailLevelAt(distance / playback.motion.destination().scale);
        playback.detailLevel = level;
        playback.detailQuality =
                level == 0 ? 1 : FloatMath.saturate(levels.get(level - 1).quality());
        stepInterval = level == 0 || hasFixedStep
                ? 1
                : Math.clamp(levels.get(level - 1).stepInterval(), 1, Effect.DetailLevel.MAX_STEP_INTERVAL);
    }

    /** Begins a frame. One at rest takes no steps, nor does one whose shared world takes them for it. */
    void addFrame(double seconds, double speed, boolean isAtRest) {
        frameInterval = nextInterval();
        stepsLeft = isAtRest || sharesSteps() ? 0 : ownTimer.addFrame(seconds, speed, frameInterval);
        frameTakesTime = !isAtRest && seconds * speed > 0;
    }

    /** Begins the frame's next step, for its group to finish. If none is left, it ends the frame and returns false. */
    boolean beginNextStep() {
        if (stepsLeft == 0 || isFinished()) {
            playback.endFrame(frameTakesTime);
            return false;
        }
        stepsLeft--;
        beginOwnStep(ownTimer.frameFraction(stepsLeft), frameInterval);
        group.worlds.add(mote, stepsLeft <= 1);
        return true;
    }

    /**
     * Steps silently to a time from its start, or as near as it is allowed to, but by at least one step. Without a path
     * it moves evenly to its destination on the way. Returns whether it got there.
     */
    boolean advanceTo(double time, BooleanSupplier allowed, EffectInstance.@Nullable Path path) {
        long steps = Math.max(stepsTo(time), 0);
        playback.isSilent = true;
        long taken = 0;
        while (taken < steps && !isFinished() && (taken == 0 || allowed.getAsBoolean())) {
            taken++;
            int interval = nextInterval();
            follow(path, playback.time() + interval * context.baseStep());
            beginOwnStep(path == null ? (float) taken / (float) steps : 1, interval);
            mote.step(steps - taken <= 1);
        }
        playback.isSilent = false;
        boolean arrived = taken == steps || isFinished();
        double lag = arrived ? (playback.time() - time) / context.baseStep() : 0;
        ownTimer.reset(lag > EffectInstance.SEEK_TOLERANCE ? lag : 0, lastInterval);
        follow(path, arrived ? time : playback.time());
        playback.endFrame(taken > 0 || path != null);
        return arrived;
    }

    /**
     * Returns how many steps it takes to reach or pass a time; below 0 if that is before its last step. Prewarming is
     * done in the first step, so even time 0 may need that.
     */
    long stepsTo(double time) {
        double ahead = (Math.max(time, isPrewarmed ? context.baseStep() : 0) - playback.time()) / context.baseStep()
                - EffectInstance.SEEK_TOLERANCE;
        long steps = (long)
                (ahead > 0 ? 1 + Math.ceil((ahead - nextInterval()) / stepInterval) : Math.ceil(ahead / lastInterval));
        return isFinished() ? Math.min(steps, 0) : steps;
    }

    /** Begins a step that ends at a fraction of its frame. The {@code confetti} emitters take it next. */
    void beginStep(float frameFraction, int interval) {
        updateValues();
        playback.move(frameFraction);
        if (!hasStepped && confetti != null) {
            confetti.play(playback);
        }
        hasStepped = true;
        lastInterval = interval;
        context.tick(interval);
        playback.beginStep(context.clock.exactTime());
    }

    /** Brings its emitters up to date with its instance's parameters. */
    @SuppressWarnings("ReferenceEquality") // It is the same object until something changes.
    void updateValues() {
        context.parameters = playback.settings.parameters;
        CompiledProject latest = context.parameters.update();
        if (latest != compiled) {
            compiled = latest;
            playback.effect = latest.effect(playback.effect.asset().id()).orElseThrow();
            mote.updateValues(latest);
            ownConfettiWorld().ifPresent(world -> world.updateValues(latest));
        }
    }

    private void beginOwnStep(float frameFraction, int interval) {
        beginStep(frameFraction, interval);
        if (confetti != null) {
            confetti.step();
        }
    }

    /** Its first step is never a long one, so that it appears at once. */
    private int nextInterval() {
        return hasStepped ? stepInterval : 1;
    }

    private void follow(EffectInstance.@Nullable Path path, double time) {
        if (path != null) {
            path.place(playback.settings.destination, time);
            followSettings();
        }
    }

    private StepTimer timer() {
        return shared == null ? ownTimer : shared.timer;
    }
}
