package mote.editor.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.editor.control.Change;
import mote.editor.control.UndoableChange;
import mote.editor.document.Document;
import mote.editor.document.Selection;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.editor.playback.Cue;
import mote.editor.playback.Firings;
import mote.editor.playback.Transport;
import mote.editor.sketch.Axis;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.project.Dialect;
import org.jspecify.annotations.Nullable;

/** Where the bars, the ruler and the loop range are, and what the mouse does to them. */
final class TimelineDesk {
    /** Pixels: the width of the names, and the heights of the ruler and of a lane. */
    static final double NAMES = 170;

    static final double RULER = 24;
    static final double LANE = 21;

    /** Pixels from an edge or a mark within which a press takes it. */
    private static final double REACH = 6;

    /** Seconds that framing shows after the last emitter ends, however long its particles live. */
    private static final double LONGEST_TAIL = 4;

    private final Document document;
    private final Selection selection;
    private final Transport transport;
    private final BooleanSupplier snapping;
    private final Marks marks;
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

    TimelineDesk(Document document, Selection selection, Transport transport, BooleanSupplier snapping) {
        this.document = document;
        this.selection = selection;
        this.transport = transport;
        this.snapping = snapping;
        marks = new Marks(document, transport);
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

    Marks marks() {
        return marks;
    }

    Optional<Strip.Mark> pickedMark() {
        return allMarks().filter(marks::isPicked).findFirst();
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
        ends = Math.max(ends, allMarks().mapToDouble(Strip.Mark::second).max().orElse(ends));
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

    boolean isPicked(Lane lane) {
        return selection.picks().getValue().stream()
                .anyMatch(pick -> pick.equals(lane.pick())
                        || pick.equals(Pick.of(lane.pick().asset())));
    }

    List<Lane> picked() {
        return lanes().stream().filter(this::isPicked).toList();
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
        Run run = lane.run();
        Optional<Integer> burst = Pointer.nearest(
                IntStream.range(0, lane.bursts().size())
                        .filter(lane::canMoveBurst)
                        .boxed(),
                index -> pointer.at()
                        .distance(time.pixelOf(run.start() + lane.bursts().get(index)), middleOf(row)),
                REACH);
        if (pointer.x() < NAMES) {
            return new Hit(Part.NAME, row, -1);
        } else if (burst.isPresent()) {
            return new Hit(Part.BURST, row, burst.get());
        }
        double left = time.pixelOf(run.start());
        double right = rightOf(run);
        // A short bar gives its edges less of itself, so that it can still be moved.
        double inside = Math.min(REACH, (right - left) / 5);
        boolean startsWithBurst = lane.bursts().stream().anyMatch(at -> at < REACH * time.perPixel());
        Part part = pointer.x() < left - REACH
                ? Part.NAME
                : pointer.x() < left + inside && run.canMove() && !startsWithBurst
                        ? Part.START
                        : pointer.x() < right - inside
                                ? Part.BAR
                                : pointer.x() < right + REACH
                                        ? Part.END
                                        : pointer.x() < time.pixelOf(lane.lastBirth() + lane.lifetime())
                                                ? Part.BAR
                                                : Part.NAME;
        return new Hit(part, row, -1);
    }

    /** The pixel at which a bar ends. However short its run, it is wide enough to take hold of. */
    double rightOf(Run run) {
        return Math.max(time.pixelOf(run.end()), time.pixelOf(run.start()) + 10);
    }

    Grab press(Pointer press) {
        Hit hit = hit(press);
        Cue.Loop loop = transport.loop().get();
        if (hit.part() != Part.RULER) {
            marks.pick(null);
        }
        return switch (hit.part()) {
            case NOTHING -> Grab.NONE;
            case RULER -> press.shift() ? loop(at(press), at(press), press) : scrub(press);
            case LOOP_START -> loop(Objects.requireNonNull(loop).end(), loop.start(), press);
            case LOOP_END -> loop(Objects.requireNonNull(loop).start(), loop.end(), press);
            case NAME, BAR, START, END, BURST, MARK ->
                switch (rows().get(hit.row())) {
                    case Lane lane -> take(lane, hit, press);
                    case Strip strip -> take(strip, press);
                };
        };
    }

    Grab pan(Pointer press) {
        Axis start = time;
        return pointer -> time = start.panned(pointer.x() - press.x());
    }

    /** Starts one undo step that moves the picked bars to a time. */
    Change<Double> changeStart() {
        List<Lane> moved = picked();
        return UndoableChange.begin(
                document,
                "Move bar",
                (draft, change) -> moved.forEach(lane -> lane.run()
                        .retime(
                                draft,
                                lane.launch(),
                                change.apply(lane.run().start()),
                                lane.run().length())));
    }

    Change<Double> changeLength() {
        List<Lane> trimmed = picked();
        return UndoableChange.begin(
                document,
                "Trim bar",
                (draft, change) -> trimmed.forEach(lane -> lane.run()
                        .retime(
                                draft,
                                lane.launch(),
                                lane.run().start(),
                                Math.max(shortest(), change.apply(lane.run().length())))));
    }

    void setRepeating(boolean repeat) {
        List<Lane> changed = picked().stream()
                .filter(lane -> lane.run().dialect() == Dialect.MOTE)
                .toList();
        document.edit(
                repeat ? "Loop emitter" : "Stop looping emitter",
                draft -> changed.forEach(
                        lane -> draft.set(lane.launch().then("timeRange").then("loop"), repeat)));
    }

    /** Loops between two times, in either order. */
    void setLoop(double one, double other) {
        double start = Math.max(0, Math.min(one, other));
        transport.loop().set(new Cue.Loop(start, Math.max(Math.max(one, other), start + shortest())));
    }

    private Stream<Strip.Mark> allMarks() {
        return rows().stream().flatMap(row -> row instanceof Strip strip ? strip.marks().stream() : Stream.empty());
    }

    private Optional<Strip.Mark> markAt(Strip strip, Pointer pointer) {
        return Pointer.nearest(
                        strip.marks().stream(), mark -> Math.abs(pointer.x() - time.pixelOf(mark.second())), REACH)
                .filter(_ -> pointer.x() >= NAMES);
    }

    private Grab take(Strip strip, Pointer press) {
        selection.select(List.of(strip.pick()));
        return markAt(strip, press)
                .map(mark -> marks.drag(mark, pointer -> dragged(mark.second(), press, pointer)))
                .orElse(Grab.NONE);
    }

    private Grab take(Lane lane, Hit hit, Pointer press) {
        List<Pick> picks = new ArrayList<>(selection.picks().getValue());
        if (press.shift()) {
            var _ = picks.remove(lane.pick()) || picks.add(lane.pick());
            selection.select(picks);
            return Grab.NONE;
        } else if (!isPicked(lane) || hit.part() == Part.NAME) {
            selection.select(List.of(lane.pick()));
        }
        // A child follows its parent already, and must not be moved twice.
        List<Lane> together =
                picked().stream().filter(each -> each.depth() == lane.depth()).toList();
        Run lead = lane.run();
        double earliest = together.stream()
                .mapToDouble(each -> each.run().origin() - each.run().start())
                .max()
                .orElse(0);
        double slack = Math.max(
                0,
                together.stream().mapToDouble(each -> each.run().length()).min().orElse(0) - shortest());
        return switch (hit.part()) {
            case BAR ->
                drag(
                        "Move bar",
                        lead.start(),
                        press,
                        (draft, by) -> together.forEach(each -> each.run()
                                .retime(
                                        draft,
                                        each.launch(),
                                        each.run().start() + Math.max(by, earliest),
                                        each.run().length())));
            case START ->
                drag(
                        "Trim bar",
                        lead.start(),
                        press,
                        (draft, by) -> together.forEach(each -> {
                            double later = Math.clamp(by, earliest, slack);
                            each.run()
                                    .retime(
                                            draft,
                                            each.launch(),
                                            each.run().start() + later,
                                            each.run().length() - later);
                        }));
            case END ->
                drag(
                        "Trim bar",
                        lead.end(),
                        press,
                        (draft, by) -> together.forEach(each -> each.run()
                                .retime(
                                        draft,
                                        each.launch(),
                                        each.run().start(),
                                        each.run().length() + Math.max(by, -slack))));
            case BURST ->
                drag(
                        "Move burst",
                        lead.start() + lane.bursts().get(hit.burst()),
                        press,
                        (draft, by) ->
                                lane.moveBurst(draft, hit.burst(), lane.bursts().get(hit.burst()) + by));
            default -> Grab.NONE;
        };
    }

    /** The edit is told how many seconds a time has been dragged by. */
    private Grab drag(String name, double from, Pointer press, BiConsumer<Draft, Double> edit) {
        return Grab.editing(
                document, name, (draft, pointer) -> edit.accept(draft, dragged(from, press, pointer) - from));
    }

    /** Playing waits while the playhead is held. */
    private Grab scrub(Pointer press) {
        boolean playing = transport.playing().get();
        double step = document.project().exactStep();
        Grab drag = pointer -> transport.seek(Math.rint(time.valueAt(pointer.x()) / step) * step);
        transport.playing().set(false);
        drag.update(press);
        return drag.followedBy(() -> transport.playing().set(playing));
    }

    private Grab loop(double fixed, double held, Pointer press) {
        Cue.Loop before = transport.loop().get();
        return new Grab() {
            @Override
            public void update(Pointer pointer) {
                setLoop(fixed, dragged(held, press, pointer));
            }

            @Override
            public void cancel() {
                transport.loop().set(before);
            }
        };
    }

    private double dragged(double from, Pointer press, Pointer pointer) {
        return time.dragged(from, pointer.x() - press.x(), pointer.snaps(snapping.getAsBoolean()));
    }

    double at(Pointer pointer) {
        return time.rounded(time.valueAt(pointer.x()), pointer.snaps(snapping.getAsBoolean()));
    }

    private boolean isNear(Pointer pointer, double seconds) {
        return Math.abs(pointer.x() - time.pixelOf(seconds)) <= REACH;
    }

    /** In Confetti, an emitter that lasts one step or less bears nothing. */
    private double shortest() {
        return 2 * document.project().exactStep();
    }
}
