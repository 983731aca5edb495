package mote.api.internal;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import mote.api.Bounds;
import mote.api.PlayingEffect;
import mote.base.math.FloatMath;
import mote.simulation.particle.EffectInstance;
import mote.spi.Vec3;

/** The public handle of an effect instance. It keeps its settings when its system starts a new simulation. */
final class PlayingEffectImpl implements PlayingEffect {
    private final ParticleSystemImpl system;
    private final String effect;
    private EffectInstance effectInstance;
    private OptionalLong seed = OptionalLong.empty();
    private float quality = 1;
    private boolean visible = true;
    private boolean culled;
    private boolean stopped;

    /** The simulation time at which its delay ends. */
    private float startTime;

    /** The generation of the simulation that the instance belongs to. */
    private int generation;

    private record Box(Vec3 min, Vec3 max) implements Bounds {}

    PlayingEffectImpl(ParticleSystemImpl system, String effect, EffectInstance effectInstance) {
        this.system = system;
        this.effect = effect;
        this.effectInstance = effectInstance;
        startTime = system.time() + effectInstance.delay();
        generation = system.generation();
        applySettings();
    }

    static PlayingEffectImpl of(EffectInstance effectInstance) {
        return (PlayingEffectImpl) Objects.requireNonNull(effectInstance.handle);
    }

    @Override
    public void moveTo(float x, float y, float z) {
        effectInstance.destination.moveTo(
                ArgumentChecks.finite(x, "x"), ArgumentChecks.finite(y, "y"), ArgumentChecks.finite(z, "z"));
    }

    @Override
    public void turnTo(float x, float y, float z, float w) {
        float length = FloatMath.sqrt(x * x + y * y + z * z + w * w);
        ArgumentChecks.aboveZero(length, "a quaternion's length");
        float[] turn = effectInstance.destination.rotation;
        turn[0] = x / length;
        turn[1] = y / length;
        turn[2] = z / length;
        turn[3] = w / length;
    }

    @Override
    public void scaleTo(float size) {
        effectInstance.destination.scale = ArgumentChecks.aboveZero(size, "an effect's size");
    }

    @Override
    public void setSeed(long newSeed) {
        seed = OptionalLong.of(newSeed);
        applySettings();
    }

    @Override
    public void setQuality(float fraction) {
        quality = ArgumentChecks.fraction(fraction, "quality");
        applySettings();
    }

    @Override
    public void setVisible(boolean isVisible) {
        visible = isVisible;
        applySettings();
    }

    @Override
    public void stop() {
        stopped = true;
        effectInstance.stop();
    }

    @Override
    public void restart() {
        stopped = false;
        startTime = 0;
        // Culling skips finished effects, so its last result may be long out of date.
        culled = culled && !isFinished();
        if (generation == system.generation()) {
            effectInstance.restart();
            applySettings();
        } else {
            restartInCurrentSimulation(0);
        }
    }

    @Override
    public boolean isFinished() {
        return generation != system.generation() || effectInstance.isFinished();
    }

    @Override
    public Optional<Bounds> bounds() {
        return system.boundsOf(effectInstance).map(box -> new Box(box.min(), box.max()));
    }

    void cull(Predicate<? super Bounds> isVisible) {
        culled = bounds().filter(isVisible.negate()).isPresent();
        applySettings();
    }

    /**
     * Restarts in the system's current simulation, unless it has been stopped or its effect is gone. It waits for what
     * was left of its delay when the previous simulation ended.
     */
    void restartInCurrentSimulation(float lastTime) {
        startTime = Math.max(startTime - lastTime, 0);
        Optional<EffectInstance> next = stopped ? Optional.empty() : system.start(effect, startTime);
        next.ifPresent(restarted -> {
            generation = system.generation();
            restarted.destination.set(effectInstance.destination);
            effectInstance = restarted;
            applySettings();
        });
    }

    void applySettings() {
        effectInstance.handle = this;
        effectInstance.quality = quality * system.quality();
        effectInstance.visible = visible && !culled;
        seed.ifPresent(effectInstance::setSeed);
    }
}
