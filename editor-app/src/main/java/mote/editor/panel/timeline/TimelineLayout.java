package mote.editor.panel.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.app.EffectEvent;
import mote.app.EventSchedule;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.SelectedItem;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.playback.MeasuredTriggerTimes;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.canvas.PlotAxis;
import mote.editor.ui.canvas.PointerState;
import mote.kernel.schema.Node;
import mote.model.asset.Sound;
import mote.model.project.Effect;
import org.jspecify.annotations.Nullable;

/** The positions of the current effect's rows, bars and marks, and hit testing for them. */
final class TimelineLayout {
    /** In pixels: the width of the names column, and the heights of the ruler and of a row. */
    static final double NAMES_WIDTH = 170;

    static final double RULER = 24;
    static final double ROW_HEIGHT = 21;

    /** A press within this many pixels of an edge or a mark hits it. */
    private static final double HIT_RADIUS = 6;

    /** Seconds that framing shows after the last emitter ends, however long its particles live. */
    private static final double MAX_TAIL = 4;

    private final Document document;
    private final PlaybackModel playback;
    private MeasuredTriggerTimes triggerTimes = MeasuredTriggerTimes.UNKNOWN;
    private @Nullable List<TimelineRow> rows;
    private PlotAxis time = new PlotAxis(0, 5, NAMES_WIDTH, NAMES_WIDTH + 500);
    private double scroll;

    /** What a press would hit. */
    enum Part {
        NOTHING,
        RULER,
        LOOP_START,
        LOOP_END,
        NAME,
        BAR,
        START,
        END,
        LIFE_END,
        BURST,
        MARK,
        EVENT
    }

    /** The row and the burst are indices, or −1. */
    record Hit(Part part, int row, int burst) {}

    TimelineLayout(Document document, PlaybackModel playback) {
        this.document = document;
        this.playback = playback;
        document.projectProperty().subscribe(_ -> rows = null);
        playback.effect().subscribe(_ -> rows = null);
        playback.scenario().subscribe(_ -> rows = null);
        document.assets().subscribe(_ -> rows = null);
        playback.events().schedule().subscribe(_ -> rows = null);
    }

    List<TimelineRow> rows() {
        if (rows == null) {
            Integer scenario = playback.scenario().getValue();
            Integer effect = playback.effect().getValue();
            List<TimelineRow> all = new ArrayList<>(
                    scenario != null
                            ? StageRow.ofSteps(document, scenario)
                            : effect != null ? rowsOf(AssetKey.effect(effect)) : List.of());
            all.addAll(StageRow.ofAnimations(document));
            rows = all;
        }
        return rows;
    }

    private List<TimelineRow> rowsOf(AssetKey effect) {
        List<TimelineRow> all = new ArrayList<>(KeyframeRow.allRows(
                EmitterRow.of(effect, document.root(), triggerTimes, events()),
                effect,
                document.root(),
                events().stopTime()));
        if (!events().events().isEmpty()) {
            all.addFirst(new EventRow(SelectedItem.of(effect), events()));
        }
        return all;
    }

    EventSchedule events() {
        return playback.scenario().getValue() == null
                ? playback.events().schedule().getValue()
                : EventSchedule.NONE;
    }

    /** Empty unless the marker names a sound that has been read. */
    Optional<Sound> soundOf(Effect.Marker marker) {
        return Optional.ofNullable(marker.soundId())
                .flatMap(id -> document.assets().get().sound(document.project(), id));
    }

    Optional<Sound> soundOf(KeyframeRow.Mark mark) {
        return document.root().find(mark.address()).map(Node::value).orElse(null) instanceof Effect.Marker marker
                ? soundOf(marker)
                : Optional.empty();
    }

    /** Whether an event does anything. A trigger does not after the stop, or if the effect no longer has it. */
    boolean hasEffect(EffectEvent event) {
        return event.isStop()
                || (event.time() < events().stopTime()
                        && playback.status().getValue().instance().triggers().contains(event.trigger()));
    }

