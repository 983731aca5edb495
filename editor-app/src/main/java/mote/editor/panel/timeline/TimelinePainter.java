package mote.editor.panel.timeline;

import static mote.editor.panel.timeline.TimelineLayout.NAMES_WIDTH;
import static mote.editor.panel.timeline.TimelineLayout.ROW_HEIGHT;
import static mote.editor.panel.timeline.TimelineLayout.RULER;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.text.TextAlignment;
import mote.app.EffectEvent;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.PlotAxis;
import mote.editor.ui.control.NumberExpressionParser;
import mote.model.asset.Sound;
import org.jspecify.annotations.Nullable;

/** Paints a {@link TimelineController}, all but the playhead. */
record TimelinePainter(
        CanvasPen pen, TimelineController controller, TimelineLayout layout, double width, double height) {
    static final double BAR_HEIGHT = 15;

    /** Pixels between labelled times. */
    private static final double LABEL_SPACING = 56;

    void paint(DesiredSimulationState.@Nullable Loop loop) {
        List<Integer> rows = IntStream.range(layout.pinnedRows(), layout.rows().size())
                .filter(row -> layout.middleOf(row) > 0 && layout.middleOf(row) < height + ROW_HEIGHT)
                .boxed()
                .toList();
        pen.style("outside").box(0, 0, pixelOf(0), height, 0);
        pen.style("rule");
        layout.time()
                .ticks(LABEL_SPACING, NAMES_WIDTH, width)
                .forEach(time -> pen.verticalLine(pixelOf(time), 0, height));
        for (int row : rows) {
            double y = Math.floor(layout.middleOf(row)) + 0.5;
            if (controller.isSelected(layout.rows().get(row))) {
                pen.style("row-highlight").box(0, y - ROW_HEIGHT / 2, width, ROW_HEIGHT, 0);
            }
            switch (layout.rows().get(row)) {
                case EmitterRow emitterRow ->
                    new EmitterRowPainter(pen, layout, emitterRow, controller.isSelected(emitterRow), y, width).paint();
                case KeyframeRow keyframeRow -> keyframeRow(keyframeRow, y);
                case StageRow stageRow -> stageRow(stageRow, y);
                case EventRow _ -> {} // It is pinned, and painted over the others.
            }
        }
        for (EffectEvent event : layout.events().events()) {
            pen.style("event-line", tintOf(event)).verticalLine(pixelOf(event.time()), RULER, height);
        }
        if (loop != null) {
            pen.style("unlooped").box(0, 0, loop.start() > 0 ? pixelOf(loop.start()) : 0, height, 0);
            pen.box(pixelOf(loop.end()), 0, width, height, 0);
        }
        pen.style("margin").box(0, 0, NAMES_WIDTH, height, 0);
        rows.forEach(row -> name(layout.rows().get(row), layout.middleOf(row)));
        if (layout.pinnedRows() > 0 && layout.rows().getFirst() instanceof EventRow eventRow) {
            eventRow(eventRow, Math.floor(layout.middleOf(0)) + 0.5);
        }
        ruler(loop);
        if (layout.rows().isEmpty()) {
            pen.style("axis-label")
                    .text(
                            "This effect has no emitters yet.",
                            (NAMES_WIDTH + width) / 2,
                            (RULER + height) / 2,
                            TextAlignment.CENTER);
        }
    }

    private void eventRow(EventRow row, double y) {
        pen.style("margin").box(0, RULER, width, ROW_HEIGHT, 0);
        List<EffectEvent> events = row.schedule().events();
        for (int i = 0; i < events.size(); i++) {
            EffectEvent event = events.get(i);
            double x = Math.floor(pixelOf(event.time())) + 0.5;
            pen.style(
                    "keyframe",
                    tintOf(event),
                    controller.eventEdits().selected().filter(event::equals).isPresent() ? "selected" : "");
            if (event.isStop()) {
                pen.box(x - 5.5, y - 5.5, 11, 11, 1);
            } else {
                pen.polygon(List.of(new Point2D(x - 6, y - 5), new Point2D(x + 6, y - 5), new Point2D(x, y + 7)));
            }
            double next = i + 1 < events.size() ? pixelOf(events.get(i + 1).time()) : width;
            pen.style("name-text")
                    .text(
                            pen.ellipsize(Objects.requireNonNullElse(event.trigger(), "Stop"), next - x - 16),
                            x + 9,
                            y,
                            TextAlignment.LEFT);
        }
        pen.style("margin").box(0, RULER, NAMES_WIDTH, ROW_HEIGHT, 0);
        name(row, y);
        pen.style("outline").horizontalLine(RULER + ROW_HEIGHT - 1, 0, width);
    }

    private void stageRow(StageRow row, double y) {
        double length = row.end() - row.start();
        boolean repeats = row.repeats() && length > 4 * layout.time().perPixel();
        double first = repeats ? Math.max(Math.floor(layout.time().valueAt(0) / length), 0) * length : row.start();
        int count = repeats ? (int) (width * layout.time().perPixel() / length) + 2 : 1;
        for (int i = 0; i < count; i++) {
            double start = i == 0 ? first : first + i * length;
            pen.style(start == row.start() ? "bar" : "repeat", row.step() == null ? "tint-4" : "tint-5")
                    .box(
                            pixelOf(start),
                            y - BAR_HEIGHT / 2,
                            Math.max(pixelOf(start + length) - pixelOf(start) - 1, 3),
                            BAR_HEIGHT,
                            3);
        }
        row.markers()
                .forEach(marker ->
                        layout.soundOf(marker).ifPresent(sound -> waveform(sound, row.start() + marker.time(), y)));
    }

    /** Draws the loudest sample of each pixel, looking at only some where there are very many. */
    private void waveform(Sound sound, double start, double y) {
        pen.style("waveform");
        double perSecond = sound.rate() * sound.channels();
        for (int x = (int) pixelOf(start); x < Math.min(pixelOf(start + sound.seconds()), width); x++) {
            int from = (int) Math.max((layout.time().valueAt(x) - start) * perSecond, 0);
            int to = (int) Math.min(from + 1 + layout.time().perPixel() * perSecond, sound.samples().length);
            int peak = 0;
            for (int i = from; i < to; i += 1 + (to - from) / 256) {
                peak = Math.max(peak, Math.abs(sound.samples()[i]));
            }
            double half = 0.5 + (ROW_HEIGHT / 2 - 1) * peak / Short.MAX_VALUE;
            pen.verticalLine(x, y - half, y + half);
        }
    }

    private String tintOf(EffectEvent event) {
        return event.isStop() ? "tint-1" : layout.hasEffect(event) ? "tint-5" : "off";
    }

    private void keyframeRow(KeyframeRow keyframeRow, double y) {
        EmitterRow.Interval nested = keyframeRow.nested();
        if (nested != null && nested.end() > nested.start()) {
            pen.style("repeat", "tint-4")
                    .box(
                            pixelOf(nested.start()),
                            y - BAR_HEIGHT / 2,
                            pixelOf(nested.end()) - pixelOf(nested.start()),
                            BAR_HEIGHT,
                            3);
        }
        DoubleSummaryStatistics keyed = keyframeRow.marks().stream()
                .mapToDouble(mark -> pixelOf(mark.second()))
                .summaryStatistics();
        if (keyframeRow.track() != null && keyed.getCount() > 1) {
            pen.style("tail", "tint-1").box(keyed.getMin(), y - 1.5, keyed.getMax() - keyed.getMin(), 3, 0);
        }
        for (KeyframeRow.Mark mark : keyframeRow.marks()) {
            double x = Math.floor(pixelOf(mark.second())) + 0.5;
            String name = mark.name();
            layout.soundOf(mark).ifPresent(sound -> waveform(sound, mark.second(), y));
            pen.style(
                    "keyframe",
                    name == null ? "tint-1" : "tint-2",
                    controller.keyframeEdits().isSelected(mark) ? "selected" : "");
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
                double next = keyframeRow.marks().stream()
                        .mapToDouble(other -> pixelOf(other.second()))
                        .filter(pixel -> pixel > x + 1)
                        .min()
                        .orElse(width);
                pen.style("name-text").text(pen.ellipsize(name, next - x - 16), x + 9, y, TextAlignment.LEFT);
            }
        }
    }

    private void name(TimelineRow row, double y) {
        if (controller.isSelected(row)) {
            pen.style("row-highlight", "named").box(0, y - ROW_HEIGHT / 2, NAMES_WIDTH, ROW_HEIGHT, 0);
        }
        double left = 10 + Math.min(row.depth(), 5) * 10;
        pen.style("axis-label").text(row.note(), NAMES_WIDTH - 8, y, TextAlignment.RIGHT);
        double room = NAMES_WIDTH - 14 - left - pen.widthOf(row.note());
        pen.style("name-text", row instanceof EmitterRow emitterRow && !emitterRow.enabled() ? "behind" : "")
                .text(pen.ellipsize(row.title(), room), left, y, TextAlignment.LEFT);
    }

    private void ruler(DesiredSimulationState.@Nullable Loop loop) {
        pen.style("margin").box(0, 0, width, RULER, 0);
        if (loop != null) {
            double start = pixelOf(loop.start());
            double end = pixelOf(loop.end());
            pen.style("loop").box(start, 0, end - start, RULER, 0);
            pen.style("loop-end").box(start - 2, RULER - 9, 5, 9, 1);
            pen.box(end - 2, RULER - 9, 5, 9, 1);
        }
        pen.style("outline");
        layout.time()
                .ticks(PlotAxis.SNAP_SPACING, NAMES_WIDTH, width)
                .forEach(time -> pen.verticalLine(pixelOf(time), RULER - 4, RULER));
        for (double time : layout.time().ticks(LABEL_SPACING, NAMES_WIDTH, width)) {
            pen.style("notch").verticalLine(pixelOf(time), RULER - 7, RULER);
            pen.style("axis-label").text(NumberExpressionParser.print(time, 6), pixelOf(time), 9, TextAlignment.CENTER);
        }
        pen.style("margin").box(0, 0, NAMES_WIDTH, RULER, 0);
        pen.style("axis-label").text("Seconds", NAMES_WIDTH - 8, 9, TextAlignment.RIGHT);
        pen.style("outline").horizontalLine(RULER - 1, 0, width);
        pen.verticalLine(NAMES_WIDTH - 1, 0, height);
    }

    /** Clamped near the canvas, because a span may be infinite. */
    private double pixelOf(double seconds) {
        return Math.clamp(layout.time().pixelOf(seconds), 0, width + 20);
    }
}
