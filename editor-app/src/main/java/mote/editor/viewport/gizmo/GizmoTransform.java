package mote.editor.viewport.gizmo;

import java.util.List;
import javafx.geometry.Point3D;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** A position, a rotation and a uniform scale. */
record GizmoTransform(Point3D origin, Quaterniondc rotation, double scale) {
    /** The scale is never smaller than this, so that a drag stays finite. */
    private static final double MIN_SCALE = 1e-3;

    static final Point3D X = new Point3D(1, 0, 0);
    static final Point3D Y = new Point3D(0, 1, 0);
    static final Point3D Z = new Point3D(0, 0, 1);
    static final List<Point3D> AXES = List.of(X, Y, Z);
    static final GizmoTransform WORLD = new GizmoTransform(Point3D.ZERO, new Quaterniond(), 1);

    static Point3D point(Vec3 vector) {
        return new Point3D(vector.x(), vector.y(), vector.z());
    }

    /** Converts a point, rounded to a ten-thousandth so that fields show round numbers. */
    static Vec3 vector(Point3D point) {
        return new Vec3(roundForDisplay(point.getX()), roundForDisplay(point.getY()), roundForDisplay(point.getZ()));
    }

    static float roundForDisplay(double number) {
        return (float) (Math.rint(number * 1e4) / 1e4 + 0.0);
    }

    Point3D toWorld(Point3D local) {
        return origin.add(direction(local).multiply(scale));
    }

    Point3D direction(Point3D local) {
        return rotate(rotation, local);
    }

    /** The inverse of {@link #direction}. */
    Point3D localDirection(Point3D world) {
        return rotate(rotation.conjugate(new Quaterniond()), world);
    }

    /** Converts a displacement from world space to local space. */
    Point3D localOffset(Point3D world) {
        return localDirection(world).multiply(1 / scale);
    }

    GizmoTransform at(Point3D world) {
        return new GizmoTransform(world, rotation, scale);
    }

    GizmoTransform moved(Point3D local) {
        return at(toWorld(local));
    }

    GizmoTransform rotated(Rotation degrees) {
        return rotated(EulerAngles.quaternion(degrees));
    }

    GizmoTransform rotated(Quaterniondc rotate) {
        return new GizmoTransform(origin, rotation.mul(rotate, new Quaterniond()), scale);
    }

    GizmoTransform scaled(double factor) {
        return new GizmoTransform(
                origin, rotation, Math.copySign(Math.max(Math.abs(scale * factor), MIN_SCALE), scale * factor));
    }

    /** Rotates by the shortest arc until Y is along a local direction. A zero vector changes nothing. */
    GizmoTransform along(Point3D direction) {
        Point3D unit = direction.magnitude() > 0 ? direction.normalize() : Y;
        return new GizmoTransform(
                origin, new Quaterniond(rotation).rotateTo(0, 1, 0, unit.getX(), unit.getY(), unit.getZ()), scale);
    }

    static Point3D rotate(Quaterniondc rotation, Point3D point) {
        Vector3d rotated = rotation.transform(new Vector3d(point.getX(), point.getY(), point.getZ()));
        return new Point3D(rotated.x, rotated.y, rotated.z);
    }
}
