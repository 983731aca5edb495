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
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.NamedProperty;
import mote.editor.ui.canvas.PlotAxis;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.SelectedProperties;
import mote.editor.ui.control.UndoableChange;
import mote.editor.ui.control.ValueChange;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Curve.Point;
import org.jspecify.annotations.Nullable;

/** The curve editor's state and gestures: the plotted curves, the selected keys, and what the mouse does to them. */
final class CurveController {
    /** A click within this many pixels of a key, a handle or a line hits it. */
    private static final double REACH = 10;

    private final Document document;
    private final SelectedProperties<Curve> channels;
    private final BooleanSupplier snapping;
    private final Set<JsonPath> hidden = new HashSet<>();
    private final Set<KeyRef> picked = new LinkedHashSet<>();
    private PlotTransform plot = new PlotTransform(new PlotAxis(0, 1, 0, 400), new PlotAxis(0, 1, 200, 0));
    private boolean onSecond;
    private @Nullable Rectangle2D box;

    /** The end of a selected key's tangent. */
    record Handle(KeyRef key, Side side, Point2D pixel) {}

    CurveController(Document document, SelectedProperties<Curve> channels, BooleanSupplier snapping) {
        this.document = document;
        this.channels = channels;
        this.snapping = snapping;
        channels.subscribe(() -> {
            channels.active().map(NamedProperty::address).ifPresent(hidden::remove);
            picked.retainAll(keys().toList());
        });
    }

    PlotTransform plot() {
        return plot;
    }

    void look(PlotTransform next) {
        plot = next;
    }

    void frameAll() {
        plot = plot.framing(tracks().stream().map(this::keysOf));
    }

    /** Frames the selected keys, or everything if they span no time. */
    void frame() {
        frameAll();
        DoubleSummaryStatistics times =
                pickedPoints().stream().mapToDouble(Point::time).summaryStatistics();
        DoubleSummaryStatistics values =
                pickedPoints().stream().mapToDouble(Point::value).summaryStatistics();
        if (times.getMax() > times.getMin()) {
            plot = new PlotTransform(
                    plot.time().showing(times.getMin(), times.getMax()),
                    values.getMax() > values.getMin()
                            ? plot.value().showing(values.getMin(), values.getMax())
                            : plot.value());
        }
    }

    boolean isHidden(JsonPath curve) {
        return hidden.contains(curve);
    }

    void hide(JsonPath curve, boolean hide) {
        var _ = hide ? hidden.add(curve) : hidden.remove(curve);
        picked.retainAll(keys().toList());
    }

    /** The visible curves, the active one first. */
    List<PlottedCurve> tracks() {
        return channels.all().stream()
                .map(NamedProperty::address)
                .filter(curve -> !hidden.contains(curve))
                .sorted(Comparator.comparing(curve -> !isActive(curve)))
                .flatMap(curve -> channels.valueAt(curve).map(Curve::otherKeys).isPresent()
                        ? Stream.of(new PlottedCurve(curve, false), new PlottedCurve(curve, true))
                        : Stream.of(new PlottedCurve(curve, false)))
                .toList();
    }

    boolean isActive(JsonPath curve) {
        return channels.active()
                .filter(channel -> channel.address().equals(curve))
                .isPresent();
    }

    List<Point> keysOf(PlottedCurve track) {
        return track.keysIn(document.root());
    }

    Stream<KeyRef> keys() {
        return tracks().stream()
                .flatMap(track -> IntStream.range(0, keysOf(track).size()).mapToObj(index -> new KeyRef(track, index)));
    }

    Point2D pixelOf(KeyRef key) {
        return plot.pixelOf(CurveKeyMath.placeOf(pointOf(key)));
    }

    Set<KeyRef> picked() {
        return Collections.unmodifiableSet(picked);
    }

    List<Point> pickedPoints() {
        return picked.stream().map(this::pointOf).toList();
    }

    void pick(Collection<KeyRef> keys) {
        picked.clear();
        picked.addAll(keys);
    }

    List<Handle> handles() {
        return picked.stream()
                .flatMap(key -> Arrays.stream(Side.values())
                        .flatMap(side -> CurveKeyMath.handle(keysOf(key.track()), key.index(), side).stream()
                                .map(place -> new Handle(key, side, plot.pixelOf(place)))))
                .toList();
    }

    /** The selection rectangle that is being dragged. */
    Optional<Rectangle2D> box() {
        return Optional.ofNullable(box);
    }

    Optional<KeyRef> keyAt(PointerState pointer) {
        return PointerState.nearest(keys(), key -> pixelOf(key).distance(pointer.at()), REACH);
    }

