package mote.editor.curve;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.curve.Curve;
import mote.curve.Curve.Point;
import mote.editor.edit.Draft;
import mote.json.Address;
import mote.schema.Node;

/** One line on the plot: a curve's keys, or its second set of them. */
record Track(Address curve, boolean second) {
    /** One key, by its place in the track's list. */
    record Knot(Track track, int index) {}

    /** None if the project has no such track. */
    List<Point> keysIn(Node root) {
        if (root.find(curve).map(Node::value).orElse(null) instanceof Curve whole) {
            return second ? Objects.requireNonNullElse(whole.otherKeys(), List.of()) : whole.keys();
        }
        return List.of();
    }

    void set(Draft draft, List<Point> keys) {
        draft.set(curve.then(second ? "otherKeys" : "keys"), List.copyOf(keys));
    }

    void set(Draft draft, int index, Point key) {
        List<Point> keys = new ArrayList<>(keysIn(draft.root()));
        keys.set(index, key);
        set(draft, keys);
    }
}
