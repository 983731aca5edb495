package mote.api;

import mote.spi.Vec3;

/** A particle's death, or its striking a collider. */
public interface ParticleEvent {
    PlayingEffect effect();

    /** The emitter's name or, if it has none, its id. */
    String emitter();

    /** Where in the world it died or struck. */
    Vec3 position();

    /** Metres a second, after any bounce. */
    Vec3 velocity();
}
