package mote.simulation.dialect.mote;

import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.base.math.MatrixMath;
import mote.base.math.Quaternions;
import mote.model.project.EmitterLaunch;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.ParentTransforms;
import mote.simulation.compile.TransformTrack;
import mote.simulation.particle.EmitterDisplacement;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.Transform;
import mote.simulation.path.RibbonLinker;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/** An instance of a {@code mote} emitter. */
final class EmitterInstance extends RunningEmitter {
    /** Its own motion, without its effect's transform. */
    final SingleParticle body = new SingleParticle();
    /** Its world transform now, and its position and rotation when the step began. */
    final AnimatedTransform animatedTransform = new AnimatedTransform();

    final float[] lastPosition = new float[3];
    final float[] lastRotation = new float[4];
    /**
     * Its parent space: its effect's transform. A sub-emitter's also has the rotation and scale of the groups and
     * nested effects around its earliest ancestor, and is moved to the particle that triggered it.
     */
    final AnimatedTransform parentTransform = new AnimatedTransform();

    final EmitterSpaces spaces = new EmitterSpaces();

    /** The position that its launch gives it, which may be bound to a parameter. */
    private final float[] launchPosition = new float[3];

    /** The groups and nested effects around it or its earliest ancestor. */
    private ParentTransforms enclosing;

    /** Seconds from its playback's start to the trigger or the stop that started it; otherwise 0. */
    private double triggerTime;
    /** What its particles inherit from the particle that triggered it. */
    final float[] tint = new float[4];

    final float[] inheritedScale = new float[3];
    private final float[] parentVelocity = new float[3];

    /** The parent's velocity in the space of its own particles. */
    private final float[] parentVelocityInSpace = new float[3];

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

