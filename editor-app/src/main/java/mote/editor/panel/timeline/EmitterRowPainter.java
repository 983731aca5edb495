package mote.editor.panel.timeline;

import static mote.editor.panel.timeline.TimelineLayout.NAMES_WIDTH;
import static mote.editor.panel.timeline.TimelinePainter.BAR_HEIGHT;

import javafx.geometry.Point2D;
import javafx.scene.text.TextAlignment;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.control.NumberExpressionParser;

/**
 * Paints one launch's row: its bar, its repeats and bursts, and how long its particles live.
 *
 * @param y the middle of the row, in pixels
 */
record EmitterRowPainter(
        CanvasPen pen, TimelineLayout layout, EmitterRow row, boolean selected, double y, double width) {
    void paint() {
        LaunchTimeSpan span = row.span();
        double left = pixelOf(span.start());
        double right = Math.min(layout.rightOf(span), width + 20);
        if (row.awaited().isEmpty() && row.lastSpawn() >= span.start()) {
            double from = span.isEndless() ? pixelOf(row.lastSpawn()) : left;
            pen.style("tail", tint()).box(from, y - 1.5, pixelOf(row.lastDeath()) - from, 3, 1.5);
        }
        if (span.isEndless() && row.awaited().isEmpty()) {
            untilStopped();
        } else if (row.startTimes().size() > 1) {
            repeats();
        }
        pen.style("axis-label").text(whyNotStarted(), right + 8, y, TextAlignment.LEFT);

        // What the stop cuts off stays as a faint bar, so that it can still be edited.
        double cut = row.awaited().isEmpty() ? Math.clamp(pixelOf(span.cutOff()), left, Math.max(left, right)) : right;
        if (row.isBursting()) {
            lives(left, cut);
        } else {
            emission(left, cut, right);
        }
        for (double burst : row.bursts()) {
            boolean happens = burst <= span.length() && span.start() + burst < span.cutOff();
            pen.style("burst", happens ? "" : "behind").diamond(new Point2D(pixelOf(span.start() + burst), y), 5);
        }
    }

    /**
     * Paints what is visible of a burst as the bar, and the time in which bursts may happen as a line that ends in a
     * notch.
     */
    private void lives(double left, double cut) {
        pen.style("tail", tint()).box(left, y - 1.5, cut - left, 3, 1.5);
        double from = pixelOf(row.firstSpawn());
        double to = Math.max(pixelOf(row.hasLifeEnd() ? row.lifeEnd() : row.lastDeath()), from + 3);
        bar(pen.style("bar", tint()), from, to, 3);
        pen.style("notch").verticalLine(cut, y - BAR_HEIGHT / 2, y + BAR_HEIGHT / 2);
        label(
                row.hasLifeEnd() ? "lives " + NumberExpressionParser.print(row.lifetime(), 3) + " s" : "",
                Math.max(from, cut < to ? cut : from),
                to);
    }

    private void emission(double left, double cut, double right) {
        LaunchTimeSpan span = row.span();
        if (cut < right) {
            bar(pen.style("repeat", "off"), left, right, 3);
        }
        bar(pen.style("bar", tint()), left, cut, 3);
        label(
                NumberExpressionParser.print(span.length(), 3) + " s"
                        + (span.loops() ? ", looping" : span.isEndless() ? ", then until stopped" : ""),
                left,
                cut);
    }

    /** It stays clear of the scroll bar, even where the bar itself runs off screen. */
    private void label(String text, double left, double right) {
        double visibleEnd = Math.min(right, width - 10);
        if (pen.style("bar-text").widthOf(text) < visibleEnd - Math.max(left, NAMES_WIDTH) - 12) {
            pen.text(text, visibleEnd - 6, y, TextAlignment.RIGHT);
        }
    }

    private String tint() {
        if (!row.enabled() || row.startTimes().isEmpty()) {
            return "off";
        } else if (selected) {
            return "selected";
        }
        return switch (row.span().startOn()) {
            case PLAY -> row.depth() > 0 ? "tint-3" : "tint-0";
            case STOP -> "tint-1";
            case TRIGGER -> "tint-5";
        };
    }

    private String whyNotStarted() {
        double until = layout.triggerTimes().knownUntil();
        if (!row.enabled() || !row.startTimes().isEmpty()) {
            return "";
        } else if (row.depth() == 0 || until == 0) {
            return row.awaited();
        }
        return Double.isInfinite(until)
                ? "never starts"
                : "does not start in the first " + NumberExpressionParser.print(until, 2) + " s";
    }

    private void repeats() {
        pen.style("repeat", tint());
        // Each starts where the last ended, since overlaps would show through.
        double painted = 0;
        for (EmitterRow.Interval interval : row.activeIntervals()) {
            double from = Math.max(Math.floor(pixelOf(interval.start())), painted);
            painted = Math.ceil(
                    Math.max(pixelOf(Math.min(interval.end(), row.span().cutOff())), pixelOf(interval.start()) + 3));
            bar(pen, from, painted, 0);
            for (double burst : row.bursts()) {
                pen.style("burst", "behind").diamond(new Point2D(pixelOf(interval.start() + burst), y), 3.5);
            }
            pen.style("repeat", tint());
        }
    }

    /** Paints what follows its first cycle. */
    private void untilStopped() {
        LaunchTimeSpan span = row.span();
        double cut = pixelOf(span.cutOff());
        if (!span.loops() || span.length() / layout.time().perPixel() < 6) {
            bar(pen.style("repeat", tint()), pixelOf(span.end()), cut, 0);
            return;
        }
        double first = Math.max(1, Math.floor((layout.time().valueAt(NAMES_WIDTH) - span.start()) / span.length()));
        for (double start = span.start() + first * span.length();
                pixelOf(start) < Math.min(cut, width);
                start += span.length()) {
            double end = row.isBursting() && row.hasLifeEnd()
                    ? Math.min(row.lifeEnd() - span.start(), span.length())
                    : span.length();
            bar(pen.style("repeat", tint()), pixelOf(start) + 1, Math.min(pixelOf(start + end), cut), 3);
            pen.style("burst", "behind");
            for (double burst : row.bursts()) {
                if (burst <= span.length() && start + burst < span.cutOff()) {
                    pen.diamond(new Point2D(pixelOf(start + burst), y), 3.5);
                }
            }
        }
    }

    private void bar(CanvasPen styled, double left, double right, double radius) {
        if (right > left) {
            styled.box(left, y - BAR_HEIGHT / 2, right - left, BAR_HEIGHT, radius);
        }
    }

    /** Clamped near the canvas, because a span may be infinite. */
    private double pixelOf(double seconds) {
        return Math.clamp(layout.time().pixelOf(seconds), 0, width + 20);
    }
}
