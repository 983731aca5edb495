package mote.dialect.confetti;

import mote.compile.CompiledEmitter;
import mote.compile.CompiledLaunch;
import mote.particle.Body;
import mote.particle.Source;
import mote.path.RibbonSource;
import mote.project.Launch;
import mote.random.Twisters;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** One running {@code confetti} emitter. */
final class Instance extends Source {
    final Body body = new Body();
    final Twisters twisters = new Twisters();
    final Twisters launchTwisters = new Twisters();

    CompiledLaunch launch;
    CompiledEmitter emitter;
    SharedPool pool;

    @Nullable
    RibbonSource ribbonSource;

    double[] memories = {};
    int serial;
    long seed;

    float startTime;
    float endTime;
    float timer;
    boolean armed;

    @SuppressWarnings("NullAway.Init") // A row is filled in as soon as it is claimed.
    Instance(int row) {
        super(row);
    }

    @Override
    public CompiledEmitter emitter() {
        return emitter;
    }

    /** The parent's motion plus the launch's, component by component, even for the quaternion. */
    void placeAt(Body parent) {
        Launch.MotionState offset = launch.source().initialMotionState();
        add(parent.position, offset.position(), body.position);
        add(parent.velocity, offset.linearVelocity(), body.velocity);
        add(parent.spin, offset.angularVelocity(), body.spin);
        for (int lane = 0; lane < 4; lane++) {
            body.rotation[lane] = parent.rotation[lane] + launch.rotation().get(lane);
        }
    }

    /** Runs the periodic trigger's timer for a step. */
    void tick(float step) {
        timer += step;
        armed = timer >= emitter.children().interval();
        if (armed) {
            timer -= emitter.children().interval();
        }
    }

    private static void add(float[] base, Vec3 offset, float[] sum) {
        sum[0] = base[0] + offset.x();
        sum[1] = base[1] + offset.y();
        sum[2] = base[2] + offset.z();
    }
}
