package mote.api;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import mote.math.Floats;
import mote.particle.Playback;
import mote.spi.Vec3;

/** A playing effect behind the public interface. It keeps its settings when its system starts a new simulation. */
final class EffectHandle implements PlayingEffect {
    private final RunningSystem system;
    private final String effect;
    private Playback playback;
    private OptionalLong seed = OptionalLong.empty();
    private float quality = 1;
    private boolean visible = true;
    private boolean culled;
    private boolean stopped;

    /** The moment on its simulation's clock at which its delay ends. */
    private float due;

    /** Of the simulation that the playback belongs to. */
    private int generation;

    private record Box(Vec3 min, Vec3 max) implements Bounds {}

    EffectHandle(RunningSystem system, String effect, Playback playback) {
        this.system = system;
        this.effect = effect;
        this.playback = playback;
        due = system.time() + playback.delay();
        generation = system.generation();
        applySettings();
    }

    static EffectHandle of(Playback playback) {
        return (EffectHandle) Objects.requireNonNull(playback.handle);
    }

    @Override
    public void moveTo(float x, float y, float z) {
        playback.destination.moveTo(x, y, z);
    }

    @Override
    public void turnTo(float x, float y, float z, float w) {
        float length = Floats.sqrt(x * x + y * y + z * z + w * w);
        Arguments.aboveZero(length, "a quaternion's length");
        float[] turn = playback.destination.turn;
        turn[0] = x / length;
        turn[1] = y / length;
        turn[2] = z / length;
        turn[3] = w / length;
    }

    @Override
    public void scaleTo(float size) {
        playback.destination.size = Arguments.aboveZero(size, "an effect's size");
    }

    @Override
    public void setSeed(long chosen) {
        seed = OptionalLong.of(chosen);
        applySettings();
    }

    @Override
    public void setQuality(float share) {
        quality = Arguments.share(share, "quality");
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
        playback.stop();
    }

    @Override
    public void restart() {
        stopped = false;
        due = 0;
        // Culling passes over finished effects, so its last word may be long out of date.
        culled = culled && !isFinished();
        if (generation == system.generation()) {
            playback.restart();
            applySettings();
        } else {
            moveOver(0);
        }
    }

    @Override
    public boolean isFinished() {
        return generation != system.generation() || playback.isFinished();
    }

    @Override
    public Optional<Bounds> bounds() {
        return system.extentOf(playback).map(extent -> new Box(extent.least(), extent.most()));
    }

    void cull(Predicate<? super Bounds> seen) {
        culled = bounds().filter(seen.negate()).isPresent();
        applySettings();
    }

    /**
     * Starts again in its system's present simulation, unless it has been stopped or its effect is gone. It waits out
     * what was left of its delay when the last simulation's clock stopped.
     */
    void moveOver(float lastTime) {
        due = Math.max(due - lastTime, 0);
        Optional<Playback> next = stopped ? Optional.empty() : system.start(effect, due);
        next.ifPresent(fresh -> {
            generation = system.generation();
            fresh.destination.set(playback.destination);
            playback = fresh;
            applySettings();
        });
    }

    void applySettings() {
        playback.handle = this;
        playback.quality = quality * system.quality();
        playback.visible = visible && !culled;
        seed.ifPresent(playback::chooseSeed);
    }
}
