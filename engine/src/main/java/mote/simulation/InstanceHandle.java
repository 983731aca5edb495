package mote.simulation;

import java.util.Objects;
import mote.simulation.particle.Placement;
import mote.simulation.particle.Transform;
import org.jspecify.annotations.Nullable;

/**
 * A game's reference to an effect instance, which it may keep and restart long after that has finished.
 *
 * <p>Most instances are only placed, triggered and stopped. When such a one finishes, its handle keeps the few numbers
 * that describe it, and the instance is reused. Starting one then allocates only the handle. That is 80 bytes, which is
 * why the numbers are fields here and not an object of their own.
 */
public abstract class InstanceHandle {
    /** Null once it has been released. The fields below it have a meaning only then. */
    private @Nullable EffectInstance instance;

    private @Nullable RunningEffect effect;
    private int seed;
    private int stops;
    private double endTime;
    private float x;
    private float y;
    private float z;
    private float rotationX;
    private float rotationY;
    private float rotationZ;
    private float rotationW;
    private float scale;

    protected InstanceHandle(EffectInstance instance) {
        this.instance = instance;
        instance.settings.handle = this;
    }

    protected abstract Simulation simulation();

    /** Returns its instance, for any change. That then stays its own. */
    public final EffectInstance instance() {
        EffectInstance own = reusableInstance();
        own.isReusable = false;
        return own;
    }

    /** Returns its instance to be read, placed, culled, triggered, stopped or killed. Do not keep it. */
    public final EffectInstance reusableInstance() {
        if (instance == null) {
            instance = restored();
        }
        return instance;
    }

    /** Lets its instance be reused, if nothing would be lost. That must have finished and left its simulation. */
    public final void release() {
        EffectInstance finished = Objects.requireNonNull(instance);
        Placement placement = finished.settings.destination;
        if (!finished.isReusable || !placement.isUniform()) {
            return;
        }
        Transform transform = placement.transform();
        x = transform.position[0];
        y = transform.position[1];
        z = transform.position[2];
        rotationX = transform.rotation[0];
        rotationY = transform.rotation[1];
        rotationZ = transform.rotation[2];
        rotationW = transform.rotation[3];
        scale = transform.scale;
        seed = finished.seed;
        stops = finished.stops;
        endTime = finished.time();
        effect = finished.effect();
        effect.release(finished);
        instance = null;
    }

    public final double time() {
        return instance == null ? endTime : instance.time();
    }

    public final int particleCount() {
        return instance == null ? 0 : instance.particleCount();
    }

    public final boolean isFinished() {
        return instance == null || instance.isFinished();
    }

    private EffectInstance restored() {
        EffectInstance restored = Objects.requireNonNull(effect).takeInstance(simulation());
        restored.reset(seed, stops, endTime);
        restored.settings.handle = this;
        Placement placement = restored.settings.destination;
        placement.moveTo(x, y, z);
        placement.turnTo(rotationX, rotationY, rotationZ, rotationW);
        placement.scaleTo(scale);
        effect = null;
        return restored;
    }
}
