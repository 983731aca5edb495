package mote.editor.viewport.gizmo;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import javafx.geometry.Point3D;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.ProjectDraft;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** One object that the gizmo can edit: its outline, its handles, and the properties that they change. */
final class GizmoTarget {
    /** What it is, which decides its colour. */
    enum Kind {
        EMITTER,
        /** A path, a group, a nested effect, a marker or something on the stage. */
        CARRIER,
        FORCE,
        COLLIDER
    }

    /**
     * A handle that sets a number by sliding along a line.
     *
     * @param valueAfter gives the number from the metres dragged
     */
    record Slider(Node number, String label, Point3D at, Point3D direction, DoubleUnaryOperator valueAfter) {}

    /** A handle that sets an arc by going round the Y axis of a transform. */
    record ArcHandle(Node degrees, GizmoTransform transform, Point3D at) {}

    /**
     * A handle that moves a point.
     *
     * @param element the list element that deleting it removes; null if it cannot be deleted
     * @param time for a keyframe, its time in the effect
     */
    record PointHandle(
            Node point,
            GizmoTransform transform,
            String name,
            @Nullable JsonPath element,
            OptionalDouble time) {
        PointHandle(Node point, GizmoTransform transform, String name) {
            this(point, transform, name, null, OptionalDouble.empty());
        }

        Point3D at() {
            return transform.toWorld(GizmoValueBinding.of(point).point());
        }
    }

    /** A path into which a point can be inserted. Positions on it are fractions from 0 to 1. */
    record EditablePath(DoubleFunction<Point3D> at, ObjDoubleConsumer<ProjectDraft> insert) {}

    /** A number that is multiplied by scaling along any of some axes. */
    record ScaledProperty(Node number, List<Point3D> axes) {}

    /** The path of the launch or the asset, which identifies the target. */
    final JsonPath address;

    final AssetKey asset;
    final String name;
    final Kind kind;

    /** The space that its position is in. */
    final GizmoTransform parent;

    final List<List<Point3D>> lines = new ArrayList<>();

    /** Fainter lines, which are not edges. */
    final List<List<Point3D>> guides = new ArrayList<>();

    final List<Slider> sliders = new ArrayList<>();
    final List<ArcHandle> arcHandles = new ArrayList<>();
    final List<EditablePath> paths = new ArrayList<>();
    final List<PointHandle> pointHandles = new ArrayList<>();
    final List<ScaledProperty> scaledProperties = new ArrayList<>();
    GizmoTransform transform;

    /** Its position, a {@link Vec3}; null if it cannot be moved. */
    @Nullable
    GizmoValueBinding position;

    /** A {@link Rotation}, or a {@link Vec3} that is a direction; null if it cannot be rotated. */
    @Nullable
    GizmoValueBinding orientation;

    /** The space that its orientation is in. */
    GizmoTransform orientationSpace;

    /** The scale of its keyframe at the playhead; null if it has no keyframes. */
    @Nullable
    GizmoValueBinding keyframeScale;

    GizmoTarget(JsonPath address, AssetKey asset, String name, Kind kind, GizmoTransform parent) {
        this.address = address;
        this.asset = asset;
        this.name = name;
        this.kind = kind;
        this.parent = parent;
        transform = parent;
        orientationSpace = parent;
    }

    /** Moves it by a value. If this is called several times, the gizmo edits the last value. */
    void translateBy(GizmoValueBinding vector) {
        position = vector;
        transform = transform.moved(vector.point());
    }

    void orientBy(GizmoValueBinding rotation) {
        orientation = rotation;
        orientationSpace = transform;
        transform = rotation.value() instanceof Rotation degrees
                ? transform.rotated(degrees)
                : transform.along(rotation.point());
    }

    void scaleBy(GizmoValueBinding factor) {
        keyframeScale = factor;
        transform = transform.scaled((Float) factor.value());
    }

    static double numberOf(Node number) {
        return (Float) Objects.requireNonNull(number.value());
    }

    /** Clamps a number to the property's range. */
    static float limit(Node number, double wanted) {
        Field field = Objects.requireNonNull(number.unitField());
        return GizmoTransform.roundForDisplay(Math.clamp(wanted, field.min(), field.max()));
    }
}
