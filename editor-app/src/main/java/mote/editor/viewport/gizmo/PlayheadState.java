package mote.editor.viewport.gizmo;

import java.util.HashMap;
import java.util.Map;
import mote.editor.playback.LaunchKey;
import mote.editor.playback.PlaybackModel;
import mote.simulation.particle.EmitterDisplacement;

/**
 * The preview's time, and the emitters' offsets at that time.
 *
 * @param seconds the playhead
 */
record PlayheadState(double seconds, Map<LaunchKey, EmitterDisplacement> offsets) {
    /** While playing, sub-emitters come and go too fast to follow, so they are shown at the origin. */
    static PlayheadState of(PlaybackModel playback) {
        Map<LaunchKey, EmitterDisplacement> offsets =
                new HashMap<>(playback.status().getValue().offsets());
        offsets.keySet()
                .removeIf(launch ->
                        launch.launcher().isEmitter() && playback.playing().get());
        return new PlayheadState(playback.time().get(), offsets);
    }
}
