package mote.dialect.mote;

import mote.compile.CompiledLaunch;
import mote.math.Attributes;
import mote.math.Floats;
import mote.particle.Body;
import mote.path.RibbonSource;
import mote.project.Launch;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** One running emitter. Its row stays in use after it has ended, for as long as any of its particles lives. */
final class Spout {
    final int row;
    /** Its own motion, without its effect's place. */
    final Body body = new Body();
    /** Where it is shown now, and where it was when the step began. */
    final float[] place = new float[3];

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

    double[] memories = {};
    int run;
    int seed;
    int depth;
    int headroom;
    /** Seconds since it began to emit; below 0 during its delay. */
    double age;
    /** The age at which the present round of a loop began. */
    double roundStart;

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
        age = -Math.max(how.source().timeRange().spawnTime(), 0);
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
            body.position[lane] += parent == null ? 0 : parent.shown[lane];
            body.shown[lane] = body.position[lane];
            anchor[lane] = 0;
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

    /**
     * Works out where it is shown. Only an effect's own emitters are carried along with the effect, until it is
     * stopped.
     */
    void locate() {
        for (int lane = 0; lane < 3; lane++) {
            anchor[lane] =
                    playback != null && depth == 0 && playback.run == run ? playback.position[lane] : anchor[lane];
        }
        relocate();
    }

    /** The same, with the effect where it was when last located. */
    void relocate() {
        for (int lane = 0; lane < 3; lane++) {
            place[lane] = body.shown[lane] + anchor[lane];
        }
    }

    void rememberPose() {
        System.arraycopy(place, 0, lastPlace, 0, 3);
        System.arraycopy(body.rotation, 0, lastRotation, 0, 4);
    }

    /** A triggered emitter that would end by itself is left to finish. */
    boolean isStopped() {
        return playback != null
                && playback.run != run
                && (depth == 0 || launch.source().timeRange().loop());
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
