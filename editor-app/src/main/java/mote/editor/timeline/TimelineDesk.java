package mote.editor.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import mote.editor.control.Change;
import mote.editor.control.UndoableChange;
import mote.editor.document.Document;
import mote.editor.document.Selection;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.editor.playback.Cue;
import mote.editor.playback.Transport;
import mote.editor.sketch.Axis;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.project.Dialect;

/** What the mouse and the fields do to the bars, the ruler and the play range of a {@link Chart}. */
final class TimelineDesk {
    private final Document document;
    private final Selection selection;
    private final Transport transport;
    private final BooleanSupplier snapping;
    private final Chart chart;
    private final Marks marks;

    TimelineDesk(Document document, Selection selection, Transport transport, BooleanSupplier snapping) {
        this.document = document;
        this.selection = selection;
        this.transport = transport;
        this.snapping = snapping;
        chart = new Chart(document, transport);
        marks = new Marks(document, transport);
    }

    Chart chart() {
        return chart;
    }

    Marks marks() {
        return marks;
    }

    Optional<Strip.Mark> pickedMark() {
        return chart.marks().filter(marks::isPicked).findFirst();
    }

    /** The groups and inner effects that are selected. */
    List<Strip> pickedCarriers() {
        return chart.rows().stream()
                .flatMap(row -> row instanceof Strip strip && isPicked(strip) ? Stream.of(strip) : Stream.empty())
                .toList();
    }

    /** Of the strips, only that of a group or an inner effect stands for a thing of its own. */
    boolean isPicked(Row row) {
        List<Pick> picks = selection.picks().getValue();
        return switch (row) {
            case Lane lane ->
                picks.contains(lane.pick())
                        || picks.contains(Pick.of(lane.pick().asset()));
            case Strip strip -> strip.pick().isCarrier() && picks.contains(strip.pick());
        };
    }

    List<Lane> picked() {
        return chart.lanes().stream().filter(this::isPicked).toList();
    }

    Grab press(Pointer press) {
        Chart.Hit hit = chart.hit(press);
        Cue.Loop loop = transport.loop().get();
        if (hit.part() != Chart.Part.RULER) {
            marks.pick(null);
        }
        return switch (hit.part()) {
            case NOTHING -> Grab.NONE;
            case RULER -> press.shift() ? loop(at(press), at(press), press) : scrub(press);
            case LOOP_START -> loop(Objects.requireNonNull(loop).end(), loop.start(), press);
            case LOOP_END -> loop(Objects.requireNonNull(loop).start(), loop.end(), press);
            case NAME, BAR, START, END, BURST, MARK ->
                switch (chart.rows().get(hit.row())) {
                    case Lane lane -> take(lane, hit, press);
                    case Strip strip -> take(strip, press);
                };
        };
    }

    Grab pan(Pointer press) {
        Axis start = chart.time();
        return pointer -> chart.look(start.panned(pointer.x() - press.x()));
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

    void setLoop(double one, double other) {
        transport.loop().set(rangeBetween(one, other));
    }

    /** The times may be in either order. */
    Cue.Loop rangeBetween(double one, double other) {
        double start = Math.max(0, Math.min(one, other));
        return new Cue.Loop(start, Math.max(Math.max(one, other), start + shortest()));
    }

    private Grab take(Strip strip, Pointer press) {
        selection.select(List.of(strip.pick()));
        return chart.markAt(press)
                .map(mark -> marks.drag(mark, pointer -> dragged(mark.second(), press, pointer)))
                .orElse(Grab.NONE);
    }

    private Grab take(Lane lane, Chart.Hit hit, Pointer press) {
        List<Pick> picks = new ArrayList<>(selection.picks().getValue());
        if (press.shift()) {
            var _ = picks.remove(lane.pick()) || picks.add(lane.pick());
            selection.select(picks);
            return Grab.NONE;
        } else if (!isPicked(lane) || hit.part() == Chart.Part.NAME) {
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
        Grab drag = pointer -> transport.seek(Math.rint(chart.time().valueAt(pointer.x()) / step) * step);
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
        return chart.time().dragged(from, pointer.x() - press.x(), pointer.snaps(snapping.getAsBoolean()));
    }

    double at(Pointer pointer) {
        return chart.time().rounded(chart.time().valueAt(pointer.x()), pointer.snaps(snapping.getAsBoolean()));
    }

    /** In Confetti, an emitter that lasts one step or less bears nothing. */
    private double shortest() {
        return 2 * document.project().exactStep();
    }
}
