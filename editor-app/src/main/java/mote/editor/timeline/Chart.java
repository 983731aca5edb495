package mote.editor.timeline;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.editor.document.Document;
import mote.editor.edit.AssetKey;
import mote.editor.playback.Cue;
import mote.editor.playback.Firings;
import mote.editor.playback.Transport;
import mote.editor.sketch.Axis;
import mote.editor.sketch.Pointer;
import org.jspecify.annotations.Nullable;

/** Where the rows, bars and marks of the effect on show lie, and which of them is under a pointer. */
final class Chart {
    /** Pixels: the width of the names, and the heights of the ruler and of a lane. */
    static final double NAMES = 170;

    static final double RULER = 24;
    static final double LANE = 21;

    /** Pixels from an edge or a mark within which a press takes it. */
    private static final double REACH = 6;

    /** Seconds that framing shows after the last emitter ends, however long its particles live. */
    private static final double LONGEST_TAIL = 4;

    private final Document document;
    private final Transport transport;
    private Firings firings = Firings.UNKNOWN;
    private @Nullable List<Row> rows;
    private Axis time = new Axis(0, 5, NAMES, NAMES + 500);
    private double scroll;

    /** What a press would take. */
    enum Part {
        NOTHING,
        RULER,
        LOOP_START,
        LOOP_END,
        NAME,
        BAR,
        START,
        END,
        BURST,
        MARK
    }

    /** The row and the burst are places in their lists, or −1. */
    record Hit(Part part, int row, int burst) {}

    Chart(Document document, Transport transport) {
        this.document = document;
        this.transport = transport;
        document.projectProperty().subscribe(_ -> rows = null);
        transport.effect().subscribe(_ -> rows = null);
    }

    List<Row> rows() {
        if (rows == null) {
            rows = Optional.ofNullable(transport.effect().getValue())
                    .map(AssetKey::effect)
                    .map(effect -> Strip.around(Lane.of(effect, document.root(), firings), effect, document.root()))
                    .orElse(List.of());
        }
        return rows;
    }

    List<Lane> lanes() {
        return rows().stream()
                .filter(Lane.class::isInstance)
                .map(Lane.class::cast)
                .toList();
    }

    Firings firings() {
        return firings;
    }

    /** They come a moment after an edit, and until then the last ones stand. */
    void show(Firings found) {
        firings = found;
        rows = null;
    }

    Axis time() {
        return time;
    }

    void look(Axis next) {
        time = next;
    }

    void scrollTo(double pixels) {
        scroll = pixels;
    }

    void frame() {
        double first =
                lanes().stream().mapToDouble(lane -> lane.run().start()).min().orElse(0);
        double ends = lanes().stream()
                .mapToDouble(lane ->
                        lane.run().end() + (lane.run().loops() ? lane.run().length() : 0))
                .max()
                .orElse(5);
        ends = Math.max(ends, marks().mapToDouble(Strip.Mark::second).max().orElse(ends));
        double deaths = lanes().stream()
                .filter(lane -> Double.isFinite(lane.lastBirth()))
                .mapToDouble(lane -> lane.lastBirth() + lane.lifetime())
                .max()
                .orElse(0);
        time = time.showing(
                Math.min(first, 0),
                Math.clamp(Math.max(ends, Math.min(deaths, Math.max(ends, 0) + LONGEST_TAIL)), 1, 600));
    }

    double middleOf(int row) {
        return RULER + (row + 0.5) * LANE - scroll;
    }

    Optional<Row> rowAt(Pointer pointer) {
        int row = hit(pointer).row();
        return row < 0 ? Optional.empty() : Optional.of(rows().get(row));
    }

    Optional<Strip.Mark> markAt(Pointer pointer) {
        return rowAt(pointer).flatMap(row -> row instanceof Strip strip ? markAt(strip, pointer) : Optional.empty());
    }

    Hit hit(Pointer pointer) {
        if (pointer.y() < RULER) {
            Cue.Loop loop = transport.loop().get();
            Part part = pointer.x() < NAMES
                    ? Part.NOTHING
                    : loop != null && isNear(pointer, loop.end())
                            ? Part.LOOP_END
                            : loop != null && isNear(pointer, loop.start()) ? Part.LOOP_START : Part.RULER;
            return new Hit(part, -1, -1);
        }
        int row = (int) ((pointer.y() - RULER + scroll) / LANE);
        if (row >= rows().size()) {
            return new Hit(Part.NOTHING, -1, -1);
        }
        return switch (rows().get(row)) {
            case Strip strip -> new Hit(markAt(strip, pointer).isPresent() ? Part.MARK : Part.NAME, row, -1);
            case Lane lane -> hit(lane, row, pointer);
        };
    }

    private Hit hit(Lane lane, int row, Pointer pointer) {
        if (pointer.x() < NAMES) {
            return new Hit(Part.NAME, row, -1);
        }
        Run run = lane.run();
        Optional<Integer> burst = Pointer.nearest(
                IntStream.range(0, lane.bursts().size())
                        .filter(lane::canMoveBurst)
                        .boxed(),
                index -> pointer.at()
                        .distance(time.pixelOf(run.start() + lane.bursts().get(index)), middleOf(row)),
                REACH);
        if (burst.isPresent()) {
            return new Hit(Part.BURST, row, burst.get());
        }
        double left = time.pixelOf(run.start());
        double right = rightOf(run);
        // A short bar gives its edges less of itself, so that it can still be moved.
        double inside = Math.min(REACH, (right - left) / 5);
        boolean startsWithBurst = lane.bursts().stream().anyMatch(at -> at < REACH * time.perPixel());
        double x = pointer.x();
        if (x < left - REACH || x >= Math.max(right + REACH, time.pixelOf(lane.lastBirth() + lane.lifetime()))) {
            return new Hit(Part.NAME, row, -1);
        } else if (x < left + inside && run.canMove() && !startsWithBurst) {
            return new Hit(Part.START, row, -1);
        }
        return new Hit(x >= right - inside && x < right + REACH ? Part.END : Part.BAR, row, -1);
    }

    /** The pixel at which a bar ends. However short its run, it is wide enough to take hold of. */
    double rightOf(Run run) {
        return Math.max(time.pixelOf(run.end()), time.pixelOf(run.start()) + 10);
    }

    Stream<Strip.Mark> marks() {
        return rows().stream().flatMap(row -> row instanceof Strip strip ? strip.marks().stream() : Stream.empty());
    }

    private Optional<Strip.Mark> markAt(Strip strip, Pointer pointer) {
        return Pointer.nearest(
                        strip.marks().stream(), mark -> Math.abs(pointer.x() - time.pixelOf(mark.second())), REACH)
                .filter(_ -> pointer.x() >= NAMES);
    }

    private boolean isNear(Pointer pointer, double seconds) {
        return Math.abs(pointer.x() - time.pixelOf(seconds)) <= REACH;
    }
}
