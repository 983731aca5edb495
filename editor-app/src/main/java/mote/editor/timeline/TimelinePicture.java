package mote.editor.timeline;

import static mote.editor.timeline.Chart.LANE;
import static mote.editor.timeline.Chart.NAMES;
import static mote.editor.timeline.Chart.RULER;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.text.TextAlignment;
import mote.editor.control.NumberText;
import mote.editor.playback.Cue;
import mote.editor.sketch.Axis;
import mote.editor.sketch.Pen;
import org.jspecify.annotations.Nullable;

/** Paints a {@link TimelineDesk}, all but the playhead. */
record TimelinePicture(Pen pen, TimelineDesk desk, Chart chart, double width, double height) {
    private static final double BAR = 15;

    /** Pixels between labelled times. */
    private static final double LABELS = 56;

    void paint(Cue.@Nullable Loop loop) {
        List<Integer> rows = IntStream.range(0, chart.rows().size())
                .filter(row -> chart.middleOf(row) > 0 && chart.middleOf(row) < height + LANE)
                .boxed()
                .toList();
        pen.ink("outside").box(0, 0, pixelOf(0), height, 0);
        pen.ink("rule");
        chart.time().ticks(LABELS, NAMES, width).forEach(time -> pen.down(pixelOf(time), 0, height));
        for (int row : rows) {
            double y = Math.floor(chart.middleOf(row)) + 0.5;
            if (desk.isPicked(chart.rows().get(row))) {
                pen.ink("lane").box(0, y - LANE / 2, width, LANE, 0);
            }
            switch (chart.rows().get(row)) {
                case Lane lane -> lane(lane, y);
                case Strip strip -> strip(strip, y);
            }
        }
        if (loop != null) {
            pen.ink("unlooped").box(0, 0, loop.start() > 0 ? pixelOf(loop.start()) : 0, height, 0);
            pen.box(pixelOf(loop.end()), 0, width, height, 0);
        }
        pen.ink("margin").box(0, 0, NAMES, height, 0);
        rows.forEach(row -> name(chart.rows().get(row), chart.middleOf(row)));
        ruler(loop);
        if (chart.rows().isEmpty()) {
            pen.ink("figure")
                    .text(
                            "This effect has no emitters yet.",
                            (NAMES + width) / 2,
                            (RULER + height) / 2,
                            TextAlignment.CENTER);
        }
    }

    private void lane(Lane lane, double y) {
        Run run = lane.run();
        String tint = !lane.enabled() || lane.fired().isEmpty()
                ? "off"
                : desk.isPicked(lane) ? "picked" : lane.depth() > 0 ? "tint-3" : "tint-0";

        double left = pixelOf(run.start());
        double right = Math.min(chart.rightOf(run), width + 20);
        if (Double.isFinite(lane.lastBirth())) {
            pen.ink("tail", tint).box(left, y - 1.5, pixelOf(lane.lastBirth() + lane.lifetime()) - left, 3, 1.5);
        }
        if (run.loops()) {
            rounds(lane, y, tint);
        } else if (lane.fired().size() > 1) {
            pen.ink("echo", tint);
            // Each starts where the last left off, since overlaps would show through.
            double painted = 0;
            for (Lane.Spell spell : lane.spells()) {
                double from = Math.max(Math.floor(pixelOf(spell.start())), painted);
                painted = Math.ceil(Math.max(pixelOf(spell.end()), pixelOf(spell.start()) + 3));
                pen.box(from, y - BAR / 2, painted - from, BAR, 0);
            }
        }
        if (lane.fired().isEmpty() && lane.enabled() && chart.firings().knownUntil() > 0) {
            double until = chart.firings().knownUntil();
            pen.ink("figure")
                    .text(
                            Double.isInfinite(until)
                                    ? "never starts"
                                    : "does not start in the first " + NumberText.print(until, 2) + " s",
                            right + 8,
                            y,
                            TextAlignment.LEFT);
        }
        boolean bursting =
                lane.pattern() != null && Bursts.isBursting(lane.pattern().value());
        pen.ink("bar", tint, bursting ? "bursting" : "").box(left, y - BAR / 2, right - left, BAR, 3);
        // Short of the scroll bar, where the bar itself runs out of sight.
        double seen = Math.min(right, width - 10);
        double room = seen - Math.max(left, NAMES) - 12;
        String length = NumberText.print(run.length(), 3) + " s" + (run.loops() ? ", looping" : "");
        if (!bursting && pen.ink("bar-words").widthOf(length) < room) {
            pen.text(length, seen - 6, y, TextAlignment.RIGHT);
        }
        for (double burst : lane.bursts()) {
            pen.ink("burst", burst > run.length() ? "behind" : "")
                    .diamond(new Point2D(pixelOf(run.start() + burst), y), 5);
        }
    }

