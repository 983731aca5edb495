package mote.editor.ui.canvas;

import java.util.List;
import java.util.stream.LongStream;

/**
 * Maps a range of values to a range of pixels. The pixels may run backwards, as they do up a screen.
 *
 * @param first the pixel at which {@code from} lies
 * @param last the pixel at which {@code to} lies
 */
public record PlotAxis(double from, double to, double first, double last) {
    /** Pixels between the lines that a drag snaps to. */
    public static final double SNAP_SPACING = 9;

    private static final double MIN_SPAN = 1e-3;
    private static final double MAX_SPAN = 1e7;

    public PlotAxis {
        last = last == first ? first + 1 : last;
        // Far from zero, a range that is too narrow would have ticks that a double cannot tell apart.
        to = Math.max(to, from + Math.max(MIN_SPAN, Math.abs(from) * 1e-6));
    }

    public double pixelOf(double value) {
        return first + (value - from) / perPixel();
    }

    public double valueAt(double pixel) {
        return from + (pixel - first) * perPixel();
    }

    public double perPixel() {
        return (to - from) / (last - first);
    }

    public PlotAxis withRange(double min, double max) {
        return new PlotAxis(min, max, first, last);
    }

    public PlotAxis withPixels(double firstPixel, double lastPixel) {
        return new PlotAxis(from, to, firstPixel, lastPixel);
    }

    public PlotAxis panned(double pixels) {
        return withRange(from - pixels * perPixel(), to - pixels * perPixel());
    }

    /** Zooms about a pixel. A factor below 1 shows a smaller range. */
    public PlotAxis zoomed(double pixel, double factor) {
        double pivot = valueAt(pixel);
        double span = (to - from) * factor;
        return (factor < 1 ? span < MIN_SPAN : span > MAX_SPAN)
                ? this
                : withRange(pivot + (from - pivot) * factor, pivot + (to - pivot) * factor);
    }

    /** The smallest of 1, 2 and 5 times a power of ten that spans at least this many pixels. */
    public double step(double pixels) {
        double wanted = Math.abs(perPixel()) * pixels;
        double power = Math.pow(10, Math.floor(Math.log10(wanted)));
        return power * (wanted <= power ? 1 : wanted <= 2 * power ? 2 : wanted <= 5 * power ? 5 : 10);
    }

    /** The round values between two pixels, at least a given number of pixels apart. */
    public List<Double> ticks(double spacing, double onePixel, double otherPixel) {
        double step = step(spacing);
        double min = Math.min(valueAt(onePixel), valueAt(otherPixel));
        double max = Math.max(valueAt(onePixel), valueAt(otherPixel));
        return LongStream.rangeClosed((long) Math.ceil(min / step), (long) Math.floor(max / step))
                .mapToObj(count -> count * step)
                .toList();
    }

    /**
     * Returns a value after a drag of some pixels: on a grid line if snapping, and otherwise rounded to a pixel's
     * precision. A drag of 0 pixels leaves it exactly as it is.
     */
    public double dragged(double value, double pixels, boolean snap) {
        return pixels == 0 ? value : rounded(value + pixels * perPixel(), snap);
    }

    public double rounded(double value, boolean snap) {
        double step = snap ? step(SNAP_SPACING) : Math.pow(10, Math.floor(Math.log10(Math.abs(perPixel()))));
        return Math.rint(value / step) * step + 0.0;
    }
}
