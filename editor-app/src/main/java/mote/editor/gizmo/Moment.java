package mote.editor.gizmo;

import java.util.HashMap;
import java.util.Map;
import mote.editor.playback.LaunchKey;
import mote.editor.playback.Transport;
import mote.particle.Drift;

/**
 * The point of the preview at which figures are shown.
 *
 * @param second the playhead
 */
record Moment(double second, Map<LaunchKey, Drift> drifts) {
    /** While playing, triggered emitters come and go too fast to be followed, and are shown at the origin. */
    static Moment of(Transport transport) {
        Map<LaunchKey, Drift> drifts =
                new HashMap<>(transport.status().getValue().drifts());
        drifts.keySet()
                .removeIf(launch ->
                        launch.launcher().isEmitter() && transport.playing().get());
        return new Moment(transport.time().get(), drifts);
    }
}
