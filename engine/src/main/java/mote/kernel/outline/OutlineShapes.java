package mote.kernel.outline;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import mote.base.math.DoubleMath;
import mote.spi.Outline;
import mote.spi.Outline.Axis;
import mote.spi.Vec3;

/** Draws simple solids and their handles into an {@link Outline}. Y is their axis, and angles are in degrees. */
public final class OutlineShapes {
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    private static final List<Vec3> AXES = List.of(X, Y, Z);
    private static final List<String> COMPONENTS = List.of("/x", "/y", "/z");
    private static final int SEGMENTS = 64;

    private OutlineShapes() {}

    public static Vec3 point(double x, double y, double z) {
        return new Vec3((float) x, (float) y, (float) z);
    }

    /** The point at an angle on a circle about the Y axis. */
    public static Vec3 around(double angle, double radius, double height) {
        double radians = Math.toRadians(angle);
        return point(DoubleMath.cos(radians) * radius, height, -DoubleMath.sin(radians) * radius);
    }

    /** Samples a curve at even fractions from 0 to 1. */
    public static <P> List<P> sample(DoubleFunction<P> curve) {
        return IntStream.rangeClosed(0, SEGMENTS)
                .mapToObj(i -> curve.apply((double) i / SEGMENTS))
                .toList();
    }

    /** Limits an arc to one full circle. */
    public static double clampArc(double arc) {
        return Math.clamp(arc, 0, 360);
    }

    /** Draws a profile, whose X is a radius and whose Y is a height, at most 90° apart along an arc. */
    public static void ribs(List<Vec3> profile, double arc, Consumer<List<Vec3>> draw) {
        int gaps = Math.max(1, (int) Math.ceil(clampArc(arc) / 90));
        for (int rib = 0; rib <= (arc >= 360 ? gaps - 1 : gaps); rib++) {
            double angle = clampArc(arc) * rib / gaps;
            draw.accept(profile.stream()
                    .map(point -> around(angle, point.x(), point.y()))
                    .toList());
        }
    }

    /** A whole sphere, with handles for its radius. */
    public static void sphere(Outline outline, String property, float radius) {
        sphereSection(outline, property, radius, 180, 360);
    }

    /**
     * A part of a sphere, with handles for its radius.
     *
     * @param polarAngle how far down from the top it extends: 90 is a hemisphere
     */
    public static void sphereSection(Outline outline, String property, float radius, double polarAngle, double arc) {
        outline.circle(radius, 0, arc);
        ribs(
                sample(fraction -> {
                    double radians = Math.toRadians(fraction * polarAngle);
                    return point(DoubleMath.sin(radians) * radius, DoubleMath.cos(radians) * radius, 0);
                }),
                arc,
                outline::line);
        rimHandles(outline, property, radius, 0);
        outline.lengthHandle(property, Y.times(radius), Y, 1);
        outline.scalesAlong(property, Axis.values());
    }

    /** A circle, with handles for its radius. */
    public static void disc(Outline outline, String property, float radius, double arc) {
        outline.circle(radius, 0, arc);
        radiusHandles(outline, property, radius, 0);
    }

    public static void frustum(Outline outline, double baseRadius, double topRadius, double height, double arc) {
        outline.circle(baseRadius, 0, arc);
        outline.circle(topRadius, height, arc);
        ribs(List.of(point(baseRadius, 0, 0), point(topRadius, height, 0)), arc, outline::line);
    }

    /** A cylinder on the origin, with handles for the properties {@code radius} and {@code height}. */
    public static void cylinder(Outline outline, float radius, float height) {
        taperedCylinder(outline, radius, radius, height);
    }

    /** A cone with its tip at the origin, with handles for the properties {@code radius} and {@code height}. */
    public static void cone(Outline outline, float radius, float height) {
        taperedCylinder(outline, 0, radius, height);
    }

    /** A box centred on the origin, with a handle on every face. */
    public static void box(Outline outline, String property, Vec3 size) {
        Vec3 half = size.times(0.5f);
        outline.box(half.times(-1), half);
        scalesPerAxis(outline, property);
        for (int axis = 0; axis < 3; axis++) {
            for (Vec3 outward : List.of(AXES.get(axis), AXES.get(axis).times(-1))) {
                outline.lengthHandle(property + COMPONENTS.get(axis), outward.times(component(half, axis)), outward, 2);
            }
        }
    }

    /** Handles for one corner of a box, on the three faces that meet there. */
    public static void cornerHandles(Outline outline, String property, Vec3 corner, Vec3 opposite) {
        scalesPerAxis(outline, property);
        for (int axis = 0; axis < 3; axis++) {
            float start = component(corner, axis);
            Vec3 faceCenter = new Vec3(
                    axis == 0 ? start : (corner.x() + opposite.x()) / 2,
                    axis == 1 ? start : (corner.y() + opposite.y()) / 2,
                    axis == 2 ? start : (corner.z() + opposite.z()) / 2);
            outline.sliderHandle(property + COMPONENTS.get(axis), faceCenter, AXES.get(axis), meters -> start + meters);
        }
    }

    /** An arrow from the origin along Y. */
    public static void arrow(Outline outline, float length) {
        outline.line(List.of(Vec3.ZERO, Y.times(length)));
        ribs(List.of(new Vec3(0.05f, 0.85f, 0).times(length), Y.times(length)), 360, outline::line);
    }

    /** Handles on four sides of a circle. */
    public static void radiusHandles(Outline outline, String property, float radius, float height) {
        rimHandles(outline, property, radius, height);
        outline.scalesAlong(property, Axis.X, Axis.Z);
    }

    public static void heightHandle(Outline outline, String property, float height) {
        outline.lengthHandle(property, Y.times(height), Y, 1);
        outline.scalesAlong(property, Axis.Y);
    }

    /** Has each component of a vector follow the scale along its own axis. */
    public static void scalesPerAxis(Outline outline, String property) {
        outline.scalesAlong(property + "/x", Axis.X);
        outline.scalesAlong(property + "/y", Axis.Y);
        outline.scalesAlong(property + "/z", Axis.Z);
    }

    private static void taperedCylinder(Outline outline, float baseRadius, float radius, float height) {
        frustum(outline, baseRadius, radius, height, 360);
        radiusHandles(outline, "radius", radius, height);
        heightHandle(outline, "height", height);
    }

    private static void rimHandles(Outline outline, String property, float radius, float height) {
        for (int angle = 0; angle < 360; angle += 90) {
            outline.lengthHandle(property, around(angle, radius, height), around(angle, 1, 0), 1);
        }
    }

    private static float component(Vec3 vector, int axis) {
        return axis == 0 ? vector.x() : axis == 1 ? vector.y() : vector.z();
    }
}
