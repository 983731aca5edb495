package mote.api.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import mote.api.Bounds;
import mote.api.PlayingEffect;
import mote.api.SurfaceMesh;
import mote.base.math.FloatMath;
import mote.render.build.BoundingBox;
import mote.simulation.EffectInstance;
import mote.simulation.InstanceHandle;
import mote.simulation.Simulation;
import mote.simulation.particle.InstanceSettings;
import mote.simulation.particle.Placement;
import org.jspecify.annotations.Nullable;

/** The public handle of an effect instance. */
final class PlayingEffectImpl extends InstanceHandle implements PlayingEffect, ParameterSetter {
    /** A seek simulates every step on the way, so it must have a limit. */
    private static final double MAX_SEEK_SECONDS = 3600;

    private final ParticleSystemImpl system;
    private @Nullable Object userData;
    private @Nullable Consumer<? super PlayingEffect> finishListener;

    PlayingEffectImpl(ParticleSystemImpl system, EffectInstance instance) {
        super(instance);
        this.system = system;
    }

    static PlayingEffectImpl of(InstanceSettings settings) {
        return (PlayingEffectImpl) Objects.requireNonNull(settings.handle);
    }

    @Override
    public void moveTo(float x, float y, float z) {
        placement().moveTo(ArgumentChecks.finite(x, "x"), ArgumentChecks.finite(y, "y"), ArgumentChecks.finite(z, "z"));
    }

    @Override
    public void turnTo(float x, float y, float z, float w) {
        float length = ArgumentChecks.aboveZero(FloatMath.sqrt(x * x + y * y + z * z + w * w), "a quaternion's length");
        placement().turnTo(x / length, y / length, z / length, w / length);
    }

    @Override
    public void scaleTo(float size) {
        placement().scaleTo(ArgumentChecks.aboveZero(size, "an effect's size"));
    }

    @Override
    public void scaleTo(float x, float y, float z) {
        ArgumentChecks.axisLengths(Math.abs(x), Math.abs(y), Math.abs(z));
        placement().scaleTo(x, y, z);
    }

    @Override
    public void setTransform(float[] matrix) {
        placement().set(ArgumentChecks.transform(matrix));
    }

    @Override
    public void teleportTo(float x, float y, float z) {
        moveTo(x, y, z);
        reusableInstance().jump();
    }

    @Override
    public List<String> sockets() {
        return reusableInstance().sockets();
    }

    @Override
    public void setSocket(String name, float[] matrix) {
        ArgumentChecks.transform(matrix);
        try {
            instance().setSocket(name, matrix);
        } catch (IllegalArgumentException e) {
            system.refuse(e);
        }
    }

    @Override
    public void setSurface(@Nullable SurfaceMesh mesh) {
        instance().settings.surface = mesh == null ? null : ((SurfaceMeshImpl) mesh).sampler();
    }

    @Override
    public void setSeed(long seed) {
        instance().setSeed(seed);
    }

    @Override
    public void setSpeed(float speed) {
        instance().speed = ArgumentChecks.notNegative(speed, "a speed");
    }

    @Override
    public void setPaused(boolean paused) {
        instance().isPaused = paused;
    }

    @Override
    public void setTint(float red, float green, float blue, float alpha) {
        ArgumentChecks.notNegative(red, "a tint's red");
        ArgumentChecks.notNegative(green, "a tint's green");
        ArgumentChecks.notNegative(blue, "a tint's blue");
        ArgumentChecks.notNegative(alpha, "a tint's opacity");
        float[] tint = instance().settings.tint;
        tint[0] = red;
        tint[1] = green;
        tint[2] = blue;
        tint[3] = alpha;
    }

    @Override
    public void setQuality(float fraction) {
        instance().settings.quality = ArgumentChecks.fraction(fraction, "quality");
    }

    @Override
    public void setVisible(boolean isVisible) {
        instance().setVisible(isVisible);
    }

    @Override
    public void setSleepWhenHidden(boolean sleeps) {
        instance().setSleepsWhenHidden(sleeps);
    }

    @Override
    public void setPriority(float priority) {
        instance().priority = ArgumentChecks.finite(priority, "a priority");
    }

    @Override
    public void setLayers(int layerMask) {
        instance().settings.layers = layerMask;
    }

    @Override
    public void setUserData(@Nullable Object data) {
        userData = data;
    }

    @Override
    public @Nullable Object userData() {
        return userData;
    }

    @Override
    public void onFinish(Consumer<? super PlayingEffect> listener) {
        finishListener = listener;
    }

    @Override
    public void trigger(String name) {
        try {
            reusableInstance().trigger(name);
        } catch (IllegalArgumentException e) {
            system.refuse(e);
        }
    }

    @Override
    public void stop() {
        reusableInstance().stop();
    }

    @Override
    public void kill() {
        reusableInstance().kill();
    }

    @Override
    public void restart() {
        prepareToRestart();
        instance().restart();
    }

    @Override
    public void seek(double seconds) {
        ArgumentChecks.between(seconds, 0, MAX_SEEK_SECONDS, "the time to seek to");
        prepareToRestart();
        instance().seek(seconds);
    }

    @Override
    public Optional<Bounds> bounds() {
        if (isFinished()) {
            return Optional.empty();
        }
        BoundingBox box = system.boundsOf(reusableInstance());
        return box.isEmpty() ? Optional.empty() : Optional.of(BoundsImpl.of(box));
    }

    @Override
    public void set(String name, Object value) {
        try {
            ParameterSetter.set(instance().settings.parameters, name, value);
        } catch (IllegalArgumentException e) {
            system.refuse(e);
        }
    }

    @Override
    public float[] arrayOf(int length) {
        return system.arrayOf(length);
    }

    @Override
    protected Simulation simulation() {
        return system.simulation();
    }

    @Nullable
    Consumer<? super PlayingEffect> finishListener() {
        return finishListener;
    }

    private Placement placement() {
        return reusableInstance().settings.destination;
    }

    /** The system skips finished effects when it culls, so what it last found may be long out of date. */
    private void prepareToRestart() {
        if (isFinished()) {
            instance().setCulled(false);
        }
    }
}
