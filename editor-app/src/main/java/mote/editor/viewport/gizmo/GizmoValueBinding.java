package mote.editor.viewport.gizmo;

import java.util.Objects;
import java.util.function.BiConsumer;
import javafx.geometry.Point3D;
import mote.editor.model.edit.ProjectDraft;
import mote.kernel.schema.Node;
import mote.spi.Vec3;

/**
 * A value that the gizmo changes, and how to write it: into a property, or into a keyframe that may have to be added.
 */
record GizmoValueBinding(Object value, BiConsumer<ProjectDraft, Object> write) {
    static GizmoValueBinding of(Node property) {
        return new GizmoValueBinding(
                Objects.requireNonNull(property.value()), (draft, changed) -> draft.set(property.address(), changed));
    }

    /** The value must be a {@link Vec3}. */
    Point3D point() {
        return GizmoTransform.point((Vec3) value);
    }

    /** Writes a value unless it is unchanged, so that a drag which goes nowhere adds no keyframe. */
    void set(ProjectDraft draft, Object changed) {
        if (!changed.equals(value)) {
            write.accept(draft, changed);
        }
    }
}
