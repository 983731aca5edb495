package mote.editor.gizmo;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Point3D;
import mote.editor.edit.AssetKey;
import mote.json.Address;
import mote.schema.Field;
import mote.schema.Node;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** One thing that can be placed in the viewport: its outline, its handles, and the properties that they stand for. */
final class Figure {
    /** What it is, which decides its colour. */
    enum Kind {
        EMITTER,
        FORCE,
        COLLIDER
    }

    /**
     * A handle that sets a number by sliding along a line.
     *
     * @param after the number once the handle has slid so many metres
     */
    record Slider(Node number, String label, Point3D at, Point3D direction, DoubleUnaryOperator after) {}

    /** A handle that is a point in the figure's own frame. */
    record Spot(Node point, Point3D at) {}

    /** A number that scaling along any of some axes multiplies. */
    record Size(Node number, List<Point3D> axes) {}

    /** The launch or the asset, which tells figures apart. */
    final Address address;

    final AssetKey asset;
    final String name;
    final Kind kind;

    /** What its position and its facing are measured in. */
    final Frame parent;

    final List<List<Point3D>> lines = new ArrayList<>();

    /** Fainter lines, which are no edge of anything. */
    final List<List<Point3D>> guides = new ArrayList<>();

    final List<Slider> sliders = new ArrayList<>();
    final List<Spot> spots = new ArrayList<>();
    final List<Size> sizes = new ArrayList<>();
    Frame frame;

    /** A {@link Vec3}, if it can be moved. */
    @Nullable
    Node position;

    /** A {@link Rotation}, or a {@link Vec3} that is a direction, if it can be turned. */
    @Nullable
    Node facing;

    Figure(Address address, AssetKey asset, String name, Kind kind, Frame parent) {
        this.address = address;
        this.asset = asset;
        this.name = name;
        this.kind = kind;
        this.parent = parent;
        frame = parent;
    }

    void placeBy(Node vector) {
        position = vector;
        frame = frame.moved(Frame.point((Vec3) Objects.requireNonNull(vector.value())));
    }

    void faceBy(Node turn) {
        facing = turn;
        frame = turn.value() instanceof Rotation degrees
                ? frame.turned(degrees)
                : frame.along(Frame.point((Vec3) Objects.requireNonNull(turn.value())));
    }

    static double numberOf(Node number) {
        return (Float) Objects.requireNonNull(number.value());
    }

    /** Within the property's range. */
    static float limit(Node number, double wanted) {
        Field field = Objects.requireNonNull(number.measure());
        return Frame.tidy(Math.clamp(wanted, field.min(), field.max()));
    }
}
