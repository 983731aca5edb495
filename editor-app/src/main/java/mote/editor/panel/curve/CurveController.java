package mote.editor.panel.curve;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.panel.curve.CurveKeyMath.Side;
import mote.editor.panel.curve.PlottedCurve.KeyRef;
import mote.editor.ui.canvas.CurveOrGradientRef;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PlotAxis;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.SelectedCurvesOrGradients;
import mote.editor.ui.control.UndoableValueEdit;
import mote.editor.ui.control.ValueEditSession;
import mote.kernel.curve.Curve;
import org.jspecify.annotations.Nullable;

/** The curve editor's state and gestures: the plotted curves, the selected keys, and what the mouse does to them. */
final class CurveController {
    /** A click within this many pixels of a key, a handle or a line hits it. */
    private static final double HIT_RADIUS = 10;

    private final Document document;
    private final SelectedCurvesOrGradients<Curve> properties;
    private final BooleanSupplier snapping;
    private final Set<JsonPath> hidden = new HashSet<>();
    private final Set<KeyRef> selected = new LinkedHashSet<>();
    private PlotTransform plot = new PlotTransform(new PlotAxis(0, 1, 0, 400), new PlotAxis(0, 1, 200, 0));
    private boolean onSecond;
    private @Nullable Rectangle2D box;

    /** The end of a selected key's tangent. */
    record Handle(KeyRef key, Side side, Point2D pixel) {}

    CurveController(Document document, SelectedCurvesOrGradients<Curve> properties, BooleanSupplier snapping) {
        this.document = document;
        this.properties = properties;
        this.snapping = snapping;
        properties.subscribe(() -> {
            properties.active().map(CurveOrGradientRef::address).ifPresent(hidden::remove);
            selected.retainAll(keys().toList());
        });
    }

    PlotTransform plot() {
        return plot;
    }

    void setPlot(PlotTransform next) {
        plot = next;
    }

    void frameAll() {
        plot = plot.framing(tracks().stream().map(this::keysOf));
    }

    /** Frames the selected keys, or everything if they span no time. */
    void frame() {
        frameAll();
        DoubleSummaryStatistics times =
                selectedPoints().stream().mapToDouble(Curve.Key::time).summaryStatistics();
        DoubleSummaryStatistics values =
                selectedPoints().stream().mapToDouble(Curve.Key::value).summaryStatistics();
        if (times.getMax() > times.getMin()) {
            plot = new PlotTransform(
                    plot.time().withRange(times.getMin(), times.getMax()),
                    values.getMax() > values.getMin()
                            ? plot.value().withRange(values.getMin(), values.getMax())
                            : plot.value());
        }
    }

    boolean isHidden(JsonPath curve) {
        return hidden.contains(curve);
    }

    void hide(JsonPath curve, boolean hide) {
        var _ = hide ? hidden.add(curve) : hidden.remove(curve);
        selected.retainAll(keys().toList());
    }

    /** The visible curves, the active one first. */
    List<PlottedCurve> tracks() {
        return properties.all().stream()
                .map(CurveOrGradientRef::address)
                .filter(curve -> !hidden.contains(curve))
                .sorted(Comparator.comparing(curve -> !isActive(curve)))
                .flatMap(
                        curve -> properties.valueAt(curve).map(Curve::otherKeys).isPresent()
                                ? Stream.of(new PlottedCurve(curve, false), new PlottedCurve(curve, true))
                                : Stream.of(new PlottedCurve(curve, false)))
                .toList();
    }

    boolean isActive(JsonPath curve) {
        return properties
                .active()
                .filter(property -> property.address().equals(curve))
                .isPresent();
    }

    List<Curve.Key> keysOf(PlottedCurve track) {
        return track.keysIn(document.root());
    }

    Stream<KeyRef> keys() {
        return tracks().stream()
                .flatMap(track -> IntStream.range(0, keysOf(track).size()).mapToObj(index -> new KeyRef(track, index)));
    }

    Point2D pixelOf(KeyRef key) {
        return plot.pixelOf(CurveKeyMath.positionOf(pointOf(key)));
    }

    Set<KeyRef> selected() {
        return Collections.unmodifiableSet(selected);
    }

    List<Curve.Key> selectedPoints() {
        return selected.stream().map(this::pointOf).toList();
    }

