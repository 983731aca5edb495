package mote.editor.panel.curve;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.base.json.JsonPath;
import mote.editor.model.edit.ProjectDraft;
import mote.kernel.curve.Curve;
import mote.kernel.schema.Node;

/** One line on the plot: a curve's keys, or its second set of them. */
record PlottedCurve(JsonPath curve, boolean second) {
    /** Refers to one key by its index in the curve's list. */
    record KeyRef(PlottedCurve track, int index) {}

    /** Its keys; empty if the project has no such curve. */
    List<Curve.Key> keysIn(Node root) {
        if (root.find(curve).map(Node::value).orElse(null) instanceof Curve whole) {
            return second ? Objects.requireNonNullElse(whole.otherKeys(), List.of()) : whole.keys();
        }
        return List.of();
    }

    void set(ProjectDraft draft, List<Curve.Key> keys) {
        draft.set(curve.then(second ? "otherKeys" : "keys"), List.copyOf(keys));
    }

    void set(ProjectDraft draft, int index, Curve.Key key) {
        List<Curve.Key> keys = new ArrayList<>(keysIn(draft.root()));
        keys.set(index, key);
        set(draft, keys);
    }
}
