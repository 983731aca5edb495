package mote.editor.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import mote.editor.control.Change;
import mote.editor.control.UndoableChange;
import mote.editor.document.Document;
import mote.editor.document.Selection;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.editor.playback.Cue;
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
    private @Nullable List<Lane> lanes;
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
        BURST
    }

    /** The lane and the burst are places in their lists, or −1. */
    record Hit(Part part, int lane, int burst) {}

    TimelineDesk(Document document, Selection selection, Transport transport, BooleanSupplier snapping) {
        this.document = document;
        this.selection = selection;
        this.transport = transport;
        this.snapping = snapping;
        document.projectProperty().subscribe(_ -> lanes = null);
        transport.effect().subscribe(_ -> lanes = null);
    }

    List<Lane> lanes() {
        if (lanes == null) {
            Integer effect = transport.effect().getValue();
            lanes = effect == null ? List.of() : Lane.of(AssetKey.effect(effect), document.root());
        }
        return lanes;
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
        double deaths = lanes().stream()
                .mapToDouble(lane -> lane.lastBirth() + lane.lifetime())
                .max()
                .orElse(0);
        time = time.showing(
                Math.min(first, 0),
                Math.clamp(Math.max(ends, Math.min(deaths, Math.max(ends, 0) + LONGEST_TAIL)), 1, 600));
    }

    double middleOf(int lane) {
        return RULER + (lane + 0.5) * LANE - scroll;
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
        if (row >= lanes().size()) {
            return new Hit(Part.NOTHING, -1, -1);
        }
        Lane lane = lanes().get(row);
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
        return switch (hit.part()) {
            case NOTHING -> Grab.NONE;
            case RULER -> press.shift() ? loop(at(press), at(press), press) : scrub(press);
            case LOOP_START -> loop(Objects.requireNonNull(loop).end(), loop.start(), press);
            case LOOP_END -> loop(Objects.requireNonNull(loop).start(), loop.end(), press);
            case NAME, BAR, START, END, BURST -> take(hit, press);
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

    private Grab take(Hit hit, Pointer press) {
        Lane lane = lanes().get(hit.lane());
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

    private double at(Pointer pointer) {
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
