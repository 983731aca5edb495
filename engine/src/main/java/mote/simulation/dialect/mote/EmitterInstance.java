package mote.simulation.dialect.mote;

import java.util.List;
import java.util.function.Consumer;
import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.model.project.EmitterLaunch;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.TransformTrack;
import mote.simulation.particle.EmitterOffset;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.Transform;
import mote.simulation.path.RibbonLinker;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** An instance of a {@code mote} emitter. */
final class EmitterInstance extends RunningEmitter {
    /** Its own motion, without its effect's transform. */
    final SingleParticle body = new SingleParticle();
    /** Its world transform now, and its position and rotation when the step began. */
    final AnimatedTransform animatedTransform = new AnimatedTransform();

    final float[] lastPlace = new float[3];
    final float[] lastRotation = new float[4];
    /** Its parent space: its effect's transform, moved to the particle that triggered it if there is one. */
    private final Transform anchor = new Transform();
    /** What its particles inherit from the particle that triggered it. */
    final float[] tint = new float[4];

    final float[] growth = new float[3];
    final float[] carriedVelocity = new float[3];

    CompiledLaunch launch;
    ParticleStore store;

    @Nullable
    RibbonLinker ribbonSource;

    /** The store and the id of the particle that it follows. */
    private @Nullable ParticleStore leaders;

    private int leader;

    double[] memories = {};
    int seed;
    int headroom;
    /** Seconds since it began to emit; below 0 during its delay. */
    double age;
    /** The age at which the current loop cycle began. */
    double roundStart;

    /** The first of the world's advances that it takes part in. */
    long firstAdvance;

    int births;
    int askings;
    boolean begun;
    boolean warming;

    @SuppressWarnings("NullAway.Init") // A row is filled in as soon as it is claimed.
    EmitterInstance(int row) {
        super(row);
    }

    @Override
    public CompiledEmitter emitter() {
        return store.emitter;
    }

    /** Initialises it, after {@link #join}. Only an effect's own emitters have no parent. */
    void begin(CompiledLaunch how, ParticleStore into, @Nullable SingleParticle parent, int newSeed) {
        anchor.set(effectInstance.transform);

        warming = false;
        launch = how;
        store = into;
        seed = newSeed;

        headroom = how.headroom();
        leaders = null;
        age = -delay();
        roundStart = 0;
        births = 0;
        askings = 0;
        begun = false;
        memories = into.emitter.resources().resetMemories(memories);

        EmitterLaunch.MotionState state = how.source().initialMotionState();
        AttributeTypes.unpack(state.position(), body.position);
        AttributeTypes.unpack(state.linearVelocity(), body.velocity);
        AttributeTypes.unpack(state.angularVelocity(), body.spin);
        EmitterLaunch.Inherited handover = how.source().handover();
        for (int component = 0; component < 4; component++) {
            body.rotation[component] = how.rotation().get(component);
            tint[component] = parent != null && handover.color() && component < 3 ? parent.color[component] : 1;
        }
        for (int component = 0; component < 3; component++) {

            body.shown[component] = body.position[component];
            anchor.place[component] = parent == null ? 0 : parent.shown[component];
            // The parent's scale already includes the effect's.
            growth[component] = parent != null && handover.size() ? parent.scale[component] / anchor.size : 1;
            carriedVelocity[component] = parent == null ? 0 : parent.velocity[component] * handover.velocity();
        }
        locate();
    }

    /** Switches to a recompiled launch in which only numbers have changed. */
    void retune(CompiledLaunch changed) {
        Vec3 from = launch.source().initialMotionState().position();
        Vec3 to = changed.source().initialMotionState().position();
        body.position[0] += to.x() - from.x();
        body.position[1] += to.y() - from.y();
        body.position[2] += to.z() - from.z();
        if (!changed.rotation().equals(launch.rotation())) {
            for (int component = 0; component < 4; component++) {
                body.rotation[component] = changed.rotation().get(component);
            }
        }
        launch = changed;
        headroom = Math.max(headroom, changed.headroom());
        if (ribbonSource != null && store.emitter.linking() != null) {
            ribbonSource.retune(store.emitter.linking());
        }
    }

    void followIfAsked(ParticleStore parents, int particleId) {
        leaders = launch.source().handover().follow() ? parents : null;
        leader = particleId;
    }

