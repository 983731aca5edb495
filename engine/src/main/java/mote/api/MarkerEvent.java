package mote.api;

import mote.spi.Vec3;

/** A named moment of an effect, such as a sound or a camera shake, that has just been reached. */
public interface MarkerEvent {
    PlayingEffect effect();

    String name();

    /** Where in the world it happens. */
    Vec3 position();
}
