package mote.simulation.dialect.mote;

import java.util.Objects;
import mote.base.math.FloatMath;
import mote.base.math.MatrixMath;
import mote.model.project.EmitterLaunch;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.ParentTransforms;
import mote.simulation.particle.EmitterDisplacement;
import mote.simulation.particle.ModuleSpaces;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.Transform;
import mote.simulation.path.RibbonLinker;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/** An instance of a {@code mote} emitter. */
final class EmitterInstance extends RunningEmitter {
    /** Null if it is a dormant sub-emitter that has never moved by itself. */
    private @Nullable EmitterMotion motion;

    /** What is still needed of that: its scale, and where its parent particle was. */
    private float dormantScale;

    private final float[] dormantOrigin = new float[3];

    /** The groups and nested effects around it or its earliest ancestor. */
    ParentTransforms enclosing;

    /** Seconds from its playback's start to the trigger or the stop that started it; otherwise 0. */
    double triggerTime;

    CompiledLaunch launch;
    ParticleStore store;

    @Nullable
    RibbonLinker ribbonLinker;

    /** The emitter instance and the id of the particle that it follows. */
    private @Nullable EmitterInstance followed;

    private int followedId;

    double[] memories = {};
    int seed;
    int estimatedCapacity;
    /** Seconds since it began to emit; below 0 during its delay. */
    double age;
    /** The age at which the current loop cycle began. */
    double cycleStart;

    /** The first of the world's advances that it takes part in. */
    long firstAdvance;

    int spawnCount;
    int emitCalls;
    boolean begun;
    boolean prewarming;

    /**
     * Its index among its store's {@linkplain StoreInstances dormant} instances, or −1, and their time when it joined
     * them.
     */
    int dormantIndex = -1;

    private double dormantSince;

    /** Whether it has seen that its effect has stopped. */
    private boolean sawStop;

    /** Whether its last move was a jump. */
    boolean jumped;

    @SuppressWarnings("NullAway.Init") // A row is filled in as soon as it is claimed.
    EmitterInstance(int row) {
        super(row);
    }

    @Override
    public CompiledEmitter emitter() {
        return store.emitter;
    }

    /** It must not be dormant. One that spawns, or has local-space particles, never is. */
    EmitterMotion motion() {
        return Objects.requireNonNull(motion);
    }

    /** Initialises it, after {@link #attach}. Only an effect's own emitters have no parent. */
    void begin(
            CompiledLaunch newLaunch,
            ParticleStore newStore,
            @Nullable RunningEmitter parentEmitter,
            @Nullable SingleParticle parent,
            int newSeed) {
        if (parentEmitter instanceof EmitterInstance source) {
            enclosing = source.enclosing;
            triggerTime = source.triggerTime + source.delay() + source.currentAge();
        } else {
            enclosing = newLaunch.parents();
            triggerTime = 0;
        }

        sawStop = false;
        dormantIndex = -1;

        prewarming = false;
        launch = newLaunch;
        store = newStore;
        seed = newSeed;

        estimatedCapacity = newLaunch.estimatedCapacity();
        followed = null;
        age = -delay();
        if (parentEmitter == null) {
            startInPhase();
        }
        cycleStart = 0;
        spawnCount = 0;
        emitCalls = 0;
        begun = false;
        memories = newStore.emitter.resources().resetMemories(memories);

        motion = motion == null ? newStore.world.claimMotion() : motion;
        motion.begin(this, parent);
        updateTransform();
    }

    /** The intro starts at the very end of its playback's delay, and the other phases with the step. */
    private void startInPhase() {
        EmitterLaunch.StartOn startOn = launch.source().timeRange().startOn();
        isOutro = startOn == EmitterLaunch.StartOn.STOP;
        if (startOn == EmitterLaunch.StartOn.PLAY) {
            age += launch.prewarmsLater() ? playback.stepStart() : Math.min(playback.stepStart(), 0);
        } else {
            triggerTime = Math.max(playback.stepStart(), 0);
        }
    }

    /** Ages and moves it by a step, and returns whether it emits in that. */
    boolean advance(ParticleUpdater updater) {
        if (!sawStop && isEffectStopped()) {
            sawStop = ended = store.hasNewStop = true;
        }
        if (launch.position().isBound()) {
            motion().followLaunchPosition();
        }
        double before = age;
        double step = store.context.exactStep();
        boolean teleported = begun && depth == 0 && store.motion.jumped() && !prewarming && (!ended || store.isLocal());
        if (teleported || (!begun && store.motion.jumped())) {
            // It arrives first, and then makes its own move.
            updateTransform();
        }
        if (!begun) {
            if (ended || before + step <= SpawnSchedule.TIME_EPSILON) {
                age += step;
                updateTransform();
                return false;
            }
            // Without an initial transform, the first step's particles would be spread along a line from where the
            // offsets had put it.
            age = 0;
            motion().moveBody(updater, 0);
            begun = true;
            motion().recompute();
        }
        age = before + step;
        if (!ended || store.isLocal()) {
            motion().saveLastTransform();
            motion().moveBody(updater, (float) (before > 0 ? age - before : age));
            updateTransform();
            jumped = motion().jumpedSince(before) || (followed != null && followed.store.isLocal() && followed.jumped);
            if (jumped) {
                motion().saveLastTransform();
            }
            jumped |= teleported;
        } else if (enclosing.isNested()) {
            motion().spaces.update(this);
        }
        return !ended;
    }

