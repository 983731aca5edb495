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

/** One thing that can be placed in the viewport: its outline, its handles, and the properties that they stand for. */
final class GizmoTarget {
    /** What it is, which decides its colour. */
    enum Kind {
        EMITTER,
        /** A path, a group, an inner effect or a marker. */
        CARRIER,
        FORCE,
        COLLIDER
    }

    /**
     * A handle that sets a number by sliding along a line.
     *
     * @param after the number once the handle has slid so many metres
     */
    record Slider(Node number, String label, Point3D at, Point3D direction, DoubleUnaryOperator after) {}

    /** A handle that sets an arc by going round the Y axis of a frame. */
    record Dial(Node degrees, GizmoTransform frame, Point3D at) {}

    /**
     * A handle that is a point in a frame.
     *
     * @param element what deleting it takes out of its list; null if it cannot be deleted
     * @param second for a key, when it is reached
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

    /** A line that takes another point, each told by a share of the way along it. */
    record Route(DoubleFunction<Point3D> at, ObjDoubleConsumer<ProjectDraft> insert) {}

    /** A number that scaling along any of some axes multiplies. */
    record Size(Node number, List<Point3D> axes) {}

    /** The launch or the asset, which tells figures apart. */
    final JsonPath address;

    final AssetKey asset;
    final String name;
    final Kind kind;

    /** What its position is measured in. */
    final GizmoTransform parent;

    final List<List<Point3D>> lines = new ArrayList<>();

    /** Fainter lines, which are no edge of anything. */
    final List<List<Point3D>> guides = new ArrayList<>();

    final List<Slider> sliders = new ArrayList<>();
    final List<Dial> dials = new ArrayList<>();
    final List<Route> routes = new ArrayList<>();
    final List<Spot> spots = new ArrayList<>();
    final List<Size> sizes = new ArrayList<>();
    GizmoTransform frame;

    /** A {@link Vec3}, if it can be moved. */
    @Nullable
    EditableValue position;

    /** A {@link Rotation}, or a {@link Vec3} that is a direction, if it can be turned. */
    @Nullable
    EditableValue facing;

    /** What its facing is measured in. */
    GizmoTransform unturned;

    /** The scale of its key at the playhead, if it has keys. */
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

    /** Of several placings, the gizmo changes the last. */
    void placeBy(EditableValue vector) {
        position = vector;
        frame = frame.moved(vector.point());
    }

    void faceBy(EditableValue turn) {
        facing = turn;
        unturned = frame;
        frame = turn.value() instanceof Rotation degrees ? frame.turned(degrees) : frame.along(turn.point());
    }

    void growBy(EditableValue factor) {
        growth = factor;
        frame = frame.scaled((Float) factor.value());
    }

    static double numberOf(Node number) {
        return (Float) Objects.requireNonNull(number.value());
    }

    /** Within the property's range. */
    static float limit(Node number, double wanted) {
        Field field = Objects.requireNonNull(number.measure());
        return GizmoTransform.tidy(Math.clamp(wanted, field.min(), field.max()));
    }
}