    void select(Collection<KeyRef> keys) {
        selected.clear();
        selected.addAll(keys);
    }

    List<Handle> handles() {
        return selected.stream()
                .flatMap(key -> Arrays.stream(Side.values())
                        .flatMap(side -> CurveKeyMath.handle(keysOf(key.track()), key.index(), side).stream()
                                .map(position -> new Handle(key, side, plot.pixelOf(position)))))
                .toList();
    }

    /** The selection rectangle that is being dragged. */
    Optional<Rectangle2D> box() {
        return Optional.ofNullable(box);
    }

    Optional<KeyRef> keyAt(PointerState pointer) {
        return PointerState.nearest(keys(), key -> pixelOf(key).distance(pointer.at()), HIT_RADIUS);
    }

    DragGesture press(PointerState press) {
        Optional<KeyRef> key = keyAt(press);
        double radius = key.map(near -> pixelOf(near).distance(press.at()) - 1).orElse(HIT_RADIUS);
        return PointerState.nearest(handles().stream(), handle -> handle.pixel().distance(press.at()), radius)
                .map(handle -> dragTangent(handle, press))
                .or(() -> key.map(near -> move(near, press)))
                .orElseGet(() -> boxSelect(press));
    }

    DragGesture pan(PointerState press) {
        PlotTransform start = plot;
        return pointer -> plot = start.panned(pointer.at().subtract(press.at()));
    }

    /**
     * Adds a key to the line under the pointer without changing its shape, or else to the active curve at the pointer.
     */
    void addKey(PointerState pointer) {
        Optional<PlottedCurve> under = trackAt(pointer);
        under.or(this::activeTrack).ifPresent(track -> {
            Point2D position = plot.positionAt(pointer.at());
            boolean snap = pointer.snaps(snapping.getAsBoolean());
            float time = (float) Math.clamp(plot.time().rounded(position.getX(), snap), 0, 1);
            KeyRef key = new KeyRef(track, CurveKeyMath.indexFor(keysOf(track), time));
            document.edit("Add key", draft -> {
                List<Curve.Key> withNewKey = Curve.sorted(Stream.concat(
                                keysOf(track).stream(),
                                Stream.of(CurveKeyMath.smooth(time, plot.value().rounded(position.getY(), snap), 0)))
                        .toList());
                if (under.isPresent()) {
                    track.set(draft, CurveKeyMath.split(keysOf(track), time));
                } else {
                    track.set(draft, withNewKey);
                    track.set(draft, key.index(), CurveKeyMath.eased(withNewKey, key.index()));
                }
            });
            activate(track);
            select(List.of(key));
        });
    }

    /** Deletes the selected keys. A curve always keeps one key. */
    void deleteSelected() {
        Set<KeyRef> toDelete = Set.copyOf(selected);
        selected.clear();
        document.edit(
                toDelete.size() == 1 ? "Delete key" : "Delete keys",
                draft -> toDelete.stream().map(KeyRef::track).distinct().forEach(track -> {
                    List<Curve.Key> keys = keysOf(track);
                    List<Curve.Key> kept = IntStream.range(0, keys.size())
                            .filter(index -> !toDelete.contains(new KeyRef(track, index)))
                            .mapToObj(keys::get)
                            .toList();
                    track.set(draft, kept.isEmpty() ? keys.subList(0, 1) : kept);
                }));
    }

    /** Starts one undo step that changes every selected key. */
    ValueEditSession<Curve.Key> changeSelected(String name) {
        List<KeyRef> keys = List.copyOf(selected);
        return UndoableValueEdit.begin(document, name, (draft, change) -> change(draft, keys, change));
    }

    void easeSelected() {
        Map<KeyRef, Curve.Key> eased = selected.stream()
                .collect(Collectors.toMap(key -> key, key -> CurveKeyMath.eased(keysOf(key.track()), key.index())));
        document.edit(
                "Ease tangents",
                draft -> eased.forEach((key, point) -> key.track().set(draft, key.index(), point)));
    }

    void applyPreset(CurvePreset preset) {
        activeTrack().ifPresent(track -> {
            selected.clear();
            document.edit("Reshape curve", draft -> track.set(draft, preset.inPlaceOf(keysOf(track))));
        });
    }

