package mote.simulation.dialect.confetti;

import mote.base.random.MersenneTwisterSet;
import mote.model.project.EmitterLaunch;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SingleParticle;
import mote.simulation.path.RibbonLinker;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** An instance of a {@code confetti} emitter. */
final class ConfettiEmitterInstance extends RunningEmitter {
    final SingleParticle body = new SingleParticle();
    final MersenneTwisterSet twisters = new MersenneTwisterSet();
    final MersenneTwisterSet launchTwisters = new MersenneTwisterSet();

    CompiledLaunch launch;
    CompiledEmitter emitter;
    ConfettiPool pool;

    @Nullable
    RibbonLinker ribbonLinker;

    double[] memories = {};
    int serial;
    long seed;

    float startTime;
    float endTime;
    float timer;
    boolean periodicTriggerDue;
    boolean isInUse;

    @SuppressWarnings("NullAway.Init") // A row is filled in as soon as it is claimed.
    ConfettiEmitterInstance(int row) {
        super(row);
    }

    @Override
    public CompiledEmitter emitter() {
        return emitter;
    }

    /** Sets its motion to the parent's plus the launch's, component by component, even for the quaternion. */
    void placeAt(SingleParticle parent) {
        EmitterLaunch.MotionState offset = launch.source().initialMotionState();
        add(parent.position, offset.position(), body.position);
        add(parent.velocity, offset.linearVelocity(), body.velocity);
        add(parent.spin, offset.angularVelocity(), body.spin);
        for (int component = 0; component < 4; component++) {
            body.rotation[component] =
                    parent.rotation[component] + launch.rotation().get(component);
        }
    }

    /** Runs the periodic trigger's timer for a step. */
    void tick(float step) {
        timer += step;
        periodicTriggerDue = timer >= emitter.subEmitters().interval();
        if (periodicTriggerDue) {
            timer -= emitter.subEmitters().interval();
        }
    }

    private static void add(float[] base, Vec3 offset, float[] sum) {
        sum[0] = base[0] + offset.x();
        sum[1] = base[1] + offset.y();
        sum[2] = base[2] + offset.z();
    }
}
