package mote.editor.ui.dock;

import javafx.geometry.Rectangle2D;

/** The position of a dock. A dock with no panels takes no room. */
public enum DockPosition {
    LEFT("Left"),
    LOWER_LEFT("Lower left"),
    BOTTOM("Bottom"),
    BOTTOM_RIGHT("Bottom right"),
    RIGHT("Right"),
    LOWER_RIGHT("Lower right");

    final String label;

    DockPosition(String label) {
        this.label = label;
    }

    /** The position nearest a point, given as fractions of the layout's size from its top left. */
    static DockPosition nearest(double x, double y) {
        if (x < 0.25) {
            return y < 0.55 ? LEFT : LOWER_LEFT;
        } else if (x > 0.75) {
            return y < 0.55 ? RIGHT : LOWER_RIGHT;
        }
        return y < 0.55 ? (x < 0.5 ? LEFT : RIGHT) : x < 0.55 ? BOTTOM : BOTTOM_RIGHT;
    }

    /** Roughly where an empty dock would open, in the same fractions. */
    Rectangle2D outline() {
        return switch (this) {
            case LEFT -> new Rectangle2D(0, 0, 0.2, 0.55);
            case LOWER_LEFT -> new Rectangle2D(0, 0.55, 0.2, 0.45);
            case BOTTOM -> new Rectangle2D(0.2, 0.7, 0.3, 0.3);
            case BOTTOM_RIGHT -> new Rectangle2D(0.5, 0.7, 0.25, 0.3);
            case RIGHT -> new Rectangle2D(0.75, 0, 0.25, 0.55);
            case LOWER_RIGHT -> new Rectangle2D(0.75, 0.55, 0.25, 0.45);
        };
    }
}