    DragGesture press(PointerState press) {
        Optional<KeyRef> key = keyAt(press);
        double reach = key.map(near -> pixelOf(near).distance(press.at()) - 1).orElse(REACH);
        return PointerState.nearest(handles().stream(), handle -> handle.pixel().distance(press.at()), reach)
                .map(handle -> turn(handle, press))
                .or(() -> key.map(near -> move(near, press)))
                .orElseGet(() -> surround(press));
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
            Point2D place = plot.placeAt(pointer.at());
            boolean snap = pointer.snaps(snapping.getAsBoolean());
            float time = (float) Math.clamp(plot.time().rounded(place.getX(), snap), 0, 1);
            KeyRef key = new KeyRef(track, CurveKeyMath.indexFor(keysOf(track), time));
            document.edit("Add key", draft -> {
                List<Point> bent = Curve.inOrder(Stream.concat(
                                keysOf(track).stream(),
                                Stream.of(CurveKeyMath.smooth(time, plot.value().rounded(place.getY(), snap), 0)))
                        .toList());
                if (under.isPresent()) {
                    track.set(draft, CurveKeyMath.split(keysOf(track), time));
                } else {
                    track.set(draft, bent);
                    track.set(draft, key.index(), CurveKeyMath.eased(bent, key.index()));
                }
            });
            activate(track);
            pick(List.of(key));
        });
    }

    /** Deletes the selected keys. A curve always keeps one key. */
    void deletePicked() {
        Set<KeyRef> doomed = Set.copyOf(picked);
        picked.clear();
        document.edit(
                doomed.size() == 1 ? "Delete key" : "Delete keys",
                draft -> doomed.stream().map(KeyRef::track).distinct().forEach(track -> {
                    List<Point> keys = keysOf(track);
                    List<Point> kept = IntStream.range(0, keys.size())
                            .filter(index -> !doomed.contains(new KeyRef(track, index)))
                            .mapToObj(keys::get)
                            .toList();
                    track.set(draft, kept.isEmpty() ? keys.subList(0, 1) : kept);
                }));
    }

    /** Starts one undo step that changes every selected key. */
    ValueChange<Point> changePicked(String name) {
        List<KeyRef> keys = List.copyOf(picked);
        return UndoableChange.begin(document, name, (draft, change) -> change(draft, keys, change));
    }

    void easePicked() {
        Map<KeyRef, Point> eased = picked.stream()
                .collect(Collectors.toMap(key -> key, key -> CurveKeyMath.eased(keysOf(key.track()), key.index())));
        document.edit(
                "Ease tangents",
                draft -> eased.forEach((key, point) -> key.track().set(draft, key.index(), point)));
    }

    void reshape(CurvePreset preset) {
        activeTrack().ifPresent(track -> {
            picked.clear();
            document.edit("Reshape curve", draft -> track.set(draft, preset.inPlaceOf(keysOf(track))));
        });
    }

    /** A new second curve is half as tall as the first, so that both can be seen. */
    void setRandom(boolean random) {
        channels.change(random ? "Add second curve" : "Remove second curve")
                .make(curve -> new Curve(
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
        if (press.shift() && picked.remove(key)) {
            return DragGesture.NONE;
        } else if (!press.shift() && !picked.contains(key)) {
            picked.clear();
        }
        picked.add(key);
        List<KeyRef> keys = List.copyOf(picked);
        Point lead = pointOf(key);
        PlotTransform start = plot;
        DoubleSummaryStatistics times =
                pickedPoints().stream().mapToDouble(Point::time).summaryStatistics();
        return DragGesture.editing(document, keys.size() == 1 ? "Move key" : "Move keys", (draft, pointer) -> {
            Point2D drag = pointer.at().subtract(press.at());
            boolean level = Math.abs(drag.getX()) > Math.abs(drag.getY());
            boolean snap = pointer.snaps(snapping.getAsBoolean());
            double later = Math.clamp(
                    start.time().dragged(lead.time(), pointer.shift() && !level ? 0 : drag.getX(), snap) - lead.time(),
                    Math.min(0, -times.getMin()),
                    Math.max(0, 1 - times.getMax()));
            double higher = start.value().dragged(lead.value(), pointer.shift() && level ? 0 : drag.getY(), snap)
                    - lead.value();
            plot = start.reaching(lead.value() + higher);
            change(draft, keys, point -> CurveKeyMath.moved(point, point.time() + later, point.value() + higher));
        });
    }

    private DragGesture turn(Handle handle, PointerState press) {
        KeyRef key = handle.key();
        List<Point> keys = keysOf(key.track());
        PlotTransform start = plot;
        return DragGesture.editing(document, "Move tangent", (draft, pointer) -> {
            Point2D place = start.placeAt(handle.pixel().add(pointer.at().subtract(press.at())));
            if (pointer.snaps(snapping.getAsBoolean())) {
                place = new Point2D(
                        start.time().rounded(place.getX(), true), start.value().rounded(place.getY(), true));
            }
            key.track()
                    .set(
                            draft,
                            key.index(),
                            CurveKeyMath.withHandle(keys, key.index(), handle.side(), place, pointer.alt()));
        });
    }

    private DragGesture surround(PointerState press) {
        trackAt(press).ifPresent(this::activate);
        List<KeyRef> kept = press.shift() ? List.copyOf(picked) : List.of();
        pick(kept);
        DragGesture drag = pointer -> {
            Rectangle2D around = press.boxTo(pointer);
            box = around;
            pick(Stream.concat(kept.stream(), keys().filter(key -> around.contains(pixelOf(key))))
                    .toList());
        };
        return drag.followedBy(() -> box = null);
    }

    private static void change(ProjectDraft draft, List<KeyRef> keys, UnaryOperator<Point> change) {
        for (KeyRef key : keys) {
            key.track()
                    .set(
                            draft,
                            key.index(),
                            change.apply(key.track().keysIn(draft.root()).get(key.index())));
        }
    }

    private Optional<PlottedCurve> trackAt(PointerState pointer) {
        return PointerState.nearest(tracks().stream(), track -> pointer.distanceTo(plot.line(keysOf(track))), REACH);
    }

    private Optional<PlottedCurve> activeTrack() {
        return tracks().stream()
                .filter(track -> isActive(track.curve()))
                .min(Comparator.comparing(track -> track.second() != onSecond));
    }

    private void activate(PlottedCurve track) {
        onSecond = track.second();
        channels.activate(track.curve());
    }

    private Point pointOf(KeyRef key) {
        return keysOf(key.track()).get(key.index());
    }
}
