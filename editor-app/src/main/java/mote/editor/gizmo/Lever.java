package mote.editor.gizmo;

import java.util.Objects;
import java.util.function.BiConsumer;
import javafx.geometry.Point3D;
import mote.editor.edit.Draft;
import mote.schema.Node;
import mote.spi.Vec3;

/**
 * A value that the gizmo changes, and the way to write it: into a property, or into a key that may have to be added.
 */
record Lever(Object value, BiConsumer<Draft, Object> write) {
    static Lever of(Node property) {
        return new Lever(
                Objects.requireNonNull(property.value()), (draft, changed) -> draft.set(property.address(), changed));
    }

    /** The value must be a {@link Vec3}. */
    Point3D point() {
        return Frame.point((Vec3) value);
    }

    /** The value that it has already is not written, so that a drag which goes nowhere adds no key. */
    void set(Draft draft, Object changed) {
        if (!changed.equals(value)) {
            write.accept(draft, changed);
        }
    }
}
