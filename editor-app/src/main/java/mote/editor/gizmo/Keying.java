package mote.editor.gizmo;

import mote.editor.edit.KeyTrack;
import mote.project.Pose;
import mote.schema.Node;

/**
 * Keys as they stand at one time. The gizmo writes into the key that is there, and adds one if there is none.
 *
 * @param time that of the key
 */
record Keying(KeyTrack track, double time) {
    static Keying at(KeyTrack track, double playhead) {
        return new Keying(track, track.timeAt(playhead));
    }

    /** The only key of a group or an inner effect is simply its place, wherever the playhead is. */
    static Keying ofCarrier(Node carrier, double playhead) {
        KeyTrack track = KeyTrack.ofCarrier(carrier);
        return track.keys().size() > 1
                ? at(track, playhead)
                : new Keying(
                        track, track.keys().stream().mapToDouble(Pose::time).sum());
    }

    Lever position() {
        return lever("position", track.poseAt(time).position());
    }

    Lever rotation() {
        return lever("rotation", track.poseAt(time).rotation());
    }

    Lever scale() {
        return lever("scale", track.poseAt(time).scale());
    }

    private Lever lever(String key, Object value) {
        return new Lever(
                value, (draft, changed) -> draft.set(track.keyAt(draft, time).then(key), changed));
    }
}