    /** Whether nothing but its age would change in any later step. */
    boolean canBeDormant() {
        return ended
                && begun
                && !prewarming
                && ribbonLinker == null
                && !store.isLocal()
                && store.spawnLog == null
                && !enclosing.isNested();
    }

    void becomeDormant(int index, double dormantTime) {
        dormantIndex = index;
        dormantSince = dormantTime;
        if (depth > 0 && motion().isAtRest()) {
            dormantScale = motion().transform.scale;
            System.arraycopy(motion().parentTransform.position, 0, dormantOrigin, 0, 3);
            store.world.releaseMotion(motion());
            motion = null;
        }
    }

    private double currentAge() {
        return dormantIndex < 0 ? age : age + (store.instances.dormantTime - dormantSince);
    }

    /** A nested effect may also stop by itself. */
    @Override
    public boolean isEffectStopped() {
        return super.isEffectStopped()
                || (!isOutro && playback.stepStart() >= enclosing.end() - SpawnSchedule.TIME_EPSILON);
    }

    boolean loops() {
        return launch.source().timeRange().loop() && !isOutro;
    }

    /** Whether it goes on past its duration, without starting again. */
    boolean sustains() {
        return launch.source().timeRange().untilStopped() && !isOutro && !loops();
    }

    /** Whether it or its particles last until the game stops them. */
    boolean isEndless() {
        return !isOutro
                && !Float.isFinite(enclosing.end())
                && (loops() || sustains() || store.emitter.lastsUntilStopped());
    }

    /** Whether it is endless, and has been doing what it will always do for some seconds. */
    boolean isSteadyAfter(double seconds) {
        return isEndless()
                && currentAge() >= (loops() ? 0 : launch.source().timeRange().cycleLength()) + seconds;
    }

    /** Whether it moves with its effect. */
    boolean isAttached() {
        return depth == 0 || (followed != null && followed.store.isLocal() && followed.isAttached());
    }

    /** What lasts until a stop is spawned in full at any detail level, since it would not be spawned again. */
    @Override
    protected float quality() {
        return store.emitter.lastsUntilStopped() ? playback.quality() : store.isDropped() ? 0 : super.quality();
    }

    /** Moves it with its parent, when a matrix has moved that. Returns the move of its local-space particles. */
    float[] followParent(Matrix3fc matrix) {
        MatrixMath.transform(matrix, dormantOrigin, 0);
        return motion == null ? new float[3] : motion.followParent(matrix);
    }

    /** Switches to a recompiled launch in which only numbers have changed. */
    void updateValues(CompiledLaunch changed) {
        CompiledLaunch earlier = launch;
        launch = changed;
        if (motion != null) {
            motion.updateValues(earlier);
        }
        estimatedCapacity = Math.max(estimatedCapacity, changed.estimatedCapacity());
        if (ribbonLinker != null && store.emitter.ribbon() != null) {
            ribbonLinker.updateValues(store.emitter.ribbon());
        }
    }

    void followIfEnabled(EmitterInstance parent, int particleId) {
        followed = launch.source().handover().follow() ? parent : null;
        followedId = particleId;
    }

    /**
     * Updates its transform. An effect's own emitter moves with the effect, and a following sub-emitter moves with its
     * particle until that dies, which ends it.
     */
    private void updateTransform() {
        if (depth == 0) {
            motion().parentTransform.set(store.motion.transform);
        } else if (followed != null && !followed.store.pool.locate(followedId, motion().parentTransform.position)) {
            followed = null;
            ended = true;
        }
        motion().recompute();
    }

    EmitterDisplacement offset() {
        return motion == null
                ? EmitterDisplacement.atRest(dormantOrigin, currentAge())
                : EmitterDisplacement.of(
                        launch, motion.body, motion.parentTransform.position, depth == 0 ? 0 : currentAge());
    }

    /** Returns the seconds from its playback's start to its current age. */
    double playbackTime() {
        return triggerTime + (age + delay());
    }

    /** Returns the seconds from the start of its effect, or from its trigger, to its own start. */
    private double delay() {
        EmitterLaunch.TimeRange timing = launch.source().timeRange();
        return (timing.startOn() == EmitterLaunch.StartOn.PLAY
                        ? (double) launch.parents().delay()
                        : 0)
                + Math.max(timing.spawnTime(), 0);
    }

    /** Whether its transform is applied to its new particles. */
    boolean transformsParticles() {
        return store.emitter.source().motionStateInheritance().position() && !store.isLocal();
    }

    /** Returns the scale that it gives its particles, and so their trails, ribbons and beams. */
    float particleScale() {
        if (!store.isLocal() && !transformsParticles()) {
            return effectTransform().scale;
        }
        return motion == null ? dormantScale : motion.transform.scale;
    }

    /** Returns the transform of the effect that it belongs to, which may be a nested one. */
    Transform effectTransform() {
        return motion == null ? store.motion.transform : motion.spaces.effect;
    }

    /** Returns the spaces of its particles' modules. */
    ModuleSpaces particleSpaces() {
        return motion == null ? store.motion.spaces : motion.spaces.particles;
    }

    float ageInCycle() {
        return (float) (currentAge() - cycleStart);
    }

    /** Returns its progress through the loop cycle at an age, from 0 to 1. */
    float progressAt(double atAge) {
        return FloatMath.saturate(
                (float) ((atAge - cycleStart) / launch.source().timeRange().cycleLength()));
    }
}
