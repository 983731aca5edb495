package mote.editor.viewport.gizmo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import mote.editor.viewport.camera.ScreenProjection;
import org.joml.Matrix4d;
import org.joml.Vector4d;

/** A {@link ScreenProjection} with the geometric queries that a gizmo needs. */
final class GizmoProjection {
    /** Lines are clipped this far in front of the camera, in metres, before they are projected. */
    private static final double NEAR_CLIP = 0.02;

    private final ScreenProjection projection;
    private final Matrix4d matrix;

    GizmoProjection(ScreenProjection projection) {
        this.projection = projection;
        matrix = new Matrix4d(projection.matrix());
    }

    boolean isInFront(Point3D point) {
        return clip(point).w > NEAR_CLIP;
    }

    /** Projects a point, which must be one that it {@link #isInFront}. */
    Point2D pixelOf(Point3D point) {
        return pixelOf(clip(point));
    }

    /** Projects the parts of a polyline that are in front of the camera. */
    List<List<Point2D>> project(List<Point3D> line) {
        List<List<Point2D>> pieces = new ArrayList<>();
        Vector4d last = null;
        for (Point3D point : line) {
            Vector4d next = clip(point);
            boolean seen = next.w > NEAR_CLIP;
            boolean wasSeen = last != null && last.w > NEAR_CLIP;
            if (seen && !wasSeen) {
                pieces.add(new ArrayList<>());
            }
            if (last != null && seen != wasSeen) {
                pieces.getLast()
                        .add(pixelOf(last.lerp(next, (NEAR_CLIP - last.w) / (next.w - last.w), new Vector4d())));
            }
            if (seen) {
                pieces.getLast().add(pixelOf(next));
            }
            last = next;
        }
        return pieces;
    }

    double metresPerPixel(Point3D point) {
        double magnification =
                Math.sqrt(matrix.m01() * matrix.m01() + matrix.m11() * matrix.m11() + matrix.m21() * matrix.m21());
        return 2 * clip(point).w / (magnification * projection.height());
    }

    Point3D forward() {
        return GizmoTransform.point(projection.viewpoint().forward());
    }

    /** The view direction at a point. */
    Point3D viewDirection(Point3D point) {
        return projection.viewpoint().orthographic()
                ? forward()
                : point.subtract(GizmoTransform.point(projection.viewpoint().position()))
                        .normalize();
    }

    /** Where the ray through a pixel meets a plane, unless that is beyond the horizon. */
    Optional<Point3D> onPlane(Point3D point, Point3D normal, Point2D pixel) {
        return projection
                .rayThrough(pixel.getX(), pixel.getY())
                .intersectPlane(GizmoTransform.vector(point), GizmoTransform.vector(normal))
                .map(GizmoTransform::point);
    }

    /** The distance along a line, from a point, at which the line is nearest to a pixel on the screen. */
    Optional<Double> distanceAlong(Point3D point, Point3D direction, Point2D pixel) {
        Point2D start = pixelOf(point);
        Point2D onScreen = pixelOf(point.add(direction.multiply(metresPerPixel(point))))
                .subtract(start)
                .normalize();
        Point2D nearest = start.add(onScreen.multiply(pixel.subtract(start).dotProduct(onScreen)));
        Point3D facing = direction
                .crossProduct(viewDirection(point))
                .crossProduct(direction)
                .normalize();
        return onPlane(point, facing, nearest).map(met -> met.subtract(point).dotProduct(direction));
    }

    /** 1 for a direction that points straight at the camera or away from it, and 0 for one across the view. */
    double viewAlignment(Point3D point, Point3D direction) {
        return Math.abs(viewDirection(point).dotProduct(direction));
    }

    private Vector4d clip(Point3D point) {
        return matrix.transform(new Vector4d(point.getX(), point.getY(), point.getZ(), 1));
    }

    private Point2D pixelOf(Vector4d clip) {
        return new Point2D(
                (1 + clip.x / clip.w) * projection.width() / 2, (1 - clip.y / clip.w) * projection.height() / 2);
    }
}
