package mote.editor.viewport.gizmo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.scene.text.TextAlignment;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.PointerState;
import mote.editor.viewport.camera.ScreenProjection;
import mote.spi.Vec3;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Shows the world's axes in the viewport's top right corner. Clicking an axis looks from that side. */
record OrientationWidget(ScreenProjection projection) {
    /** In pixels: the length of an axis, and the radius of the ball at its end. */
    private static final double AXIS_LENGTH = 27;

    private static final double BALL_RADIUS = 8;

    /** One end of an axis, which is 0, 1 or 2. */
    record End(int axis, boolean positive, Point2D pixel, double nearness) {
        Point3D direction() {
            return GizmoTransform.AXES.get(axis).multiply(positive ? 1 : -1);
        }
    }

    /**
     * The direction to look from for a click. The end that faces the camera hides the other, so it stands for that one.
     */
    Optional<Vec3> directionAt(PointerState pointer) {
        return ends().reversed().stream()
                .filter(end -> end.pixel().distance(pointer.at()) <= BALL_RADIUS + 1)
                .findFirst()
                .map(end -> GizmoTransform.vector(end.direction().multiply(end.nearness() > 0.9999 ? -1 : 1)));
    }

    void paint(CanvasPen pen) {
        for (End end : ends()) {
            String letter = "XYZ".substring(end.axis(), end.axis() + 1);
            String tint = "axis-" + letter.toLowerCase(Locale.ROOT);
            if (end.positive()) {
                pen.style("contour", tint).line(center(), end.pixel());
                pen.style("solid", tint).dot(end.pixel(), BALL_RADIUS);
                pen.style("axis-letter")
                        .text(letter, end.pixel().getX(), end.pixel().getY(), TextAlignment.CENTER);
            } else {
                pen.style("patch", tint).dot(end.pixel(), BALL_RADIUS - 2);
            }
        }
    }

    /** The ends of the axes, farthest first. */
    private List<End> ends() {
        Matrix4f view = projection.viewpoint().view(new Matrix4f());
        List<End> ends = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            Vector3f seen = view.getColumn(axis, new Vector3f());
            ends.add(new End(axis, true, center().add(seen.x * AXIS_LENGTH, -seen.y * AXIS_LENGTH), seen.z));
            ends.add(new End(axis, false, center().add(-seen.x * AXIS_LENGTH, seen.y * AXIS_LENGTH), -seen.z));
        }
        ends.sort(Comparator.comparingDouble(End::nearness));
        return ends;
    }

    private Point2D center() {
        double inset = AXIS_LENGTH + BALL_RADIUS + 8;
        return new Point2D(projection.width() - inset, inset);
    }
}
