package mote.interop.confetti.analysis;

import mote.spi.Rgba;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** What a particle starts with, turned into the world's axes. Its position counts from its emitter. */
public record SpawnState(
        Vector3fc position,
        Vector3fc velocity,
        Quaternionfc rotation,
        Vector3fc spin,
        Vector3fc scale,
        Rgba color,
        float phase,
        float lifetime) {
    /** Seconds. A particle that lives longer is scenery, of which only the first few seconds are watched. */
    public static final float LONGEST_LIFE = 60;

    private static final float OPENING = 8;

    /** Seconds of its life that are watched. */
    public float span() {
        return lifetime <= LONGEST_LIFE ? Math.max(lifetime, (float) SourceEmitter.STEP) : OPENING;
    }

    public boolean isLasting() {
        return !(lifetime <= LONGEST_LIFE);
    }

    SpawnState living(float seconds) {
        return new SpawnState(position, velocity, rotation, spin, scale, color, phase, seconds);
    }

    SpawnState leaving(Vector3fc from, Vector3fc at) {
        return new SpawnState(from, at, rotation, spin, scale, color, phase, lifetime);
    }
}
