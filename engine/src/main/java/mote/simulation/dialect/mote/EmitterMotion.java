package mote.simulation.dialect.mote;

import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.base.math.MatrixMath;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.model.project.EmitterLaunch;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.TransformTrack;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.Transform;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/**
 * Where an emitter instance is, and what its new particles inherit. It is most of an instance's memory, so a
 * sub-emitter that has become dormant leaves it to the next.
 */
final class EmitterMotion implements SimulationState {
    /** Its own motion, without its effect's transform. */
    final SingleParticle body = new SingleParticle();
    /** Its world transform now, and its position and rotation when the step began. */
    final AnimatedTransform transform = new AnimatedTransform();

    final float[] lastPosition = new float[3];
    final float[] lastRotation = new float[4];
    /**
     * Its parent space: its effect's transform. A sub-emitter's also has the rotation and scale of the groups and
     * nested effects around its earliest ancestor, and is moved to the particle that triggered it.
     */
    final AnimatedTransform parentTransform = new AnimatedTransform();

    final EmitterSpaces spaces = new EmitterSpaces();

    /** What its particles inherit from the particle that triggered it. */
    final float[] tint = new float[4];

    final float[] inheritedScale = new float[3];
    private final float[] parentVelocity = new float[3];

    /** The parent's velocity in the space of its own particles. */
    private final float[] parentVelocityInSpace = new float[3];

    /** The position that its launch gives it, which may be bound to a parameter. */
    private final float[] launchPosition = new float[3];

    private EmitterInstance instance;
    private boolean isAtRest;

    @SuppressWarnings("NullAway.Init") // It is begun as soon as it is claimed.
    EmitterMotion() {}

    /** Starts on an instance that has just begun. Only an effect's own emitters have no parent. */
    void begin(EmitterInstance owner, @Nullable SingleParticle parent) {
        instance = owner;
        isAtRest = false;
        parentTransform.reset();
        if (parent != null) {
            parentTransform.applyParents(owner.enclosing, owner.triggerTime);
        }
        owner.store.motion.transform.applyToChild(parentTransform);

        CompiledLaunch launch = owner.launch;
        EmitterLaunch.MotionState state = launch.source().initialMotionState();
        AttributeTypes.unpack(state.linearVelocity(), body.velocity);
        AttributeTypes.unpack(state.angularVelocity(), body.spin);
        EmitterLaunch.Inherited inherited = launch.source().handover();
        for (int component = 0; component < 4; component++) {
            body.rotation[component] = launch.rotation().get(component);
            tint[component] = parent != null && inherited.color() && component < 3 ? parent.color[component] : 1;
        }
        for (int component = 0; component < 3; component++) {
            launchPosition[component] = launch.position().component(owner.store.context, component);
            body.shown[component] = body.position[component] = launchPosition[component];
            parentTransform.position[component] = parent == null ? 0 : parent.shown[component];
            // The parent's scale already includes that of the parent space.
            inheritedScale[component] = parent != null && inherited.size() && parentTransform.scale != 0
                    ? parent.scale[component] / parentTransform.scale
                    : 1;
            parentVelocityInSpace[component] =
                    parentVelocity[component] = parent == null ? 0 : parent.velocity[component] * inherited.velocity();
        }
    }

    /** Returns a sum that {@linkplain Prefetch prefetches} what most steps use of it. */
    float prefetch() {
        return (transform.prefetch() + parentTransform.prefetch())
                + (lastPosition[0] + lastRotation[3])
                + (body.shown[0] + body.rotation[3] + body.spin[0])
                + (parentVelocityInSpace[0] + spaces.effect.scale);
    }

    /** Whether its body has no velocity, spin or force, so that only keyframes and its parent can move it. */
    boolean isAtRest() {
        return isAtRest;
    }

    void moveBody(ParticleUpdater updater, float seconds) {
        if (!isAtRest) {
            isAtRest = instance.launch.movement().isEmpty() && body.isAtRest();
            updater.move(instance, seconds);
        }
    }

