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
        /** A path, a group, a nested effect or a marker. */
        CARRIER,
        FORCE,
        COLLIDER
    }

    /**
     * A handle that sets a number by sliding along a line.
     *
     * @param after gives the number from the metres dragged
     */
    record Slider(Node number, String label, Point3D at, Point3D direction, DoubleUnaryOperator after) {}

    /** A handle that sets an arc by going round the Y axis of a transform. */
    record Dial(Node degrees, GizmoTransform frame, Point3D at) {}

    /**
     * A handle that moves a point.
     *
     * @param element the list element that deleting it removes; null if it cannot be deleted
     * @param second for a keyframe, its time in the effect
     */
    record Spot(
            Node point,
            GizmoTransform frame,
            String name,
            @Nullable JsonPath element,
            OptionalDouble second) {
        Spot(Node point, GizmoTransform frame, String name) {
            this(point, frame, name, null, OptionalDouble.empty());
        }

        Point3D at() {
            return frame.place(EditableValue.of(point).point());
        }
    }

    /** A path into which a point can be inserted. Positions on it are fractions from 0 to 1. */
    record Route(DoubleFunction<Point3D> at, ObjDoubleConsumer<ProjectDraft> insert) {}

    /** A number that is multiplied by scaling along any of some axes. */
    record Size(Node number, List<Point3D> axes) {}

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
    final List<Dial> dials = new ArrayList<>();
    final List<Route> routes = new ArrayList<>();
    final List<Spot> spots = new ArrayList<>();
    final List<Size> sizes = new ArrayList<>();
    GizmoTransform frame;

    /** Its position, a {@link Vec3}; null if it cannot be moved. */
    @Nullable
    EditableValue position;

    /** A {@link Rotation}, or a {@link Vec3} that is a direction; null if it cannot be rotated. */
    @Nullable
    EditableValue facing;

    /** The space that its orientation is in. */
    GizmoTransform unturned;

    /** The scale of its keyframe at the playhead; null if it has no keyframes. */
    @Nullable
    EditableValue growth;

    GizmoTarget(JsonPath address, AssetKey asset, String name, Kind kind, GizmoTransform parent) {
        this.address = address;
        this.asset = asset;
        this.name = name;
        this.kind = kind;
        this.parent = parent;
        frame = parent;
        unturned = parent;
    }

    /** Moves it by a value. If this is called several times, the gizmo edits the last value. */
    void placeBy(EditableValue vector) {
        position = vector;
        frame = frame.moved(vector.point());
    }

    void faceBy(EditableValue turn) {
        facing = turn;
        unturned = frame;
        frame = turn.value() instanceof Rotation degrees ? frame.rotated(degrees) : frame.along(turn.point());
    }

    void growBy(EditableValue factor) {
        growth = factor;
        frame = frame.scaled((Float) factor.value());
    }

    static double numberOf(Node number) {
        return (Float) Objects.requireNonNull(number.value());
    }

    /** Clamps a number to the property's range. */
    static float limit(Node number, double wanted) {
        Field field = Objects.requireNonNull(number.measure());
        return GizmoTransform.tidy(Math.clamp(wanted, field.min(), field.max()));
    }
}
