package mote.editor.viewport.gizmo;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.viewport.gizmo.GizmoHandle.Form;
import mote.kernel.outline.OutlineShapes;

/**
 * Builds the move, rotate and scale handles, which have a constant size on the screen.
 *
 * @param targets the targets that it edits; it is drawn at the first
 * @param local whether it moves and rotates along that target's own axes. It always scales along them.
 * @param planar whether it rotates about Z only
 */
record TransformHandles(
        GizmoProjection projection, HandleDrags drags, List<GizmoTarget> targets, boolean local, boolean planar) {
    /** Pixels from the centre to the end of an axis. */
    private static final double AXIS_LENGTH = 84;

    /** An axis that is more aligned with the view than this is too short on the screen to drag along. */
    static final double END_ON = 0.97;

    private static final List<String> TINTS = List.of("axis-x", "axis-y", "axis-z");

    List<GizmoHandle> handles(GizmoMode mode) {
        return switch (mode) {
            case MOVE -> moveHandles();
            case ROTATE -> rotateHandles();
            case SCALE -> scaleHandles();
            case NONE -> List.of();
        };
    }

    private List<GizmoHandle> moveHandles() {
        List<GizmoHandle> handles = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Point3D axis = axis(i, local);
            Point3D one = axis((i + 1) % 3, local);
            Point3D other = axis((i + 2) % 3, local);
            if (projection.viewAlignment(origin(), axis) > 0.2) {
                List<Point2D> corners = Stream.of(
                                new Point2D(0.3, 0.3),
                                new Point2D(0.5, 0.3),
                                new Point2D(0.5, 0.5),
                                new Point2D(0.3, 0.5))
                        .map(corner -> pixelOf(one.multiply(corner.getX()).add(other.multiply(corner.getY()))))
                        .toList();
                handles.add(new GizmoHandle(
                        "plane " + i,
                        Form.PLANE,
                        TINTS.get(i),
                        corners,
                        press -> drags.shift(targets, axis, List.of(one, other), press)));
            }
            if (projection.viewAlignment(origin(), axis) < END_ON) {
                handles.add(new GizmoHandle(
                        "move " + i,
                        Form.ARROW,
                        TINTS.get(i),
                        shaft(axis),
                        press -> drags.slide(targets, axis, press)));
            }
        }
        handles.add(
                centerHandle("move", press -> drags.shift(targets, projection.forward(), GizmoTransform.AXES, press)));
        return handles;
    }

    private List<GizmoHandle> rotateHandles() {
        List<GizmoHandle> handles = new ArrayList<>();
        Point3D view = projection.viewDirection(origin());
        handles.add(
                new GizmoHandle("turn", Form.RING, "", ring(view, 1.08), press -> drags.rotate(targets, view, press)));
        for (int i = 0; i < 3 && !planar; i++) {
            Point3D axis = axis(i, local);
            handles.add(new GizmoHandle(
                    "turn " + i,
                    Form.RING,
                    TINTS.get(i),
                    ring(axis, 0.9),
                    press -> drags.rotate(targets, axis, press)));
        }
        return handles;
    }

    private List<GizmoHandle> scaleHandles() {
        List<GizmoHandle> handles = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Point3D own = GizmoTransform.AXES.get(i);
            List<Point2D> shaft = shaft(axis(i, true));
            if (projection.viewAlignment(origin(), axis(i, true)) < END_ON
                    && targets.getFirst().scaledProperties.stream()
                            .anyMatch(size -> size.axes().contains(own) && GizmoTarget.numberOf(size.number()) != 0)) {
                handles.add(new GizmoHandle(
                        "scale " + i,
                        Form.CUBE,
                        TINTS.get(i),
                        shaft,
                        press -> drags.scaleAlong(
                                targets,
                                own,
                                shaft.getLast().subtract(shaft.getFirst()).normalize(),
                                press)));
            }
        }
        handles.add(new GizmoHandle(
                "scale ring",
                Form.RING,
                "",
                ring(projection.viewDirection(origin()), 1.2),
                press -> drags.scaleUniformly(
                        targets, press.at().subtract(pixelOf(Point3D.ZERO)).normalize(), press)));
        handles.add(centerHandle(
                "scale", press -> drags.scaleUniformly(targets, new Point2D(1, -1).normalize(), press)));
        return handles;
    }

    private GizmoHandle centerHandle(String id, Function<PointerState, DragGesture> drag) {
        return new GizmoHandle(id, Form.CENTER, "", List.of(pixelOf(Point3D.ZERO)), drag);
    }

    private List<Point2D> shaft(Point3D axis) {
        Point2D center = pixelOf(Point3D.ZERO);
        Point2D tip = pixelOf(axis);
        return List.of(center.add(tip.subtract(center).normalize().multiply(GizmoHandle.CENTER_RADIUS + 2)), tip);
    }

    /** The half of a ring that is towards the camera, or all of it when it is seen face on. */
    private List<Point2D> ring(Point3D axis, double radius) {
        boolean whole = projection.viewAlignment(origin(), axis) > END_ON;
        Point3D side = whole
                ? GizmoTransform.WORLD.along(axis).direction(GizmoTransform.X)
                : axis.crossProduct(projection.viewDirection(origin())).normalize();
        Point3D near = axis.crossProduct(side);
        return OutlineShapes.sample(fraction -> {
                    double angle = fraction * Math.PI * (whole ? 2 : 1);
                    return side.multiply(Math.cos(angle))
                            .add(near.multiply(Math.sin(angle)))
                            .multiply(radius);
                })
                .stream()
                .map(this::pixelOf)
                .toList();
    }

    private Point3D axis(int index, boolean own) {
        return own
                ? targets.getFirst().transform.direction(GizmoTransform.AXES.get(index))
                : GizmoTransform.AXES.get(index);
    }

    private Point3D origin() {
        return targets.getFirst().transform.origin();
    }

    /** Projects an offset from the centre, given in axis lengths. */
    private Point2D pixelOf(Point3D offset) {
        return projection.pixelOf(origin().add(offset.multiply(AXIS_LENGTH * projection.metresPerPixel(origin()))));
    }
}
