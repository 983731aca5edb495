package mote.api;

import mote.spi.Vec3;

/**
 * Reports that an effect has reached a marker: a named time at which to play a sound or shake the camera, for example.
 */
public interface MarkerEvent {
    PlayingEffect effect();

    String name();

    /** Returns the marker's position in world space. */
    Vec3 position();
}
