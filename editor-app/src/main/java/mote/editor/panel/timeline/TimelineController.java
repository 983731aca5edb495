package mote.editor.panel.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import mote.app.EffectEvent;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PlotAxis;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.control.UndoableValueEdit;
import mote.editor.ui.control.ValueEditSession;
import mote.kernel.schema.Node;
import mote.model.project.Scenario;

/** What the mouse and the fields do to the bars, the ruler and the play range of a {@link TimelineLayout}. */
final class TimelineController {
    private final Document document;
    private final Selection selection;
    private final PlaybackModel playback;
    private final BooleanSupplier snapping;
    private final TimelineLayout layout;
    private final KeyframeEdits keyframeEdits;
    private final EventEdits eventEdits;

    TimelineController(Document document, Selection selection, PlaybackModel playback, BooleanSupplier snapping) {
        this.document = document;
        this.selection = selection;
        this.playback = playback;
        this.snapping = snapping;
        layout = new TimelineLayout(document, playback);
        keyframeEdits = new KeyframeEdits(document, playback);
        eventEdits = new EventEdits(playback);
    }

    TimelineLayout layout() {
        return layout;
    }

    KeyframeEdits keyframeEdits() {
        return keyframeEdits;
    }

    EventEdits eventEdits() {
        return eventEdits;
    }

    /** Removes the selected keyframe, marker or event, and returns whether there was one. */
    boolean deleteSelected() {
        Optional<KeyframeRow.Mark> mark = selectedMark();
        Optional<EffectEvent> event = eventEdits.selected();
        mark.ifPresent(keyframeEdits::delete);
        event.ifPresent(playback.events()::remove);
        return mark.isPresent() || event.isPresent();
    }

    Optional<KeyframeRow.Mark> selectedMark() {
        return layout.marks().filter(keyframeEdits::isSelected).findFirst();
    }

    /** The rows of the selected groups and nested effects. */
    List<KeyframeRow> selectedCarriers() {
        return layout.rows().stream()
                .flatMap(row -> row instanceof KeyframeRow keyframeRow && isSelected(keyframeRow)
                        ? Stream.of(keyframeRow)
                        : Stream.empty())
                .toList();
    }

    /** Whether a row is selected. Of the keyframe rows, only that of a group or a nested effect can be. */
    boolean isSelected(TimelineRow row) {
        List<SelectedItem> items = selection.items().getValue();
        return switch (row) {
            case EmitterRow emitterRow ->
                items.contains(emitterRow.item())
                        || items.contains(SelectedItem.of(emitterRow.item().asset()));
            case KeyframeRow keyframeRow -> keyframeRow.item().isCarrier() && items.contains(keyframeRow.item());
            case StageRow stageRow -> stageRow.step() == null && items.contains(stageRow.item());
            case EventRow _ -> false;
        };
    }

    List<EmitterRow> selected() {
        return layout.emitterRows().stream().filter(this::isSelected).toList();
    }

    DragGesture press(PointerState press) {
        TimelineLayout.Hit hit = layout.hit(press);
        DesiredSimulationState.Loop loop = playback.loop().get();
        if (hit.part() != TimelineLayout.Part.RULER) {
            keyframeEdits.select(null);
            eventEdits.deselect();
        }
        return switch (hit.part()) {
            case NOTHING -> DragGesture.NONE;
            case RULER -> press.shift() ? loop(timeAt(press), timeAt(press), press) : scrub(press);
            case LOOP_START -> loop(Objects.requireNonNull(loop).end(), loop.start(), press);
            case LOOP_END -> loop(Objects.requireNonNull(loop).start(), loop.end(), press);
            case NAME, BAR, START, END, LIFE_END, BURST, MARK, EVENT ->
                switch (layout.rows().get(hit.row())) {
                    case EmitterRow emitterRow -> pressRow(emitterRow, hit, press);
                    case KeyframeRow keyframeRow -> pressRow(keyframeRow, press);
                    case StageRow stageRow -> pressRow(stageRow, hit.part(), press);
                    case EventRow _ ->
                        layout.eventAt(press)
                                .map(event -> eventEdits.drag(event, pointer -> dragged(event.time(), press, pointer)))
                                .orElse(DragGesture.NONE);
                };
        };
    }

    DragGesture pan(PointerState press) {
        PlotAxis start = layout.time();
        return pointer -> layout.setTimeAxis(start.panned(pointer.x() - press.x()));
    }

    /** Starts one undo step that moves the selected bars to a time. */
    ValueEditSession<Double> changeStart() {
        List<EmitterRow> moved = selected();
        return UndoableValueEdit.begin(
                document,
                "Move bar",
                (draft, change) -> moved.forEach(emitterRow -> emitterRow
                        .span()
                        .retime(
                                draft,
                                emitterRow.launch(),
                                change.apply(emitterRow.span().start()),
                                emitterRow.span().length())));
    }

    ValueEditSession<Double> changeLength() {
        List<EmitterRow> trimmed = selected();
        return UndoableValueEdit.begin(
                document,
                "Trim bar",
                (draft, change) -> trimmed.forEach(emitterRow -> emitterRow
                        .span()
                        .retime(
                                draft,
                                emitterRow.launch(),
                                emitterRow.span().start(),
                                Math.max(
                                        minLength(),
                                        change.apply(emitterRow.span().length())))));
    }

    void setRepeating(boolean repeat) {
        List<EmitterRow> changed = selected().stream()
                .filter(emitterRow -> emitterRow.span().canLoop())
                .toList();
        document.edit(
                repeat ? "Loop emitter" : "Stop looping emitter",
                draft -> changed.forEach(
                        row -> draft.set(row.launch().then("timeRange").then("loop"), repeat)));
    }

