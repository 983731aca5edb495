package mote.editor.viewport.gizmo;

import java.util.List;
import java.util.function.Function;
import javafx.geometry.Point2D;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;

/**
 * A handle on the screen that can be dragged.
 *
 * @param id stable from one frame to the next
 * @param tint the style class that gives it its colour
 * @param line its pixels: a shaft, a ring, an outline or one point, as its form requires
 */
record GizmoHandle(String id, Form form, String tint, List<Point2D> line, Function<PointerState, DragGesture> drag) {
    /** The radius of the gizmo's centre handle, in pixels. */
    static final double CENTER_RADIUS = 9;

    /** What it looks like. */
    enum Form {
        DOT,
        DIAMOND,
        CENTER,
        PLANE,
        ARROW,
        CUBE,
        RING
    }

    /**
     * The distance from the pointer in pixels. Small handles count as nearer, so that they win over lines that cross
     * them.
     */
    double distance(PointerState pointer) {
        return switch (form) {
            case DOT, DIAMOND -> pointer.at().distance(line.getFirst()) * 1.5 - 4;
            case CENTER -> pointer.at().distance(line.getFirst()) - CENTER_RADIUS + 2;
            case PLANE -> pointer.at().distance(line.get(0).midpoint(line.get(2))) - 7;
            case ARROW, CUBE, RING -> pointer.distanceTo(line);
        };
    }
}