    List<EmitterRow> emitterRows() {
        return rows().stream()
                .filter(EmitterRow.class::isInstance)
                .map(EmitterRow.class::cast)
                .toList();
    }

    MeasuredTriggerTimes triggerTimes() {
        return triggerTimes;
    }

    /** Sets the trigger times. They arrive shortly after an edit, and until then the previous ones are used. */
    void setTriggerTimes(MeasuredTriggerTimes found) {
        triggerTimes = found;
        rows = null;
    }

    PlotAxis time() {
        return time;
    }

    void setTimeAxis(PlotAxis next) {
        time = next;
    }

    void scrollTo(double pixels) {
        scroll = pixels;
    }

    void frame() {
        double first = emitterRows().stream()
                .mapToDouble(emitterRow -> emitterRow.span().start())
                .min()
                .orElse(0);
        double ends = emitterRows().stream()
                .mapToDouble(row -> Math.min(
                        row.span().end() + (row.span().isEndless() ? row.span().length() : 0),
                        Math.max(row.span().cutOff(), row.span().end())))
                .max()
                .orElse(playback.scenario().getValue() == null ? 5 : 1);
        for (TimelineRow row : rows()) {
            if (row instanceof StageRow bar) {
                ends = Math.max(ends, Double.isFinite(bar.end()) ? bar.end() : bar.start() + 1);
            }
        }
        ends = Math.max(
                ends, marks().mapToDouble(KeyframeRow.Mark::second).max().orElse(ends));
        ends = Math.max(
                ends,
                events().events().stream().mapToDouble(EffectEvent::time).max().orElse(ends));
        double deaths = emitterRows().stream()
                .mapToDouble(EmitterRow::lastDeath)
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        time = time.withRange(
                Math.min(first, 0), Math.clamp(Math.max(ends, Math.min(deaths, Math.max(ends, 0) + MAX_TAIL)), 1, 600));
    }

    double middleOf(int row) {
        return RULER + (row + 0.5) * ROW_HEIGHT - (row < pinnedRows() ? 0 : scroll);
    }

    /** How many rows stay under the ruler while the others scroll: that of the events, if there are any. */
    int pinnedRows() {
        return !rows().isEmpty() && rows().getFirst() instanceof EventRow ? 1 : 0;
    }

    Optional<TimelineRow> rowAt(PointerState pointer) {
        int row = hit(pointer).row();
        return row < 0 ? Optional.empty() : Optional.of(rows().get(row));
    }

    Optional<KeyframeRow.Mark> markAt(PointerState pointer) {
        return rowAt(pointer)
                .flatMap(row ->
                        row instanceof KeyframeRow keyframeRow ? markAt(keyframeRow, pointer) : Optional.empty());
    }

    Optional<EffectEvent> eventAt(PointerState pointer) {
        return rowAt(pointer)
                .flatMap(row -> row instanceof EventRow eventRow ? eventAt(eventRow, pointer) : Optional.empty());
    }

    Hit hit(PointerState pointer) {
        if (pointer.y() < RULER) {
            DesiredSimulationState.Loop loop = playback.loop().get();
            Part part = pointer.x() < NAMES_WIDTH
                    ? Part.NOTHING
                    : loop != null && isNear(pointer, loop.end())
                            ? Part.LOOP_END
                            : loop != null && isNear(pointer, loop.start()) ? Part.LOOP_START : Part.RULER;
            return new Hit(part, -1, -1);
        }
        double below = pointer.y() - RULER;
        int row = (int) ((below < pinnedRows() * ROW_HEIGHT ? below : below + scroll) / ROW_HEIGHT);
        if (row >= rows().size()) {
            return new Hit(Part.NOTHING, -1, -1);
        }
        return switch (rows().get(row)) {
            case KeyframeRow keyframeRow ->
                new Hit(markAt(keyframeRow, pointer).isPresent() ? Part.MARK : Part.NAME, row, -1);
            case EventRow eventRow -> new Hit(eventAt(eventRow, pointer).isPresent() ? Part.EVENT : Part.NAME, row, -1);
            case EmitterRow emitterRow -> hit(emitterRow, row, pointer);
            case StageRow stageRow -> new Hit(partOf(stageRow, pointer), row, -1);
        };
    }

