package mote.editor.viewport.gizmo;

import java.util.List;
import java.util.function.Function;
import javafx.geometry.Point2D;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;

/**
 * Something on the screen that can be dragged.
 *
 * @param id the same from one frame to the next
 * @param tint the ink that gives it its colour
 * @param line its pixels: a shaft, a ring, an outline or one point, as its form requires
 */
record GizmoHandle(String id, Form form, String tint, List<Point2D> line, Function<PointerState, DragGesture> drag) {
    /** Pixels from the middle of a gizmo to the edge of its centre. */
    static final double HUB = 9;

    /** What it looks like. */
    enum Form {
        DOT,
        DIAL,
        HUB,
        PATCH,
        ARROW,
        KNOB,
        RING
    }

    /** In pixels. Small things count as nearer than they are, so that they win over the lines that cross them. */
    double distance(PointerState pointer) {
        return switch (form) {
            case DOT, DIAL -> pointer.at().distance(line.getFirst()) * 1.5 - 4;
            case HUB -> pointer.at().distance(line.getFirst()) - HUB + 2;
            case PATCH -> pointer.at().distance(line.get(0).midpoint(line.get(2))) - 7;
            case ARROW, KNOB, RING -> pointer.distanceTo(line);
        };
    }
}
