package mote.spi;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Collects the lines and draggable handles of an {@link Outlined} module. Coordinates are local and in metres. Angles
 * are in degrees, and run about Y from +X towards −Z.
 *
 * <p>A handle names the property that it edits by its key in files, such as {@code "radius"}, or by a path such as
 * {@code "size/x"}. The editor keeps the value in the property's range, snaps it and makes each drag one undo step. A
 * property that is missing or of the wrong type is an {@link IllegalArgumentException}.
 */
public interface Outline {
    /** An axis of the editor's scale tool. */
    enum Axis {
        X,
        Y,
        Z
    }

    /** Returns an outline whose origin is moved by an offset. */
    Outline at(Vec3 offset);

    /** Returns an outline that is rotated so that its Y points along a direction. */
    Outline along(Vec3 direction);

    /** Draws a line through the points. */
    void line(List<Vec3> points);

    /** Draws a fainter line, for what is not an edge of the module. */
    void guide(List<Vec3> points);

    /** Draws a circle about the Y axis, or with an arc below 360 a part of one. */
    void circle(double radius, double height, double arc);

    /** Draws the edges of a box between two opposite corners. */
    void box(Vec3 min, Vec3 max);

    /**
     * Adds a handle that changes a {@code float} in proportion to the drag, and does not take it below zero.
     *
     * @param direction the unit direction in which it slides
     * @param perMetre what a metre of dragging adds: 1 for a radius, 2 for a width about the origin
     */
    void lengthHandle(String property, Vec3 position, Vec3 direction, double perMetre);

    /**
     * Adds a handle that changes a {@code float} by any rule.
     *
     * @param direction the unit direction in which it slides
     * @param valueAfter gives the property's value from the metres dragged
     */
    void sliderHandle(String property, Vec3 position, Vec3 direction, DoubleUnaryOperator valueAfter);

    /** Adds a handle that changes a {@code float} from 0 to 360 degrees by going round a circle about the Y axis. */
    void arcHandle(String property, double radius);

    /**
     * Adds a handle at a {@link Vec3} property, which moves it.
     *
     * @param name what the undo history calls the point
     */
    void pointHandle(String property, String name);

    /** Has the scale tool multiply a {@code float} when the module is scaled along any of the axes. */
    void scalesAlong(String property, Axis... axes);
}
