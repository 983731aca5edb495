package mote.editor.panel.graph;

import java.util.Collection;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Converts between the graph's units and pixels: scaled by the zoom, then shifted. */
record GraphViewTransform(Point2D shift, double zoom) {
    private static final double MIN_ZOOM = 0.15;
    private static final double MAX_ZOOM = 2;

    /** Pixels kept clear around what is framed. */
    private static final double MARGIN = 24;

    /** Fits nodes in the view, at a zoom of at most 1. */
    static GraphViewTransform framing(Collection<Rectangle2D> nodes, double width, double height) {
        Rectangle2D all = boundsOf(nodes);
        double zoom = Math.min((width - 2 * MARGIN) / all.getWidth(), (height - 2 * MARGIN) / all.getHeight());
        return centeredOn(all, all, Math.clamp(zoom, MIN_ZOOM, 1), width, height);
    }

    /** Centres on one rectangle, as far as is possible without showing space beyond the rectangle around it. */
    static GraphViewTransform centeredOn(
            Rectangle2D subject, Rectangle2D all, double zoom, double width, double height) {
        return new GraphViewTransform(
                new Point2D(
                        shift(subject.getMinX() + subject.getWidth() / 2, all.getMinX(), all.getMaxX(), zoom, width),
                        shift(subject.getMinY() + subject.getHeight() / 2, all.getMinY(), all.getMaxY(), zoom, height)),
                zoom);
    }

    static Rectangle2D boundsOf(Collection<Rectangle2D> nodes) {
        return nodes.stream()
                .reduce((one, other) -> {
                    double left = Math.min(one.getMinX(), other.getMinX());
                    double top = Math.min(one.getMinY(), other.getMinY());
                    return new Rectangle2D(
                            left,
                            top,
                            Math.max(one.getMaxX(), other.getMaxX()) - left,
                            Math.max(one.getMaxY(), other.getMaxY()) - top);
                })
                .orElse(new Rectangle2D(0, 0, 1, 1));
    }

    private static double shift(double middle, double min, double max, double zoom, double room) {
        double first = MARGIN - min * zoom;
        double last = room - MARGIN - max * zoom;
        return Math.rint(last >= first ? (first + last) / 2 : Math.clamp(room / 2 - middle * zoom, last, first));
    }

    Point2D pixelOf(Point2D position) {
        return position.multiply(zoom).add(shift);
    }

    Point2D positionAt(Point2D pixel) {
        return pixel.subtract(shift).multiply(1 / zoom);
    }

    GraphViewTransform panned(Point2D pixels) {
        return new GraphViewTransform(shift.add(pixels), zoom);
    }

    /** Zooms about a pixel. */
    GraphViewTransform zoomed(Point2D pixel, double factor) {
        double next = Math.clamp(zoom * factor, MIN_ZOOM, MAX_ZOOM);
        return new GraphViewTransform(pixel.subtract(positionAt(pixel).multiply(next)), next);
    }
}
