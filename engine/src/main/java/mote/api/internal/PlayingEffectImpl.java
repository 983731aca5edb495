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
    private float due;

    /** The generation of the simulation that the instance belongs to. */
    private int generation;

    private record Box(Vec3 min, Vec3 max) implements Bounds {}

    PlayingEffectImpl(ParticleSystemImpl system, String effect, EffectInstance effectInstance) {
        this.system = system;
        this.effect = effect;
        this.effectInstance = effectInstance;
        due = system.time() + effectInstance.delay();
        generation = system.generation();
        applySettings();
    }

    static PlayingEffectImpl of(EffectInstance effectInstance) {
        return (PlayingEffectImpl) Objects.requireNonNull(effectInstance.handle);
    }

    @Override
    public void moveTo(float x, float y, float z) {
        effectInstance.destination.moveTo(x, y, z);
    }

    @Override
    public void turnTo(float x, float y, float z, float w) {
        float length = FloatMath.sqrt(x * x + y * y + z * z + w * w);
        ArgumentChecks.aboveZero(length, "a quaternion's length");
        float[] turn = effectInstance.destination.turn;
        turn[0] = x / length;
        turn[1] = y / length;
        turn[2] = z / length;
        turn[3] = w / length;
    }

    @Override
    public void scaleTo(float size) {
        effectInstance.destination.size = ArgumentChecks.aboveZero(size, "an effect's size");
    }

    @Override
    public void setSeed(long chosen) {
        seed = OptionalLong.of(chosen);
        applySettings();
    }

    @Override
    public void setQuality(float share) {
        quality = ArgumentChecks.share(share, "quality");
        applySettings();
    }

    @Override
    public void setVisible(boolean shown) {
        visible = shown;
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
        due = 0;
        // Culling skips finished effects, so its last result may be long out of date.
        culled = culled && !isFinished();
        if (generation == system.generation()) {
            effectInstance.restart();
            applySettings();
        } else {
            moveOver(0);
        }
    }

    @Override
    public boolean isFinished() {
        return generation != system.generation() || effectInstance.isFinished();
    }

    @Override
    public Optional<Bounds> bounds() {
        return system.extentOf(effectInstance).map(box -> new Box(box.least(), box.most()));
    }

    void cull(Predicate<? super Bounds> seen) {
        culled = bounds().filter(seen.negate()).isPresent();
        applySettings();
    }

    /**
     * Restarts in the system's current simulation, unless it has been stopped or its effect is gone. It waits for what
     * was left of its delay when the previous simulation ended.
     */
    void moveOver(float lastTime) {
        due = Math.max(due - lastTime, 0);
        Optional<EffectInstance> next = stopped ? Optional.empty() : system.start(effect, due);
        next.ifPresent(fresh -> {
            generation = system.generation();
            fresh.destination.set(effectInstance.destination);
            effectInstance = fresh;
            applySettings();
        });
    }

    void applySettings() {
        effectInstance.handle = this;
        effectInstance.quality = quality * system.quality();
        effectInstance.visible = visible && !culled;
        seed.ifPresent(effectInstance::chooseSeed);
    }
}
