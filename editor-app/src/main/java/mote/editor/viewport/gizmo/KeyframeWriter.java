package mote.editor.viewport.gizmo;

import mote.editor.model.edit.KeyframeTrack;
import mote.kernel.schema.Node;
import mote.model.project.TransformKeyframe;

/**
 * Edits a track's keyframe at one time, adding it if there is none.
 *
 * @param time the keyframe's time
 */
record KeyframeWriter(KeyframeTrack track, double time) {
    static KeyframeWriter at(KeyframeTrack track, double playhead) {
        return new KeyframeWriter(track, track.timeAt(playhead));
    }

    /** A group or a nested effect with a single keyframe edits that one, wherever the playhead is. */
    static KeyframeWriter ofCarrier(Node carrier, double playhead) {
        KeyframeTrack track = KeyframeTrack.ofCarrier(carrier);
        return track.keyframes().size() > 1
                ? at(track, playhead)
                : new KeyframeWriter(
                        track,
                        track.keyframes().stream()
                                .mapToDouble(TransformKeyframe::time)
                                .sum());
    }

    GizmoValueBinding position() {
        return editable("position", track.sampleAt(time).position());
    }

    GizmoValueBinding rotation() {
        return editable("rotation", track.sampleAt(time).rotation());
    }

    GizmoValueBinding scale() {
        return editable("scale", track.sampleAt(time).scale());
    }

    private GizmoValueBinding editable(String key, Object value) {
        return new GizmoValueBinding(
                value,
                (draft, changed) -> draft.set(track.keyframeAt(draft, time).then(key), changed));
    }
}
