package mote.editor.panel.curve;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import mote.editor.ui.canvas.PlotAxis;
import mote.kernel.curve.Curve;

/** Converts between a curve's times and values, and pixels. */
record PlotTransform(PlotAxis time, PlotAxis value) {
    /** How many pixels beyond the ends of the axes are still visible. */
    private static final double OVERHANG = 6;

    Point2D pixelOf(Point2D position) {
        return new Point2D(time.pixelOf(position.getX()), value.pixelOf(position.getY()));
    }

    Point2D positionAt(Point2D pixel) {
        return new Point2D(time.valueAt(pixel.getX()), value.valueAt(pixel.getY()));
    }

    PlotTransform panned(Point2D pixels) {
        return new PlotTransform(time.panned(pixels.getX()), value.panned(pixels.getY()));
    }

    /** Zooms out just enough to show a value, so that a key dragged past the edge takes the view along. */
    PlotTransform including(double wanted) {
        double margin = Math.abs(value.perPixel()) * OVERHANG;
        return new PlotTransform(
                time, value.withRange(Math.min(value.from(), wanted + margin), Math.max(value.to(), wanted - margin)));
    }

    /** Frames times from 0 to 1 and every value of these curves, always including the values 0 and 1. */
    PlotTransform framing(Stream<List<Curve.Key>> curves) {
        DoubleSummaryStatistics values = curves.flatMap(keys -> CurveKeyMath.sample(keys, 0, 1, 32).stream())
                .mapToDouble(Point2D::getY)
                .filter(Double::isFinite)
                .summaryStatistics();
        return new PlotTransform(
                time.withRange(0, 1), value.withRange(Math.min(0, values.getMin()), Math.max(1, values.getMax())));
    }

    /** The visible part of a curve, as a polyline in pixels. */
    List<Point2D> line(List<Curve.Key> keys) {
        double margin = (time.to() - time.from()) / 4;
        int samples = (int) Math.clamp((time.last() - time.first()) / 2, 8, 600);
        return CurveKeyMath.sample(
                        keys, Math.clamp(time.from() - margin, 0, 1), Math.clamp(time.to() + margin, 0, 1), samples)
                .stream()
                .map(this::pixelOf)
                .toList();
    }
}
