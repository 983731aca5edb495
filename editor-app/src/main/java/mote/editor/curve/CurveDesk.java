package mote.editor.curve;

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
import mote.curve.Curve;
import mote.curve.Curve.Point;
import mote.editor.control.Change;
import mote.editor.control.UndoableChange;
import mote.editor.curve.Keys.Side;
import mote.editor.curve.Track.Knot;
import mote.editor.document.Document;
import mote.editor.edit.Draft;
import mote.editor.sketch.Axis;
import mote.editor.sketch.Channel;
import mote.editor.sketch.Channels;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.json.Address;
import org.jspecify.annotations.Nullable;

/** What is on the plot, which keys are picked, and what the mouse does to them. */
final class CurveDesk {
    /** Pixels from a key, a handle or a line within which a click picks it. */
    private static final double REACH = 10;

    private final Document document;
    private final Channels<Curve> channels;
    private final BooleanSupplier snapping;
    private final Set<Address> hidden = new HashSet<>();
    private final Set<Knot> picked = new LinkedHashSet<>();
    private Plot plot = new Plot(new Axis(0, 1, 0, 400), new Axis(0, 1, 200, 0));
    private boolean onSecond;
    private @Nullable Rectangle2D box;

    /** The end of a picked key's tangent. */
    record Handle(Knot key, Side side, Point2D pixel) {}

    CurveDesk(Document document, Channels<Curve> channels, BooleanSupplier snapping) {
        this.document = document;
        this.channels = channels;
        this.snapping = snapping;
        channels.subscribe(() -> {
            channels.active().map(Channel::address).ifPresent(hidden::remove);
            picked.retainAll(keys().toList());
        });
    }

    Plot plot() {
        return plot;
    }

    void look(Plot next) {
        plot = next;
    }

    void frameAll() {
        plot = plot.framing(tracks().stream().map(this::keysOf));
    }

    /** Fills the plot with the picked keys, or with everything unless they span some time. */
    void frame() {
        frameAll();
        DoubleSummaryStatistics times =
                pickedPoints().stream().mapToDouble(Point::time).summaryStatistics();
        DoubleSummaryStatistics values =
                pickedPoints().stream().mapToDouble(Point::value).summaryStatistics();
        if (times.getMax() > times.getMin()) {
            plot = new Plot(
                    plot.time().showing(times.getMin(), times.getMax()),
                    values.getMax() > values.getMin()
                            ? plot.value().showing(values.getMin(), values.getMax())
                            : plot.value());
        }
    }

    boolean isHidden(Address curve) {
        return hidden.contains(curve);
    }

    void hide(Address curve, boolean hide) {
        var _ = hide ? hidden.add(curve) : hidden.remove(curve);
        picked.retainAll(keys().toList());
    }

    /** Those on show, the active curve's first. */
    List<Track> tracks() {
        return channels.all().stream()
                .map(Channel::address)
                .filter(curve -> !hidden.contains(curve))
                .sorted(Comparator.comparing(curve -> !isActive(curve)))
                .flatMap(curve -> channels.valueAt(curve).map(Curve::otherKeys).isPresent()
                        ? Stream.of(new Track(curve, false), new Track(curve, true))
                        : Stream.of(new Track(curve, false)))
                .toList();
    }

    boolean isActive(Address curve) {
        return channels.active()
                .filter(channel -> channel.address().equals(curve))
                .isPresent();
    }

    List<Point> keysOf(Track track) {
        return track.keysIn(document.root());
    }

    Stream<Knot> keys() {
        return tracks().stream()
                .flatMap(track -> IntStream.range(0, keysOf(track).size()).mapToObj(index -> new Knot(track, index)));
    }

    Point2D pixelOf(Knot key) {
        return plot.pixelOf(Keys.placeOf(pointOf(key)));
    }

    Set<Knot> picked() {
        return Collections.unmodifiableSet(picked);
    }

    List<Point> pickedPoints() {
        return picked.stream().map(this::pointOf).toList();
    }

    void pick(Collection<Knot> keys) {
        picked.clear();
        picked.addAll(keys);
    }

    List<Handle> handles() {
        return picked.stream()
                .flatMap(key -> Arrays.stream(Side.values())
                        .flatMap(side -> Keys.handle(keysOf(key.track()), key.index(), side).stream()
                                .map(place -> new Handle(key, side, plot.pixelOf(place)))))
                .toList();
    }

    /** The box that is being dragged around keys. */
    Optional<Rectangle2D> box() {
        return Optional.ofNullable(box);
    }

    Optional<Knot> keyAt(Pointer pointer) {
        return Pointer.nearest(keys(), key -> pixelOf(key).distance(pointer.at()), REACH);
    }

    Grab press(Pointer press) {
        Optional<Knot> key = keyAt(press);
        double reach = key.map(near -> pixelOf(near).distance(press.at()) - 1).orElse(REACH);
        return Pointer.nearest(handles().stream(), handle -> handle.pixel().distance(press.at()), reach)
                .map(handle -> turn(handle, press))
                .or(() -> key.map(near -> move(near, press)))
                .orElseGet(() -> surround(press));
    }

    Grab pan(Pointer press) {
        Plot start = plot;
        return pointer -> plot = start.panned(pointer.at().subtract(press.at()));
    }