    /** Recomputes its transform from its body, its keyframes and its parent space. */
    void recompute() {
        CompiledLaunch launch = instance.launch;
        transform.set(body.shown, body.rotation);
        if (launch.hasKeyframes()) {
            transform.applyTrack(launch.track(), trackTime(instance.age));
            transform.applyParents(launch.parents(), instance.playbackTime());
        }
        parentTransform.applyToChild(transform);
        instance.store.hasTurnedEmitter |= !transform.isTranslationOnly();
        spaces.update(instance);
        if (instance.depth > 0 && instance.store.isLocal()) {
            System.arraycopy(parentVelocity, 0, parentVelocityInSpace, 0, 3);
            transform.applyInverseToVector(parentVelocityInSpace);
        }
    }

    void saveLastTransform() {
        System.arraycopy(transform.position, 0, lastPosition, 0, 3);
        System.arraycopy(transform.rotation, 0, lastRotation, 0, 4);
    }

    /** Whether keyframes have made it jump since an earlier age, and not pass through the positions between. */
    boolean jumpedSince(double earlier) {
        CompiledLaunch launch = instance.launch;
        if (!launch.hasKeyframes()) {
            return false;
        }
        boolean jumps = launch.track().jumpsBetween(trackTime(earlier), trackTime(instance.age));
        double now = instance.playbackTime();
        List<TransformTrack> tracks = launch.parents().tracks();
        for (int i = 0; i < tracks.size(); i++) {
            jumps |= tracks.get(i).jumpsBetween(now - (instance.age - earlier), now);
        }
        return jumps;
    }

    void followLaunchPosition() {
        for (int component = 0; component < 3; component++) {
            float wanted = instance.launch.position().component(instance.store.context, component);
            if (wanted != launchPosition[component]) {
                body.position[component] += wanted - launchPosition[component];
                launchPosition[component] = wanted;
                isAtRest = false;
            }
        }
    }

    /** Takes what has changed since an earlier version of its instance's launch. */
    void updateValues(CompiledLaunch earlier) {
        List<Float> rotation = instance.launch.rotation();
        for (int component = 0; component < 4 && !rotation.equals(earlier.rotation()); component++) {
            body.rotation[component] = rotation.get(component);
        }
        followLaunchPosition();
        isAtRest = false;
    }

    /** Moves it with its parent, when a matrix has moved that. Returns the move. */
    float[] followParent(Matrix3fc matrix) {
        float[] move = parentTransform.position.clone();
        MatrixMath.transform(matrix, parentTransform.position, 0);
        MatrixMath.transform(matrix, parentVelocity, 0);
        System.arraycopy(parentVelocity, 0, parentVelocityInSpace, 0, 3);
        for (int component = 0; component < 3; component++) {
            move[component] = parentTransform.position[component] - move[component];
            transform.position[component] += move[component];
            lastPosition[component] += move[component];
        }
        return move;
    }

    /** Writes its transform as it was a fraction of a step ago. */
    void interpolateBack(float lagFraction, Transform out) {
        out.set(transform);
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
            point[component] -= transform.position[component];
        }
        Quaternions.rotateBack(transform.rotation, point);
        Quaternions.rotate(lastRotation, point);
        for (int component = 0; component < 3; component++) {
            point[component] += lastPosition[component];
        }
    }

    /** Whether its new particles get a colour or a size that cannot be derived from their seeds. */
    boolean altersVisuals() {
        boolean alters = !instance.store.isLocal() && (instance.particleScale() != 1 || instance.store.rollsSprites());
        for (int component = 0; instance.depth > 0 && component < 3; component++) {
            alters |= tint[component] != 1 || inheritedScale[component] != 1;
        }
        return alters;
    }

    /** Returns how many metres it has moved along an axis in this step, in its particles' space. */
    float moved(int component) {
        return instance.store.isLocal() ? 0 : transform.position[component] - lastPosition[component];
    }

    /** Returns the fraction of the step for which it has moved. In its first step that may be only the later part. */
    float movingFraction() {
        double step = instance.store.context.exactStep();
        return instance.age >= step ? 1 : (float) (instance.age / step);
    }

    /** Returns the velocity along an axis that a new particle inherits. */
    float inheritedVelocity(int component) {
        ParticleStore store = instance.store;
        return moved(component)
                        / (movingFraction() * store.context.step())
                        * store.emitter.source().motionStateInheritance().linearVelocityFactor()
                + parentVelocityInSpace[component];
    }

    private double trackTime(double atAge) {
        double cycleLength = instance.launch.source().timeRange().cycleLength();
        return instance.loops() && atAge > cycleLength ? (atAge - SpawnSchedule.TIME_EPSILON) % cycleLength : atAge;
    }
}