    void setLoop(double one, double other) {
        playback.loop().set(rangeBetween(one, other));
    }

    /** The times may be in either order. */
    DesiredSimulationState.Loop rangeBetween(double one, double other) {
        double start = Math.max(0, Math.min(one, other));
        return new DesiredSimulationState.Loop(start, Math.max(Math.max(one, other), start + minLength()));
    }

    private DragGesture pressRow(StageRow row, TimelineLayout.Part part, PointerState press) {
        selection.select(List.of(row.item()));
        Node node = row.step();
        if (node == null || part == TimelineLayout.Part.NAME) {
            return DragGesture.NONE;
        }
        float delay = ((Scenario.Step) Objects.requireNonNull(node.value())).delay();
        return part == TimelineLayout.Part.END
                ? drag(
                        "Trim step",
                        row.end(),
                        press,
                        (draft, by) -> draft.set(
                                node.address().then("stopAfter"),
                                LaunchTimeSpan.roundTime(Math.max(row.end() - row.start() + by, minLength()))))
                : drag(
                        "Move step",
                        row.start(),
                        press,
                        (draft, by) -> draft.set(
                                node.address().then("delay"), LaunchTimeSpan.roundTime(Math.max(delay + by, 0))));
    }

    private DragGesture pressRow(KeyframeRow keyframeRow, PointerState press) {
        selection.select(List.of(keyframeRow.item()));
        return layout.markAt(press)
                .map(mark -> keyframeEdits.drag(mark, pointer -> dragged(mark.second(), press, pointer)))
                .orElse(DragGesture.NONE);
    }

    private DragGesture pressRow(EmitterRow emitterRow, TimelineLayout.Hit hit, PointerState press) {
        List<SelectedItem> items = new ArrayList<>(selection.items().getValue());
        if (press.shift()) {
            var _ = items.remove(emitterRow.item()) || items.add(emitterRow.item());
            selection.select(items);
            return DragGesture.NONE;
        } else if (!isSelected(emitterRow) || hit.part() == TimelineLayout.Part.NAME) {
            selection.select(List.of(emitterRow.item()));
        }
        // A sub-emitter follows its parent already, and must not be moved twice.
        List<EmitterRow> together = selected().stream()
                .filter(each -> each.depth() == emitterRow.depth())
                .toList();
        LaunchTimeSpan lead = emitterRow.span();
        double earliest = together.stream()
                .mapToDouble(each -> each.span().origin() - each.span().start())
                .max()
                .orElse(0);
        double maxTrim = Math.max(
                0,
                together.stream()
                                .mapToDouble(each -> each.span().length())
                                .min()
                                .orElse(0)
                        - minLength());
        return switch (hit.part()) {
            case BAR ->
                drag(
                        "Move bar",
                        lead.start(),
                        press,
                        (draft, by) -> together.forEach(each -> each.span()
                                .retime(
                                        draft,
                                        each.launch(),
                                        each.span().start() + Math.max(by, earliest),
                                        each.span().length())));
            case START ->
                drag(
                        "Trim bar",
                        lead.start(),
                        press,
                        (draft, by) -> together.forEach(each -> {
                            double later = Math.clamp(by, earliest, maxTrim);
                            each.span()
                                    .retime(
                                            draft,
                                            each.launch(),
                                            each.span().start() + later,
                                            each.span().length() - later);
                        }));
            case END ->
                drag(
                        "Trim bar",
                        lead.end(),
                        press,
                        (draft, by) -> together.forEach(each -> each.span()
                                .retime(
                                        draft,
                                        each.launch(),
                                        each.span().start(),
                                        each.span().length() + Math.max(by, -maxTrim))));
            case LIFE_END ->
                drag(
                        "Change lifetime",
                        emitterRow.lifeEnd(),
                        press,
                        (draft, by) ->
                                emitterRow.setLifetime(draft, Math.max(emitterRow.lifetime() + by, minLength())));
            case BURST ->
                drag(
                        "Move burst",
                        lead.start() + emitterRow.bursts().get(hit.burst()),
                        press,
                        (draft, by) -> emitterRow.moveBurst(
                                draft, hit.burst(), emitterRow.bursts().get(hit.burst()) + by));
            default -> DragGesture.NONE;
        };
    }

    /** The edit receives the number of seconds dragged. */
    private DragGesture drag(String name, double from, PointerState press, BiConsumer<ProjectDraft, Double> edit) {
        return DragGesture.editing(
                document, name, (draft, pointer) -> edit.accept(draft, dragged(from, press, pointer) - from));
    }

    /** Playback pauses while the playhead is dragged. */
    private DragGesture scrub(PointerState press) {
        boolean playing = playback.playing().get();
        DragGesture drag =
                pointer -> playback.seek(playback.onStep(layout.time().valueAt(pointer.x())));
        playback.playing().set(false);
        drag.update(press);
        return drag.followedBy(() -> playback.playing().set(playing));
    }

    private DragGesture loop(double fixed, double held, PointerState press) {
        DesiredSimulationState.Loop before = playback.loop().get();
        return new DragGesture() {
            @Override
            public void update(PointerState pointer) {
                setLoop(fixed, dragged(held, press, pointer));
            }

            @Override
            public void cancel() {
                playback.loop().set(before);
            }
        };
    }

    private double dragged(double from, PointerState press, PointerState pointer) {
        return layout.time().dragged(from, pointer.x() - press.x(), pointer.snaps(snapping.getAsBoolean()));
    }

    double timeAt(PointerState pointer) {
        return layout.time().rounded(layout.time().valueAt(pointer.x()), pointer.snaps(snapping.getAsBoolean()));
    }

    /** In Confetti, an emitter that lasts one step or less spawns nothing. */
    private double minLength() {
        return 2 * document.project().exactStep();
    }
}
