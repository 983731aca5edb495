package mote.api;

import java.util.Optional;
import mote.spi.Vec3;

/**
 * Reports that an effect has reached a marker: a named time at which to play a sound or shake the camera, for example.
 */
public interface MarkerEvent {
    PlayingEffect effect();

    String name();

    /**
     * Returns the path of its WAV file, relative to the effect's own, if it has one. Playing that is up to the game.
     */
    Optional<String> sound();

    /** Returns the marker's position in world space. */
    Vec3 position();
}
