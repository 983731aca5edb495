package mote.editor.viewport.gizmo;

import java.util.Comparator;
import java.util.stream.Stream;
import javafx.geometry.Point3D;
import mote.spi.Rotation;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** Converts between a {@link Rotation}'s Euler angles and a quaternion. */
final class EulerAngles {
    private EulerAngles() {}

    static Quaterniond quaternion(Rotation degrees) {
        return new Quaterniond()
                .rotateZ(Math.toRadians(degrees.z()))
                .rotateY(Math.toRadians(degrees.y()))
                .rotateX(Math.toRadians(degrees.x()));
    }

    static Quaterniond about(Point3D axis, double degrees) {
        return new Quaterniond().rotationAxis(Math.toRadians(degrees), axis.getX(), axis.getY(), axis.getZ());
    }

    /** Rotates in small stages, so that the angles keep accumulating instead of wrapping round. */
    static Rotation rotated(Rotation start, Point3D axis, double degrees) {
        Rotation reached = start;
        int stages = (int) Math.ceil(Math.abs(degrees) / 45);
        for (int stage = 1; stage <= stages; stage++) {
            reached = of(about(axis, degrees * stage / stages).mul(quaternion(start)), reached);
        }
        return reached;
    }

    /** The Euler angles of a rotation that are nearest to some others, so that rotating about Y changes only Y. */
    static Rotation of(Quaterniondc rotation, Rotation near) {
        Point3D x = GizmoTransform.rotate(rotation, GizmoTransform.X);
        double pitch = Math.toDegrees(Math.atan2(-x.getZ(), Math.hypot(x.getX(), x.getY())));
        // In gimbal lock, X and Z rotate about the same line, so Z is left as it is.
        double yaw = Math.hypot(x.getX(), x.getY()) < 1e-6 ? near.z() : Math.toDegrees(Math.atan2(x.getY(), x.getX()));
        Point3D y = GizmoTransform.rotate(
                quaternion(new Rotation(0, (float) pitch, (float) yaw))
                        .conjugate()
                        .mul(rotation),
                GizmoTransform.Y);
        double roll = Math.toDegrees(Math.atan2(y.getZ(), y.getY()));
        return Stream.of(
                        nearestEquivalent(near, roll, pitch, yaw),
                        nearestEquivalent(near, roll + 180, 180 - pitch, yaw + 180))
                .min(Comparator.comparingDouble(each ->
                        Math.abs(each.x() - near.x()) + Math.abs(each.y() - near.y()) + Math.abs(each.z() - near.z())))
                .orElseThrow();
    }

    private static Rotation nearestEquivalent(Rotation near, double x, double y, double z) {
        return new Rotation(
                nearestEquivalent(near.x(), x), nearestEquivalent(near.y(), y), nearestEquivalent(near.z(), z));
    }

    private static float nearestEquivalent(double near, double degrees) {
        return (float) (Math.rint((near + Math.IEEEremainder(degrees - near, 360)) * 1e3) / 1e3 + 0.0);
    }
}