    private Part partOf(StageRow row, PointerState pointer) {
        if (row.step() == null || pointer.x() < Math.max(NAMES_WIDTH, time.pixelOf(row.start()))) {
            return Part.NAME;
        }
        return row.canTrim() && isNear(pointer, row.end())
                ? Part.END
                : pointer.x() < time.pixelOf(row.end()) ? Part.BAR : Part.NAME;
    }

    private Hit hit(EmitterRow emitterRow, int row, PointerState pointer) {
        if (pointer.x() < NAMES_WIDTH) {
            return new Hit(Part.NAME, row, -1);
        }
        LaunchTimeSpan span = emitterRow.span();
        Optional<Integer> burst = PointerState.nearest(
                IntStream.range(0, emitterRow.bursts().size())
                        .filter(emitterRow::canMoveBurst)
                        .boxed(),
                index -> pointer.at()
                        .distance(
                                time.pixelOf(span.start() + emitterRow.bursts().get(index)), middleOf(row)),
                HIT_RADIUS);
        if (burst.isPresent()) {
            return new Hit(Part.BURST, row, burst.get());
        }
        double left = time.pixelOf(span.start());
        double right = rightOf(span);
        // A short bar gives its edges less of itself, so that it can still be moved.
        double inside = Math.min(HIT_RADIUS, (right - left) / 5);
        boolean startsWithBurst = emitterRow.bursts().stream().anyMatch(at -> at < HIT_RADIUS * time.perPixel());
        double x = pointer.x();
        double toLifeEnd = Math.abs(x - time.pixelOf(emitterRow.lifeEnd()));
        if (emitterRow.hasLifeEnd() && toLifeEnd < Math.min(HIT_RADIUS, Math.abs(x - right))) {
            return new Hit(Part.LIFE_END, row, -1);
        } else if (x < left - HIT_RADIUS || x >= Math.max(right + HIT_RADIUS, time.pixelOf(emitterRow.lastDeath()))) {
            return new Hit(Part.NAME, row, -1);
        } else if (x < left + inside && span.canMove() && !startsWithBurst) {
            return new Hit(Part.START, row, -1);
        }
        return new Hit(x >= right - inside && x < right + HIT_RADIUS ? Part.END : Part.BAR, row, -1);
    }

    /** The pixel at which a bar ends. However short its span, it is wide enough to grab. */
    double rightOf(LaunchTimeSpan span) {
        return Math.max(time.pixelOf(span.end()), time.pixelOf(span.start()) + 10);
    }

    Stream<KeyframeRow.Mark> marks() {
        return rows().stream()
                .flatMap(row -> row instanceof KeyframeRow keyframeRow ? keyframeRow.marks().stream() : Stream.empty());
    }

    private Optional<KeyframeRow.Mark> markAt(KeyframeRow keyframeRow, PointerState pointer) {
        return PointerState.nearest(
                        keyframeRow.marks().stream(),
                        mark -> Math.abs(pointer.x() - time.pixelOf(mark.second())),
                        HIT_RADIUS)
                .filter(_ -> pointer.x() >= NAMES_WIDTH);
    }

    private Optional<EffectEvent> eventAt(EventRow row, PointerState pointer) {
        return PointerState.nearest(
                        row.schedule().events().stream(),
                        event -> Math.abs(pointer.x() - time.pixelOf(event.time())),
                        HIT_RADIUS)
                .filter(_ -> pointer.x() >= NAMES_WIDTH);
    }

    private boolean isNear(PointerState pointer, double seconds) {
        return Math.abs(pointer.x() - time.pixelOf(seconds)) <= HIT_RADIUS;
    }
}
