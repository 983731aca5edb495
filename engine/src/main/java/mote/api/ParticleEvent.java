package mote.api;

import mote.spi.Vec3;

/** A particle's death, or its collision with a collider. */
public interface ParticleEvent {
    PlayingEffect effect();

    /** Returns the emitter's name or, if it has none, its id. */
    String emitter();

    /** Returns where the particle died or collided, in world space. */
    Vec3 position();

    /** Returns the particle's velocity after any bounce, in metres per second. */
    Vec3 velocity();
}
