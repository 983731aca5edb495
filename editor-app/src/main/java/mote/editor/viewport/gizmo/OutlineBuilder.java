package mote.editor.viewport.gizmo;

import static mote.editor.viewport.gizmo.GizmoTransform.X;
import static mote.editor.viewport.gizmo.GizmoTransform.Y;
import static mote.editor.viewport.gizmo.GizmoTransform.Z;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javafx.geometry.Point3D;
import mote.kernel.schema.Node;
import mote.spi.Vec3;

/**
 * Adds the outlines and handles of simple solids to a {@link GizmoTarget}. Y is their axis, and angles run from X to
 * −Z.
 */
record OutlineBuilder(GizmoTarget target, GizmoTransform frame) {
    static final List<Point3D> LEVEL = List.of(X, Z);

    private static final int SEGMENTS = 64;

    /** In radii. */
    private static final double DIAL_REACH = 1.25;

    static Point3D around(double degrees, double radius, double height) {
        return new Point3D(
                Math.cos(Math.toRadians(degrees)) * radius, height, -Math.sin(Math.toRadians(degrees)) * radius);
    }

    /** Points for every share from 0 to 1. */
    static List<Point3D> sweep(DoubleFunction<Point3D> point) {
        return IntStream.rangeClosed(0, SEGMENTS)
                .mapToObj(i -> point.apply((double) i / SEGMENTS))
                .toList();
    }

    void line(List<Point3D> points) {
        target.lines.add(points.stream().map(frame::place).toList());
    }

    void guide(List<Point3D> points) {
        target.guides.add(points.stream().map(frame::place).toList());
    }

    void circle(double radius, double height, double arc) {
        line(sweep(share -> around(share * arc, radius, height)));
    }

    /** Turns a profile, whose X is a radius and whose Y is a height, to four places round an arc. */
    void ribs(List<Point3D> profile, double arc, Consumer<List<Point3D>> draw) {
        int gaps = arc >= 360 ? 4 : Math.max(1, (int) Math.ceil(arc / 90));
        for (int rib = 0; rib <= Math.min(gaps, arc >= 360 ? 3 : 4); rib++) {
            double angle = Math.min(arc, 360) * rib / gaps;
            draw.accept(profile.stream()
                    .map(point -> around(angle, point.getX(), point.getY()))
                    .toList());
        }
    }

    /** From its top down to so many degrees: 180 is all of it. */
    void ball(Node radius, double down, double arc) {
        double size = GizmoTarget.numberOf(radius);
        circle(size, 0, arc);
        ribs(
                sweep(share -> new Point3D(
                                Math.sin(Math.toRadians(share * down)), Math.cos(Math.toRadians(share * down)), 0)
                        .multiply(size)),
                arc,
                this::line);
        radius(radius, 0, GizmoTransform.AXES);
        slider(radius, Y.multiply(size), Y, 1);
    }

    void frustum(double base, double top, double height, double arc) {
        circle(base, 0, arc);
        circle(top, height, arc);
        ribs(List.of(new Point3D(base, 0, 0), new Point3D(top, height, 0)), arc, this::line);
    }

    void box(Point3D least, Point3D most) {
        for (double y : new double[] {least.getY(), most.getY()}) {
            line(corners(least, most, y));
        }
        IntStream.range(0, 4)
                .forEach(i -> line(List.of(
                        corners(least, most, least.getY()).get(i),
                        corners(least, most, most.getY()).get(i))));
    }

    /** About its centre, with a handle on every face. */
    void box(Node size) {
        Point3D half = GizmoTransform.point((Vec3) Objects.requireNonNull(size.value()))
                .multiply(0.5);
        box(half.multiply(-1), half);
        stretches(size);
        for (int axis = 0; axis < 3; axis++) {
            for (Point3D outward : List.of(
                    GizmoTransform.AXES.get(axis), GizmoTransform.AXES.get(axis).multiply(-1))) {
                slider(
                        size.children().get(axis),
                        outward.multiply(half.dotProduct(GizmoTransform.AXES.get(axis))),
                        outward,
                        2);
            }
        }
    }

    void arrow(double length) {
        line(List.of(Point3D.ZERO, Y.multiply(length)));
        ribs(List.of(new Point3D(0.05, 0.85, 0).multiply(length), Y.multiply(length)), 360, this::line);
    }

    /** Handles on four sides of a circle. */
    void radius(Node radius, double height, List<Point3D> axes) {
        for (int quarter = 0; quarter < 4; quarter++) {
            slider(radius, around(90 * quarter, GizmoTarget.numberOf(radius), height), around(90 * quarter, 1, 0), 1);
        }
        target.sizes.add(new GizmoTarget.Size(radius, axes));
    }

    /** A handle at the end of an arc. It stands outside the rim, clear of the radius's own. */
    void dial(Node arc, double radius) {
        double degrees = Math.clamp(GizmoTarget.numberOf(arc), 0, 360);
        Point3D end = around(degrees, radius * DIAL_REACH, 0);
        guide(List.of(around(degrees, radius, 0), end));
        target.dials.add(new GizmoTarget.Dial(arc, frame, frame.place(end)));
    }

    void height(Node height) {
        slider(height, Y.multiply(GizmoTarget.numberOf(height)), Y, 1);
        target.sizes.add(new GizmoTarget.Size(height, List.of(Y)));
    }

    /** Has each part of a vector follow the scaling along its own axis. */
    void stretches(Node vector) {
        IntStream.range(0, 3)
                .forEach(axis -> target.sizes.add(
                        new GizmoTarget.Size(vector.children().get(axis), List.of(GizmoTransform.AXES.get(axis)))));
    }

    /** A size that is not below zero stops there. */
    void slider(Node number, Point3D at, Point3D direction, double perMetre) {
        double start = GizmoTarget.numberOf(number);
        slider(number, at, direction, metres -> Math.max(start + metres * perMetre, Math.min(start, 0)));
    }

    void slider(Node number, Point3D at, Point3D direction, DoubleUnaryOperator after) {
        Node parent = Objects.requireNonNull(number.parent());
        String own = Objects.requireNonNull(number.field()).label();
        String label = parent.value() instanceof Vec3
                ? Objects.requireNonNull(parent.field()).label() + " " + own
                : own;
        target.sliders.add(new GizmoTarget.Slider(
                number,
                label,
                frame.place(at),
                frame.direction(direction),
                metres -> after.applyAsDouble(metres / frame.scale())));
    }

    private static List<Point3D> corners(Point3D least, Point3D most, double y) {
        Point3D first = new Point3D(least.getX(), y, least.getZ());
        return List.of(
                first,
                new Point3D(most.getX(), y, least.getZ()),
                new Point3D(most.getX(), y, most.getZ()),
                new Point3D(least.getX(), y, most.getZ()),
                first);
    }
}
