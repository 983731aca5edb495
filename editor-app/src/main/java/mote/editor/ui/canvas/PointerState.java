package mote.editor.ui.canvas;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * The mouse position in a canvas's pixels, and the modifier keys that are held.
 *
 * @param shortcut Cmd on macOS and Ctrl elsewhere
 */
public record PointerState(Point2D at, boolean shift, boolean shortcut, boolean alt) {
    public static PointerState at(double x, double y) {
        return at(new Point2D(x, y));
    }

    public static PointerState at(Point2D position) {
        return new PointerState(position, false, false, false);
    }

    public double x() {
        return at.getX();
    }

    public double y() {
        return at.getY();
    }

    /** Whether to snap. Holding the shortcut key inverts the panel's snap setting. */
    public boolean snaps(boolean snapEnabled) {
        return snapEnabled != shortcut;
    }

    /** The rectangle between this position and another. */
    public Rectangle2D boxTo(PointerState other) {
        return new Rectangle2D(
                Math.min(x(), other.x()),
                Math.min(y(), other.y()),
                Math.abs(x() - other.x()),
                Math.abs(y() - other.y()));
    }

    /** The distance to a polyline. */
    public double distanceTo(List<Point2D> line) {
        double min = Double.POSITIVE_INFINITY;
        for (int i = 1; i < line.size(); i++) {
            Point2D from = line.get(i - 1);
            Point2D along = line.get(i).subtract(from);
            double fraction =
                    Math.clamp(at.subtract(from).dotProduct(along) / Math.max(along.dotProduct(along), 1e-12), 0, 1);
            min = Math.min(min, at.distance(from.add(along.multiply(fraction))));
        }
        return min;
    }

    /** The nearest candidate within a maximum distance; the first if several are equally near. */
    public static <T> Optional<T> nearest(Stream<T> candidates, ToDoubleFunction<T> distance, double maxDistance) {
        return candidates
                .filter(candidate -> distance.applyAsDouble(candidate) <= maxDistance)
                .min(Comparator.comparingDouble(distance));
    }
}