    /** A new second curve is half as tall as the first, so that both can be seen. */
    void setRandom(boolean random) {
        properties
                .change(random ? "Add second curve" : "Remove second curve")
                .apply(curve -> new Curve(
                        curve.keys(),
                        random
                                ? curve.keys().stream()
                                        .map(key -> CurveKeyMath.sloped(
                                                CurveKeyMath.moved(key, key.time(), key.value() / 2),
                                                key.inSlope() / 2,
                                                key.outSlope() / 2,
                                                key.broken()))
                                        .toList()
                                : null,
                        curve.resolution()));
    }

    private DragGesture move(KeyRef key, PointerState press) {
        activate(key.track());
        if (press.shift() && selected.remove(key)) {
            return DragGesture.NONE;
        } else if (!press.shift() && !selected.contains(key)) {
            selected.clear();
        }
        selected.add(key);
        List<KeyRef> keys = List.copyOf(selected);
        Curve.Key lead = pointOf(key);
        PlotTransform start = plot;
        DoubleSummaryStatistics times =
                selectedPoints().stream().mapToDouble(Curve.Key::time).summaryStatistics();
        return DragGesture.editing(document, keys.size() == 1 ? "Move key" : "Move keys", (draft, pointer) -> {
            Point2D drag = pointer.at().subtract(press.at());
            boolean horizontal = Math.abs(drag.getX()) > Math.abs(drag.getY());
            boolean snap = pointer.snaps(snapping.getAsBoolean());
            double timeShift = Math.clamp(
                    start.time().dragged(lead.time(), pointer.shift() && !horizontal ? 0 : drag.getX(), snap)
                            - lead.time(),
                    Math.min(0, -times.getMin()),
                    Math.max(0, 1 - times.getMax()));
            double valueShift =
                    start.value().dragged(lead.value(), pointer.shift() && horizontal ? 0 : drag.getY(), snap)
                            - lead.value();
            plot = start.including(lead.value() + valueShift);
            change(
                    draft,
                    keys,
                    point -> CurveKeyMath.moved(point, point.time() + timeShift, point.value() + valueShift));
        });
    }

    private DragGesture dragTangent(Handle handle, PointerState press) {
        KeyRef key = handle.key();
        List<Curve.Key> keys = keysOf(key.track());
        PlotTransform start = plot;
        return DragGesture.editing(document, "Move tangent", (draft, pointer) -> {
            Point2D position = start.positionAt(handle.pixel().add(pointer.at().subtract(press.at())));
            if (pointer.snaps(snapping.getAsBoolean())) {
                position = new Point2D(
                        start.time().rounded(position.getX(), true),
                        start.value().rounded(position.getY(), true));
            }
            key.track()
                    .set(
                            draft,
                            key.index(),
                            CurveKeyMath.withHandle(keys, key.index(), handle.side(), position, pointer.alt()));
        });
    }

    private DragGesture boxSelect(PointerState press) {
        trackAt(press).ifPresent(this::activate);
        List<KeyRef> kept = press.shift() ? List.copyOf(selected) : List.of();
        select(kept);
        DragGesture drag = pointer -> {
            Rectangle2D around = press.boxTo(pointer);
            box = around;
            select(Stream.concat(kept.stream(), keys().filter(key -> around.contains(pixelOf(key))))
                    .toList());
        };
        return drag.followedBy(() -> box = null);
    }

    private static void change(ProjectDraft draft, List<KeyRef> keys, UnaryOperator<Curve.Key> change) {
        for (KeyRef key : keys) {
            key.track()
                    .set(
                            draft,
                            key.index(),
                            change.apply(key.track().keysIn(draft.root()).get(key.index())));
        }
    }

    private Optional<PlottedCurve> trackAt(PointerState pointer) {
        return PointerState.nearest(
                tracks().stream(), track -> pointer.distanceTo(plot.line(keysOf(track))), HIT_RADIUS);
    }

    private Optional<PlottedCurve> activeTrack() {
        return tracks().stream()
                .filter(track -> isActive(track.curve()))
                .min(Comparator.comparing(track -> track.second() != onSecond));
    }

    private void activate(PlottedCurve track) {
        onSecond = track.second();
        properties.activate(track.curve());
    }

    private Curve.Key pointOf(KeyRef key) {
        return keysOf(key.track()).get(key.index());
    }
}
