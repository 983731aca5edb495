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
import mote.kernel.outline.Outlines;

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
    private static final double ARM = 84;

    /** An axis that is more aligned with the view than this is too short on the screen to drag along. */
    static final double END_ON = 0.97;

    private static final List<String> TINTS = List.of("axis-x", "axis-y", "axis-z");

    List<GizmoHandle> handles(GizmoMode tool) {
        return switch (tool) {
            case MOVE -> moving();
            case ROTATE -> turning();
            case SCALE -> scaling();
            case NONE -> List.of();
        };
    }

    private List<GizmoHandle> moving() {
        List<GizmoHandle> handles = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Point3D axis = axis(i, local);
            Point3D one = axis((i + 1) % 3, local);
            Point3D other = axis((i + 2) % 3, local);
            if (projection.steepness(origin(), axis) > 0.2) {
                List<Point2D> corners = Stream.of(
                                new Point2D(0.3, 0.3),
                                new Point2D(0.5, 0.3),
                                new Point2D(0.5, 0.5),
                                new Point2D(0.3, 0.5))
                        .map(corner -> pixelOf(one.multiply(corner.getX()).add(other.multiply(corner.getY()))))
                        .toList();
                handles.add(new GizmoHandle(
                        "plane " + i,
                        Form.PATCH,
                        TINTS.get(i),
                        corners,
                        press -> drags.shift(targets, axis, List.of(one, other), press)));
            }
            if (projection.steepness(origin(), axis) < END_ON) {
                handles.add(new GizmoHandle(
                        "move " + i,
                        Form.ARROW,
                        TINTS.get(i),
                        shaft(axis),
                        press -> drags.slide(targets, axis, press)));
            }
        }
        handles.add(hub("move", press -> drags.shift(targets, projection.forward(), GizmoTransform.AXES, press)));
        return handles;
    }

    private List<GizmoHandle> turning() {
        List<GizmoHandle> handles = new ArrayList<>();
        Point3D view = projection.towards(origin());
        handles.add(
                new GizmoHandle("turn", Form.RING, "", ring(view, 1.08), press -> drags.turn(targets, view, press)));
        for (int i = 0; i < 3 && !planar; i++) {
            Point3D axis = axis(i, local);
            handles.add(new GizmoHandle(
                    "turn " + i, Form.RING, TINTS.get(i), ring(axis, 0.9), press -> drags.turn(targets, axis, press)));
        }
        return handles;
    }

    private List<GizmoHandle> scaling() {
        List<GizmoHandle> handles = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Point3D own = GizmoTransform.AXES.get(i);
            List<Point2D> shaft = shaft(axis(i, true));
            if (projection.steepness(origin(), axis(i, true)) < END_ON
                    && targets.getFirst().sizes.stream()
                            .anyMatch(size -> size.axes().contains(own) && GizmoTarget.numberOf(size.number()) != 0)) {
                handles.add(new GizmoHandle(
                        "scale " + i,
                        Form.KNOB,
                        TINTS.get(i),
                        shaft,
                        press -> drags.stretch(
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
                ring(projection.towards(origin()), 1.2),
                press -> drags.grow(
                        targets, press.at().subtract(pixelOf(Point3D.ZERO)).normalize(), press)));
        handles.add(hub("scale", press -> drags.grow(targets, new Point2D(1, -1).normalize(), press)));
        return handles;
    }

    private GizmoHandle hub(String id, Function<PointerState, DragGesture> drag) {
        return new GizmoHandle(id, Form.HUB, "", List.of(pixelOf(Point3D.ZERO)), drag);
    }

    private List<Point2D> shaft(Point3D axis) {
        Point2D center = pixelOf(Point3D.ZERO);
        Point2D tip = pixelOf(axis);
        return List.of(center.add(tip.subtract(center).normalize().multiply(GizmoHandle.CENTER_RADIUS + 2)), tip);
    }

    /** The half of a ring that is towards the camera, or all of it when it is seen face on. */
    private List<Point2D> ring(Point3D axis, double radius) {
        boolean whole = projection.steepness(origin(), axis) > END_ON;
        Point3D side = whole
                ? GizmoTransform.WORLD.along(axis).direction(GizmoTransform.X)
                : axis.crossProduct(projection.towards(origin())).normalize();
        Point3D near = axis.crossProduct(side);
        return Outlines.sample(share -> {
                    double angle = share * Math.PI * (whole ? 2 : 1);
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
                ? targets.getFirst().frame.direction(GizmoTransform.AXES.get(index))
                : GizmoTransform.AXES.get(index);
    }

    private Point3D origin() {
        return targets.getFirst().frame.origin();
    }

    /** Projects an offset from the centre, given in axis lengths. */
    private Point2D pixelOf(Point3D offset) {
        return projection.pixelOf(origin().add(offset.multiply(ARM * projection.metresPerPixel(origin()))));
    }
}
