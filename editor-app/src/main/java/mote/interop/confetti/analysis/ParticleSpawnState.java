package mote.interop.confetti.analysis;

import mote.spi.Rgba;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** A particle's initial attributes, in the world's axes. Its position is relative to its emitter. */
public record ParticleSpawnState(
        Vector3fc position,
        Vector3fc velocity,
        Quaternionfc rotation,
        Vector3fc spin,
        Vector3fc scale,
        Rgba color,
        float phase,
        float lifetime) {
    /** Seconds. Of a particle that lives longer, only the first few seconds are recorded. */
    public static final float MAX_RECORDED_LIFETIME = 60;

    private static final float LASTING_SPAN = 8;

    /** How many seconds of its life are recorded. */
    public float span() {
        return lifetime <= MAX_RECORDED_LIFETIME ? Math.max(lifetime, (float) AuthoredEmitter.STEP) : LASTING_SPAN;
    }

    public boolean isLongLived() {
        return !(lifetime <= MAX_RECORDED_LIFETIME);
    }

    ParticleSpawnState withLifetime(float seconds) {
        return new ParticleSpawnState(position, velocity, rotation, spin, scale, color, phase, seconds);
    }

    ParticleSpawnState withMotion(Vector3fc from, Vector3fc at) {
        return new ParticleSpawnState(from, at, rotation, spin, scale, color, phase, lifetime);
    }
}