    /** Initialises it, after {@link #attach}. Only an effect's own emitters have no parent. */
    void begin(
            CompiledLaunch newLaunch,
            ParticleStore newStore,
            @Nullable RunningEmitter parentEmitter,
            @Nullable SingleParticle parent,
            int newSeed) {
        parentTransform.reset();
        if (parentEmitter instanceof EmitterInstance source) {
            enclosing = source.enclosing;
            triggerTime = source.triggerTime + source.delay() + source.currentAge();
            parentTransform.applyParents(enclosing, triggerTime);
        } else {
            enclosing = newLaunch.parents();
            triggerTime = 0;
        }
        newStore.motion.transform.applyToChild(parentTransform);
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

        EmitterLaunch.MotionState state = newLaunch.source().initialMotionState();

        AttributeTypes.unpack(state.linearVelocity(), body.velocity);
        AttributeTypes.unpack(state.angularVelocity(), body.spin);
        EmitterLaunch.Inherited inherited = newLaunch.source().handover();
        for (int component = 0; component < 4; component++) {
            body.rotation[component] = newLaunch.rotation().get(component);
            tint[component] = parent != null && inherited.color() && component < 3 ? parent.color[component] : 1;
        }
        for (int component = 0; component < 3; component++) {

            launchPosition[component] = newLaunch.position().component(store.context, component);
            body.shown[component] = body.position[component] = launchPosition[component];
            parentTransform.position[component] = parent == null ? 0 : parent.shown[component];
            // The parent's scale already includes that of the parent space.
            inheritedScale[component] = parent != null && inherited.size() && parentTransform.scale != 0
                    ? parent.scale[component] / parentTransform.scale
                    : 1;
            parentVelocity[component] = parent == null ? 0 : parent.velocity[component] * inherited.velocity();
        }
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
            followLaunchPosition();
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
            updater.move(this, 0);
            begun = true;
            recomputeTransform();
        }
        age = before + step;
        if (!ended || store.isLocal()) {
            saveLastTransform();
            updater.move(this, (float) (age - Math.max(before, 0)));
            updateTransform();
            jumped = jumpedSince(before);
            if (jumped) {
                saveLastTransform();
            }
            jumped |= teleported;
        } else if (enclosing.isNested()) {
            spaces.update(this, enclosing, playbackTime());
        }
        return !ended;
    }

    /** {@linkplain Prefetch Prefetches} the arrays that a step reads. */
    float prefetch() {
        return body.position[0]
                + body.spin[0]
                + body.shown[0]
                + animatedTransform.position[0]
                + lastRotation[0]
                + parentTransform.rotation[0]
                + spaces.effect.scale
                + tint[0]
                + parentVelocityInSpace[0]
                + (float) age
                + memories.length;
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
    }

    private double currentAge() {
        return dormantIndex < 0 ? age : age + (store.instances.dormantTime - dormantSince);
    }

    private void followLaunchPosition() {
        for (int component = 0; component < 3; component++) {
            float wanted = launch.position().component(store.context, component);
            if (wanted != launchPosition[component]) {
                body.position[component] += wanted - launchPosition[component];
                launchPosition[component] = wanted;
            }
        }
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
        return store.emitter.lastsUntilStopped() ? playback.settings.quality : store.isDropped() ? 0 : super.quality();
    }

    /** Moves it with its parent, when a matrix has moved that. Returns the move in an array. */
    void followParent(Matrix3fc matrix, float[] move) {
        System.arraycopy(parentTransform.position, 0, move, 0, 3);
        MatrixMath.transform(matrix, parentTransform.position, 0);
        MatrixMath.transform(matrix, parentVelocity, 0);
        for (int component = 0; component < 3; component++) {
            move[component] = parentTransform.position[component] - move[component];
            animatedTransform.position[component] += move[component];
            lastPosition[component] += move[component];
        }
    }

    /** Writes its transform as it was a fraction of a step ago. */
    void interpolateBack(float lagFraction, Transform out) {
        out.set(animatedTransform);
        if (lagFraction == 0) {
            return;
        }
        for (int component = 0; component < 3; component++) {
            out.position[component] = FloatMath.mix(out.position[component], lastPosition[component], lagFraction);
        }
        Quaternions.approach(out.rotation, lastRotation, lagFraction);
    }

    /** Takes a point that moves with it to where that was when the step began. */
    void moveBackOneStep(float[] point) {
        for (int component = 0; component < 3; component++) {
            point[component] -= animatedTransform.position[component];
        }
        Quaternions.rotateBack(animatedTransform.rotation, point);
        Quaternions.rotate(lastRotation, point);
        for (int component = 0; component < 3; component++) {
            point[component] += lastPosition[component];
        }
    }

    /** Switches to a recompiled launch in which only numbers have changed. */
    void updateValues(CompiledLaunch changed) {

        if (!changed.rotation().equals(launch.rotation())) {
            for (int component = 0; component < 4; component++) {
                body.rotation[component] = changed.rotation().get(component);
            }
        }
        launch = changed;
        followLaunchPosition();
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
            parentTransform.set(store.motion.transform);
        } else if (followed != null && !followed.store.pool.locate(followedId, parentTransform.position)) {
            followed = null;
            ended = true;
        }
        recomputeTransform();
    }

    /** Recomputes its transform, without updating the position of its effect or its particle. */
    private void recomputeTransform() {
        animatedTransform.set(body.shown, body.rotation);
        animatedTransform.applyTrack(launch.track(), trackTime(age));
        animatedTransform.applyParents(launch.parents(), playbackTime());
        parentTransform.applyToChild(animatedTransform);
        spaces.update(this, enclosing, playbackTime());
        System.arraycopy(parentVelocity, 0, parentVelocityInSpace, 0, 3);
        if (depth > 0 && store.isLocal()) {
            animatedTransform.applyInverseToVector(parentVelocityInSpace);
        }
    }

    /**
     * Whether keyframes have made it, or the particle that it follows, jump since an earlier age, so that it has not
     * passed through the positions between.
     */
    private boolean jumpedSince(double earlier) {
        boolean jumps = launch.track().jumpsBetween(trackTime(earlier), trackTime(age));
        List<TransformTrack> tracks = launch.parents().tracks();
        for (int i = 0; i < tracks.size(); i++) {
            jumps |= tracks.get(i).jumpsBetween(playbackTime() - (age - earlier), playbackTime());
        }
        return jumps || (followed != null && followed.store.isLocal() && followed.jumped);
    }

    private double trackTime(double atAge) {
        EmitterLaunch.TimeRange timing = launch.source().timeRange();
        return loops() && atAge > timing.cycleLength()
                ? (atAge - SpawnSchedule.TIME_EPSILON) % timing.cycleLength()
                : atAge;
    }

    EmitterDisplacement offset() {
        return EmitterDisplacement.of(launch, body, parentTransform.position, depth == 0 ? 0 : currentAge());
    }

    private void saveLastTransform() {
        System.arraycopy(animatedTransform.position, 0, lastPosition, 0, 3);
        System.arraycopy(animatedTransform.rotation, 0, lastRotation, 0, 4);
    }

    /** Returns the seconds from its playback's start to its current age. */
    private double playbackTime() {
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
        return store.isLocal() || transformsParticles() ? animatedTransform.scale : spaces.effect.scale;
    }

    /** Whether its new particles get a colour or a size that cannot be derived from their seeds. */
    boolean altersVisuals() {
        boolean alters = !store.isLocal() && (particleScale() != 1 || store.rollsSprites());
        for (int component = 0; component < 3; component++) {
            alters |= tint[component] != 1 || inheritedScale[component] != 1;
        }
        return alters;
    }

    /** Returns how many metres it has moved along an axis in this step, in its particles' space. */
    float moved(int component) {
        return store.isLocal() ? 0 : animatedTransform.position[component] - lastPosition[component];
    }

    /** Returns the fraction of the step for which it has moved. In its first step that may be only the later part. */
    float movingFraction() {
        return (float) Math.min(age / store.context.exactStep(), 1);
    }

    /** Returns the velocity along an axis that a new particle inherits. */
    float inheritedVelocity(int component) {
        return moved(component)
                        / (movingFraction() * store.context.step())
                        * store.emitter.source().motionStateInheritance().linearVelocityFactor()
                + parentVelocityInSpace[component];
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