    /**
     * Updates its transform. An effect's own emitter moves with the effect until that restarts, and a following
     * sub-emitter moves with its particle until that dies, which ends it.
     */
    void locate() {
        if (depth == 0 && effectInstance.startedRun() == run) {
            anchor.set(effectInstance.transform);
        } else if (leaders != null && !leaders.pool.locate(leader, anchor.place)) {
            leaders = null;
            ended = true;
        }
        relocate();
    }

    /** Recomputes its transform, without updating the position of its effect or its particle. */
    void relocate() {
        animatedTransform.set(body.shown, body.rotation);
        animatedTransform.follow(launch.track(), journeyTime(age));
        animatedTransform.ride(launch.parents(), age + delay());
        anchor.carry(animatedTransform);
    }

    /**
     * Whether keyframes have made it jump since an earlier age, so that it has not passed through the positions
     * between.
     */
    boolean jumpedSince(double earlier) {
        boolean jumped = launch.track().jumpsBetween(journeyTime(earlier), journeyTime(age));
        List<TransformTrack> carriers = launch.parents().carriers();
        for (int i = 0; i < carriers.size(); i++) {
            jumped |= carriers.get(i).jumpsBetween(earlier + delay(), age + delay());
        }
        return jumped;
    }

    private double journeyTime(double anAge) {
        EmitterLaunch.TimeRange timing = launch.source().timeRange();
        return timing.loop() && anAge > timing.round() ? (anAge - SpawnSchedule.INSTANT) % timing.round() : anAge;
    }

    EmitterOffset offset() {
        return EmitterOffset.of(launch, body, anchor.place, depth == 0 ? 0 : age);
    }

    void rememberPose() {
        System.arraycopy(animatedTransform.place, 0, lastPlace, 0, 3);
        System.arraycopy(animatedTransform.turn, 0, lastRotation, 0, 4);
    }

    /** Removes, in order, the instances that have ended and have no particle left. */
    static void removeSpent(List<EmitterInstance> instances, Consumer<EmitterInstance> removed) {
        int kept = 0;
        for (int i = 0; i < instances.size(); i++) {
            EmitterInstance instance = instances.get(i);
            if (instance.isSpent()) {
                removed.accept(instance);
            } else {
                instances.set(kept++, instance);
            }
        }
        while (instances.size() > kept) {
            instances.removeLast();
        }
    }

    /** Returns the seconds from the start of its effect, or from its trigger, to its own start. */
    private double delay() {
        return (double) launch.parents().delay()
                + Math.max(launch.source().timeRange().spawnTime(), 0);
    }

    /** A triggered emitter that would end by itself is left to finish. */
    boolean isStopped() {
        return isOutrun() && (depth == 0 || launch.source().timeRange().loop());
    }

    /** Whether its transform is applied to its new particles. */
    boolean placesParticles() {
        return store.emitter.source().motionStateInheritance().position() && !store.isLocal();
    }

    /** Whether its new particles get a colour or a size that cannot be derived from their seeds. */
    boolean altersGuise() {
        boolean alters = placesParticles() && animatedTransform.size != 1;
        for (int component = 0; component < 3; component++) {
            alters |= tint[component] != 1 || growth[component] != 1;
        }
        return alters;
    }

    /** Returns how many metres it has moved along an axis in this step, in its particles' space. */
    float moved(int component) {
        return store.isLocal() ? 0 : animatedTransform.place[component] - lastPlace[component];
    }

    /** Returns the fraction of the step for which it has moved. In its first step that may be only the later part. */
    float movingShare(SimulationContext context) {
        return (float) Math.min(age / context.exactStep(), 1);
    }

    /** Returns the velocity along an axis that a new particle inherits. */
    float passedVelocity(int component, SimulationContext context) {
        return moved(component)
                        / (movingShare(context) * context.step())
                        * store.emitter.source().motionStateInheritance().linearVelocityFactor()
                + carriedVelocity[component];
    }

    float ageInRound() {
        return (float) (age - roundStart);
    }

    /** Returns its progress through the loop cycle at an age, from 0 to 1. */
    float progressAt(double anAge) {
        return FloatMath.saturate(
                (float) ((anAge - roundStart) / launch.source().timeRange().round()));
    }
}
