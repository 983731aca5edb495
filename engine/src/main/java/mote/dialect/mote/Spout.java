package mote.dialect.mote;

import java.util.List;
import java.util.function.Consumer;
import mote.compile.CompiledLaunch;
import mote.math.Attributes;
import mote.math.Floats;
import mote.particle.Body;
import mote.particle.Drift;
import mote.particle.Surroundings;
import mote.path.RibbonSource;
import mote.project.Launch;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** One running emitter. Its row stays in use after it has ended, for as long as any of its particles lives. */
final class Spout {
    final int row;
    /** Its own motion, without its effect's place. */
    final Body body = new Body();
    /** How it stands in the world now, and how it stood when the step began. */
    final Stance stance = new Stance();

    final float[] lastPlace = new float[3];
    final float[] lastRotation = new float[4];
    private final float[] anchor = new float[3];
    /** What a trigger has passed on to its particles. */
    final float[] tint = new float[4];

    final float[] growth = new float[3];
    final float[] carriedVelocity = new float[3];

    CompiledLaunch launch;
    Store store;

    @Nullable
    Playback playback;

    @Nullable
    RibbonSource ribbonSource;

    /** The store and the id of the particle that it goes along with. */
    private @Nullable Store leaders;

    private int leader;

    double[] memories = {};
    int run;
    int seed;
    int depth;
    int headroom;
    /** Seconds since it began to emit; below 0 during its delay. */
    double age;
    /** The age at which the present round of a loop began. */
    double roundStart;

    /** The first of the world's advances that it takes part in. */
    long firstAdvance;

    int births;
    int askings;
    int particles;
    boolean begun;
    boolean ended;
    boolean warming;

    @SuppressWarnings("NullAway.Init") // A row is filled in as soon as it is claimed.
    Spout(int row) {
        this.row = row;
    }

    /** Starts afresh. Only an effect's own emitters have no parent. */
    void begin(
            CompiledLaunch how,
            Store into,
            @Nullable Body parent,
            int newSeed,
            int newDepth,
            @Nullable Playback effect) {
        playback = effect;
        run = effect == null ? 0 : effect.run;
        ribbonSource = null;
        warming = false;
        launch = how;
        store = into;
        seed = newSeed;
        depth = newDepth;
        headroom = how.headroom();
        leaders = null;
        age = -delay();
        roundStart = 0;
        births = 0;
        askings = 0;
        begun = false;
        ended = false;
        memories = into.emitter.needs().resetMemories(memories);

        Launch.MotionState state = how.source().initialMotionState();
        Attributes.unpack(state.position(), body.position);
        Attributes.unpack(state.linearVelocity(), body.velocity);
        Attributes.unpack(state.angularVelocity(), body.spin);
        Launch.Handover handover = how.source().handover();
        for (int lane = 0; lane < 4; lane++) {
            body.rotation[lane] = how.rotation().get(lane);
            tint[lane] = parent != null && handover.color() && lane < 3 ? parent.color[lane] : 1;
        }
        for (int lane = 0; lane < 3; lane++) {

            body.shown[lane] = body.position[lane];
            anchor[lane] = parent == null ? 0 : parent.shown[lane];
            growth[lane] = parent != null && handover.size() ? parent.scale[lane] : 1;
            carriedVelocity[lane] = parent == null ? 0 : parent.velocity[lane] * handover.velocity();
        }
        locate();
    }

    /** Takes up a program in which only numbers have changed. */
    void retune(CompiledLaunch changed) {
        Vec3 from = launch.source().initialMotionState().position();
        Vec3 to = changed.source().initialMotionState().position();
        body.position[0] += to.x() - from.x();
        body.position[1] += to.y() - from.y();
        body.position[2] += to.z() - from.z();
        if (!changed.rotation().equals(launch.rotation())) {
            for (int lane = 0; lane < 4; lane++) {
                body.rotation[lane] = changed.rotation().get(lane);
            }
        }
        launch = changed;
        headroom = Math.max(headroom, changed.headroom());
        if (ribbonSource != null && store.emitter.linking() != null) {
            ribbonSource.retune(store.emitter.linking());
        }
    }

    void followIfAsked(Store parents, int particleId) {
        leaders = launch.source().handover().follow() ? parents : null;
        leader = particleId;
    }

    /**
     * Works out how it stands. An effect's own emitter is carried along with the effect until that is stopped, and a
     * follower with its particle until that dies, which ends it.
     */
    void locate() {
        if (playback != null && depth == 0 && playback.run == run) {
            System.arraycopy(playback.position, 0, anchor, 0, 3);
        } else if (leaders != null && !leaders.pool.locate(leader, anchor)) {
            leaders = null;
            ended = true;
        }
        relocate();
    }

    /** The same, with its effect or its particle where that was when last located. */
    void relocate() {
        double round = launch.source().timeRange().round();
        stance.set(body.shown, body.rotation);
        stance.follow(
                launch.journey(),
                launch.source().timeRange().loop() && age > round ? (age - Agenda.INSTANT) % round : age);
        stance.ride(launch.placing(), age + delay());
        for (int lane = 0; lane < 3; lane++) {
            stance.place[lane] += anchor[lane];
        }
    }

    Drift drift() {
        return Drift.of(launch, body, anchor, depth == 0 ? 0 : age);
    }

    void rememberPose() {
        System.arraycopy(stance.place, 0, lastPlace, 0, 3);
        System.arraycopy(stance.turn, 0, lastRotation, 0, 4);
    }

    /** Takes out, in order, those that have ended and have no particle left. */
    static void removeSpent(List<Spout> spouts, Consumer<Spout> removed) {
        int kept = 0;
        for (int i = 0; i < spouts.size(); i++) {
            Spout spout = spouts.get(i);
            if (spout.ended && spout.particles == 0) {
                removed.accept(spout);
            } else {
                spouts.set(kept++, spout);
            }
        }
        while (spouts.size() > kept) {
            spouts.removeLast();
        }
    }

    /** Seconds from the start of its effect, or from its trigger, to its own. */
    private double delay() {
        return (double) launch.placing().delay()
                + Math.max(launch.source().timeRange().spawnTime(), 0);
    }

    /** A triggered emitter that would end by itself is left to finish. */
    boolean isStopped() {
        return playback != null
                && playback.run != run
                && (depth == 0 || launch.source().timeRange().loop());
    }

    /** Whether its place, turn and size go into its newborns. */
    boolean placesParticles() {
        return store.emitter.source().motionStateInheritance().position() && !store.isLocal();
    }

    /** Metres that it has gone in this step, through the space that its particles live in. */
    float moved(int lane) {
        return store.isLocal() ? 0 : stance.place[lane] - lastPlace[lane];
    }

    /** In its first step it may have moved for only the later part. */
    float movingShare(Surroundings surroundings) {
        return (float) Math.min(age / surroundings.exactStep(), 1);
    }

    /** What it adds to a newborn's velocity. */
    float passedVelocity(int lane, Surroundings surroundings) {
        return moved(lane)
                        / (movingShare(surroundings) * surroundings.step())
                        * store.emitter.source().motionStateInheritance().linearVelocityFactor()
                + carriedVelocity[lane];
    }

    boolean mayTrigger() {
        return depth < store.emitter.children().depthLimit();
    }

    float ageInRound() {
        return (float) (age - roundStart);
    }

    /** From 0 to 1 over a round. */
    float progressAt(double anAge) {
        return Floats.saturate(
                (float) ((anAge - roundStart) / launch.source().timeRange().round()));
    }
}
