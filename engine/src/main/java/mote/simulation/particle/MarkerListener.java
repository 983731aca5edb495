package mote.simulation.particle;

import mote.simulation.compile.CompiledEffect;
import mote.spi.Vec3;

/** Receives each marker as its effect reaches it. */
public interface MarkerListener {
    /** The position is in the world. */
    void onMarker(EffectPlayback playback, CompiledEffect.PlacedMarker marker, Vec3 position);
}