    /** On the line under the pointer, whose shape stays as it is; failing that, on the active one, which bends. */
    void addKey(Pointer pointer) {
        Optional<Track> under = trackAt(pointer);
        under.or(this::activeTrack).ifPresent(track -> {
            Point2D place = plot.placeAt(pointer.at());
            boolean snap = pointer.snaps(snapping.getAsBoolean());
            float time = (float) Math.clamp(plot.time().rounded(place.getX(), snap), 0, 1);
            Knot key = new Knot(track, Keys.indexFor(keysOf(track), time));
            document.edit("Add key", draft -> {
                List<Point> bent = Curve.inOrder(Stream.concat(
                                keysOf(track).stream(),
                                Stream.of(Keys.smooth(time, plot.value().rounded(place.getY(), snap), 0)))
                        .toList());
                if (under.isPresent()) {
                    track.set(draft, Keys.split(keysOf(track), time));
                } else {
                    track.set(draft, bent);
                    track.set(draft, key.index(), Keys.eased(bent, key.index()));
                }
            });
            activate(track);
            pick(List.of(key));
        });
    }

    /** A track always keeps one key. */
    void deletePicked() {
        Set<Knot> doomed = Set.copyOf(picked);
        picked.clear();
        document.edit(
                doomed.size() == 1 ? "Delete key" : "Delete keys",
                draft -> doomed.stream().map(Knot::track).distinct().forEach(track -> {
                    List<Point> keys = keysOf(track);
                    List<Point> kept = IntStream.range(0, keys.size())
                            .filter(index -> !doomed.contains(new Knot(track, index)))
                            .mapToObj(keys::get)
                            .toList();
                    track.set(draft, kept.isEmpty() ? keys.subList(0, 1) : kept);
                }));
    }

    /** Starts one undo step that changes every picked key. */
    Change<Point> changePicked(String name) {
        List<Knot> keys = List.copyOf(picked);
        return UndoableChange.begin(document, name, (draft, change) -> change(draft, keys, change));
    }

    void easePicked() {
        Map<Knot, Point> eased = picked.stream()
                .collect(Collectors.toMap(key -> key, key -> Keys.eased(keysOf(key.track()), key.index())));
        document.edit(
                "Ease tangents",
                draft -> eased.forEach((key, point) -> key.track().set(draft, key.index(), point)));
    }

    void reshape(Shape shape) {
        activeTrack().ifPresent(track -> {
            picked.clear();
            document.edit("Reshape curve", draft -> track.set(draft, shape.inPlaceOf(keysOf(track))));
        });
    }

    /** A new second curve is half as tall as the first, so that both can be seen. */
    void setRandom(boolean random) {
        channels.change(random ? "Add second curve" : "Remove second curve")
                .make(curve -> new Curve(
                        curve.keys(),
                        random
                                ? curve.keys().stream()
                                        .map(key -> Keys.sloped(
                                                Keys.moved(key, key.time(), key.value() / 2),
                                                key.inSlope() / 2,
                                                key.outSlope() / 2,
                                                key.broken()))
                                        .toList()
                                : null,
                        curve.resolution()));
    }

    private Grab move(Knot key, Pointer press) {
        activate(key.track());
        if (press.shift() && picked.remove(key)) {
            return Grab.NONE;
        } else if (!press.shift() && !picked.contains(key)) {
            picked.clear();
        }
        picked.add(key);
        List<Knot> keys = List.copyOf(picked);
        Point lead = pointOf(key);
        Plot start = plot;
        DoubleSummaryStatistics times =
                pickedPoints().stream().mapToDouble(Point::time).summaryStatistics();
        return Grab.editing(document, keys.size() == 1 ? "Move key" : "Move keys", (draft, pointer) -> {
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
            change(draft, keys, point -> Keys.moved(point, point.time() + later, point.value() + higher));
        });
    }

    private Grab turn(Handle handle, Pointer press) {
        Knot key = handle.key();
        List<Point> keys = keysOf(key.track());
        Plot start = plot;
        return Grab.editing(document, "Move tangent", (draft, pointer) -> {
            Point2D place = start.placeAt(handle.pixel().add(pointer.at().subtract(press.at())));
            if (pointer.snaps(snapping.getAsBoolean())) {
                place = new Point2D(
                        start.time().rounded(place.getX(), true), start.value().rounded(place.getY(), true));
            }
            key.track()
                    .set(draft, key.index(), Keys.withHandle(keys, key.index(), handle.side(), place, pointer.alt()));
        });
    }

    private Grab surround(Pointer press) {
        trackAt(press).ifPresent(this::activate);
        List<Knot> kept = press.shift() ? List.copyOf(picked) : List.of();
        pick(kept);
        Grab drag = pointer -> {
            Rectangle2D around = press.boxTo(pointer);
            box = around;
            pick(Stream.concat(kept.stream(), keys().filter(key -> around.contains(pixelOf(key))))
                    .toList());
        };
        return drag.followedBy(() -> box = null);
    }

    private static void change(Draft draft, List<Knot> keys, UnaryOperator<Point> change) {
        for (Knot key : keys) {
            key.track()
                    .set(
                            draft,
                            key.index(),
                            change.apply(key.track().keysIn(draft.root()).get(key.index())));
        }
    }

    private Optional<Track> trackAt(Pointer pointer) {
        return Pointer.nearest(tracks().stream(), track -> pointer.distanceTo(plot.line(keysOf(track))), REACH);
    }

    private Optional<Track> activeTrack() {
        return tracks().stream()
                .filter(track -> isActive(track.curve()))
                .min(Comparator.comparing(track -> track.second() != onSecond));
    }

    private void activate(Track track) {
        onSecond = track.second();
        channels.activate(track.curve());
    }

    private Point pointOf(Knot key) {
        return keysOf(key.track()).get(key.index());
    }
}
