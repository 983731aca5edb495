package mote.base.math;

import mote.spi.Column;
import mote.spi.Vec3;

/**
 * An axis and two directions perpendicular to it.
 *
 * @param tangent the direction at an angle of 0
 * @param bitangent the direction at a quarter turn
 */
public record Basis(Vec3 axis, Vec3 tangent, Vec3 bitangent) {
    /** Returns the basis that Confetti's motion behaviours circle in. The axis is not normalised. */
    public static Basis forMotion(Vec3 axis) {
        return of(axis, reference(axis).cross(axis));
    }

    /** Returns the basis that Confetti's shapes are laid out in, which is half a turn from that of its motions. */
    public static Basis forShape(Vec3 axis) {
        Vec3 unit = axis.unit();
        return of(unit, unit.cross(reference(unit)));
    }

    /** Whether an axis with this Y component is too close to vertical to use Y as its reference direction. */
    public static boolean isVertical(float axisY) {
        return !(Math.abs(axisY) < 0.999f);
    }

    /** Writes {@code across * a + around * b + axis * height}. */
    public void setPoint(float a, float b, float height, Column out, int index) {
        out.set(
                index,
                tangent.x() * a + bitangent.x() * b + axis.x() * height,
                tangent.y() * a + bitangent.y() * b + axis.y() * height,
                tangent.z() * a + bitangent.z() * b + axis.z() * height);
    }

    /** Writes the point at an angle, a radius and a height. */
    public void polar(float angle, float radius, float height, Column out, int index) {
        float cos = FloatMath.cos(angle);
        float sin = FloatMath.sin(angle);
        out.set(
                index,
                axis.x() * height + (cos * tangent.x() + sin * bitangent.x()) * radius,
                axis.y() * height + (cos * tangent.y() + sin * bitangent.y()) * radius,
                axis.z() * height + (cos * tangent.z() + sin * bitangent.z()) * radius);
    }

    private static Basis of(Vec3 axis, Vec3 sideways) {
        Vec3 tangent = sideways.unit();
        return new Basis(axis, tangent, axis.cross(tangent));
    }

    private static Vec3 reference(Vec3 axis) {
        return isVertical(axis.y()) ? new Vec3(1, 0, 0) : new Vec3(0, 1, 0);
    }
}
