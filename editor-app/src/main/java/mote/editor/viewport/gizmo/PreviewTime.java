package mote.editor.viewport.gizmo;

import java.util.HashMap;
import java.util.Map;
import mote.editor.playback.LaunchKey;
import mote.editor.playback.PlaybackControls;
import mote.simulation.particle.EmitterOffset;

/**
 * The preview's time, and the emitters' offsets at that time.
 *
 * @param second the playhead
 */
record PreviewTime(double second, Map<LaunchKey, EmitterOffset> offsets) {
    /** While playing, sub-emitters come and go too fast to follow, so they are shown at the origin. */
    static PreviewTime of(PlaybackControls transport) {
        Map<LaunchKey, EmitterOffset> offsets =
                new HashMap<>(transport.status().getValue().offsets());
        offsets.keySet()
                .removeIf(launch ->
                        launch.launcher().isEmitter() && transport.playing().get());
        return new PreviewTime(transport.time().get(), offsets);
    }
}