    private void rounds(Lane lane, double y, String tint) {
        Run run = lane.run();
        if (run.length() / chart.time().perPixel() < 6) {
            pen.ink("echo", tint).box(pixelOf(run.end()), y - BAR / 2, width, BAR, 0);
            return;
        }
        double first = Math.max(1, Math.floor((chart.time().valueAt(NAMES) - run.start()) / run.length()));
        for (double start = run.start() + first * run.length(); pixelOf(start) < width; start += run.length()) {
            pen.ink("echo", tint)
                    .box(pixelOf(start) + 1, y - BAR / 2, pixelOf(start + run.length()) - pixelOf(start) - 1, BAR, 3);
            pen.ink("burst", "behind");
            for (double burst : lane.bursts()) {
                if (burst <= run.length()) {
                    pen.diamond(new Point2D(pixelOf(start + burst), y), 3.5);
                }
            }
        }
    }

    private void strip(Strip strip, double y) {
        DoubleSummaryStatistics keyed = strip.marks().stream()
                .mapToDouble(mark -> pixelOf(mark.second()))
                .summaryStatistics();
        if (strip.track() != null && keyed.getCount() > 1) {
            pen.ink("tail", "tint-1").box(keyed.getMin(), y - 1.5, keyed.getMax() - keyed.getMin(), 3, 0);
        }
        for (Strip.Mark mark : strip.marks()) {
            double x = Math.floor(pixelOf(mark.second())) + 0.5;
            String name = mark.name();
            pen.ink("moment", name == null ? "tint-1" : "tint-2", desk.marks().isPicked(mark) ? "picked" : "");
            if (name == null) {
                pen.dot(new Point2D(x, y), 5);
            } else {
                pen.polygon(Stream.of(
                                new Point2D(-5, -6),
                                new Point2D(5, -6),
                                new Point2D(5, 1),
                                new Point2D(0, 7),
                                new Point2D(-5, 1))
                        .map(corner -> corner.add(x, y))
                        .toList());
                double next = strip.marks().stream()
                        .mapToDouble(other -> pixelOf(other.second()))
                        .filter(pixel -> pixel > x + 1)
                        .min()
                        .orElse(width);
                pen.ink("words").text(pen.fit(name, next - x - 16), x + 9, y, TextAlignment.LEFT);
            }
        }
    }

    private void name(Row row, double y) {
        if (desk.isPicked(row)) {
            pen.ink("lane", "named").box(0, y - LANE / 2, NAMES, LANE, 0);
        }
        double left = 10 + Math.min(row.depth(), 5) * 10;
        pen.ink("figure").text(row.note(), NAMES - 8, y, TextAlignment.RIGHT);
        double room = NAMES - 14 - left - pen.widthOf(row.note());
        pen.ink("words", row instanceof Lane lane && !lane.enabled() ? "behind" : "")
                .text(pen.fit(row.title(), room), left, y, TextAlignment.LEFT);
    }

    private void ruler(Cue.@Nullable Loop loop) {
        pen.ink("margin").box(0, 0, width, RULER, 0);
        if (loop != null) {
            double start = pixelOf(loop.start());
            double end = pixelOf(loop.end());
            pen.ink("loop").box(start, 0, end - start, RULER, 0);
            pen.ink("loop-end").box(start - 2, RULER - 9, 5, 9, 1);
            pen.box(end - 2, RULER - 9, 5, 9, 1);
        }
        pen.ink("outline");
        chart.time().ticks(Axis.FINE, NAMES, width).forEach(time -> pen.down(pixelOf(time), RULER - 4, RULER));
        for (double time : chart.time().ticks(LABELS, NAMES, width)) {
            pen.ink("notch").down(pixelOf(time), RULER - 7, RULER);
            pen.ink("figure").text(NumberText.print(time, 6), pixelOf(time), 9, TextAlignment.CENTER);
        }
        pen.ink("margin").box(0, 0, NAMES, RULER, 0);
        pen.ink("figure").text("Seconds", NAMES - 8, 9, TextAlignment.RIGHT);
        pen.ink("outline").across(RULER - 1, 0, width);
        pen.down(NAMES - 1, 0, height);
    }

    /** Kept near the picture, because a lane may run for ever. */
    private double pixelOf(double seconds) {
        return Math.clamp(chart.time().pixelOf(seconds), 0, width + 20);
    }
}
