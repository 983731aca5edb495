package mote.editor.gizmo;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point3D;
import mote.editor.camera.Projection;
import mote.editor.document.Document;
import mote.editor.document.Selection;
import mote.editor.playback.Transport;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.json.Address;
import mote.schema.Node;
import org.jspecify.annotations.Nullable;

/** What there is to drag in the viewport, which figure the gizmo stands on, and what a press takes. */
final class GizmoDesk {
    /** Pixels from a handle within which a press takes it. */
    private static final double REACH = 7;

    /** How many places along a path are tried for the one under the pointer. */
    private static final int ROUTE_SAMPLES = 500;

    final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.MOVE);
    final BooleanProperty snap = new SimpleBooleanProperty();
    final BooleanProperty local = new SimpleBooleanProperty();

    private final Document document;
    private final Selection selection;
    private final Transport transport;
    private Moment moment;
    private Sight sight;
    private @Nullable List<Figure> figures;
    private @Nullable Address chosen;
    private @Nullable Address pickedPoint;
    private String held = "";
    private String readout = "";

    GizmoDesk(Document document, Selection selection, Transport transport, ObservableValue<Projection> projection) {
        this.transport = transport;
        moment = Moment.of(transport);
        this.document = document;
        this.selection = selection;
        sight = new Sight(projection.getValue());
        projection.subscribe(now -> sight = new Sight(now));
        document.projectProperty().subscribe(_ -> figures = null);
        document.assets().subscribe(_ -> figures = null);
        selection.picks().subscribe(_ -> {
            figures = null;
            chosen = null;
            pickedPoint = null;
        });
    }

    /** Catches up with the preview, and says whether any figure may have moved. */
    boolean follow() {
        Moment now = Moment.of(transport);
        boolean moved = !now.drifts().equals(moment.drifts())
                || (now.second() != moment.second()
                        && figures != null
                        && figures.stream().anyMatch(figure -> figure.growth != null));
        moment = now;
        if (moved) {
            figures = null;
        }
        return moved;
    }

    Sight sight() {
        return sight;
    }

    List<Figure> figures() {
        if (figures == null) {
            figures = Figures.of(document, selection.picks().getValue(), moment);
        }
        return tool.get() == Tool.NONE ? List.of() : figures;
    }

    /** The figure that the gizmo stands on. */
    Optional<Figure> subject() {
        return figures().stream()
                .filter(figure -> figure.address.equals(chosen))
                .findFirst()
                .or(() -> figures().stream().findFirst());
    }

    /** Stands the gizmo on a figure. */
    Grab choose(Figure figure) {
        chosen = figure.address;
        return Grab.NONE;
    }

    /** The id of the handle that is being dragged, or nothing. */
    String held() {
        return held;
    }

    /** What the drag has come to, in words. */
    String readout() {
        return readout;
    }

    List<Handle> handles() {
        Drags drags = new Drags(document, sight, snap::get, words -> readout = words);
        List<Handle> handles = new ArrayList<>();
        subject()
                .filter(figure -> tool.get().suits(figure) && sight.sees(figure.frame.origin()))
                .ifPresent(figure -> handles.addAll(new Rig(
                                sight,
                                drags,
                                together(figure),
                                local.get(),
                                document.project().plane() != null)
                        .handles(tool.get())));
        for (Figure figure : figures()) {
            String tint = figure.kind.name().toLowerCase(Locale.ROOT);
            for (int i = 0; i < figure.sliders.size(); i++) {
                Figure.Slider slider = figure.sliders.get(i);
                String id = figure.address + " slider " + i;
                if (sight.sees(slider.at()) && (id.equals(held) || isUsable(figure, slider))) {
                    handles.add(new Handle(
                            id,
                            Handle.Form.DOT,
                            tint,
                            List.of(sight.pixelOf(slider.at())),
                            press -> drags.slide(slider, press)));
                }
            }
            figure.dials.stream()
                    .filter(dial ->
                            sight.sees(dial.at()) && (held.equals(idOf(dial.degrees())) || isClear(figure, dial.at())))
                    .forEach(dial -> handles.add(new Handle(
                            idOf(dial.degrees()),
                            Handle.Form.DIAL,
                            tint,
                            List.of(sight.pixelOf(dial.at())),
                            press -> drags.wind(dial, press))));
            figure.spots.stream()
                    .filter(spot -> sight.sees(spot.at()))
                    .forEach(spot -> handles.add(new Handle(
                            idOf(spot.point()),
                            Handle.Form.DOT,
                            spot.point().address().equals(pickedPoint) ? "hot" : tint,
                            List.of(sight.pixelOf(spot.at())),
                            press -> {
                                spot.second().ifPresent(transport::pauseAt);
                                return drags.shift(spot, press);
                            })));
        }
        return handles;
    }

    Optional<Handle> handleAt(Pointer pointer) {
        return Pointer.nearest(handles().stream(), handle -> handle.distance(pointer), REACH);
    }

    /** Empty for a press that is the camera's. */
    Optional<Grab> press(Pointer press) {
        pickedPoint = Pointer.nearest(
                        spots().filter(spot -> sight.sees(spot.at())),
                        spot -> sight.pixelOf(spot.at()).distance(press.at()),
                        REACH)
                .map(spot -> spot.point().address())
                .orElse(null);
        return handleAt(press)
                .map(handle -> {
                    // The key that is being edited must stay the one at the playhead.
                    if (subject().filter(figure -> figure.growth != null).isPresent()) {
                        transport.pauseAt(moment.second());
                    }
                    held = handle.id();
                    return handle.grab().apply(press).followedBy(() -> {
                        held = "";
                        readout = "";
                    });
                })
                .or(() -> Pointer.nearest(
                                figures().stream().filter(figure -> sight.sees(figure.frame.origin())),
                                figure -> sight.pixelOf(figure.frame.origin()).distance(press.at()),
                                REACH)
                        .map(this::choose));
    }

    /** Adds a point to the path under the pointer, if there is one and no handle is in the way. */
    void addPoint(Pointer pointer) {
        record Place(Figure.Route route, double share) {
            Point3D at() {
                return route.at().apply(share);
            }
        }
        Stream<Place> places = figures().stream()
                .flatMap(figure -> figure.routes.stream())
                .flatMap(route ->
                        IntStream.range(1, ROUTE_SAMPLES).mapToObj(i -> new Place(route, (double) i / ROUTE_SAMPLES)));
        Pointer.nearest(
                        places.filter(place -> sight.sees(place.at())),
                        place -> sight.pixelOf(place.at()).distance(pointer.at()),
                        REACH)
                .filter(_ -> handleAt(pointer).isEmpty())
                .ifPresent(place -> document.edit(
                        "Add point", draft -> place.route().insert().accept(draft, place.share())));
    }

    /** Deletes the point that was last pressed, if it can be spared. Says whether there was one, spared or not. */
    boolean deletePoint() {
        Optional<Figure.Spot> picked = spots().filter(
                        spot -> spot.point().address().equals(pickedPoint))
                .findFirst();
        picked.ifPresent(spot -> {
            Address element = spot.element();
            if (element != null) {
                pickedPoint = null;
                document.edit("Delete " + spot.name(), draft -> draft.removeElement(element));
            }
        });
        return picked.isPresent();
    }

    private Stream<Figure.Spot> spots() {
        return figures().stream().flatMap(figure -> figure.spots.stream());
    }

    private static String idOf(Node property) {
        return property.address().toString();
    }

    /** Selected emitters move together, and anything else alone. */
    private List<Figure> together(Figure first) {
        return Stream.concat(
                        Stream.of(first),
                        figures().stream()
                                .filter(other -> first.kind == Figure.Kind.EMITTER
                                        && other.kind == first.kind
                                        && tool.get().suits(other)))
                .distinct()
                .toList();
    }

    /** A slider must have some way to go on the screen. */
    private boolean isUsable(Figure figure, Figure.Slider slider) {
        return sight.steepness(slider.at(), slider.direction()) < Rig.END_ON && isClear(figure, slider.at());
    }

    /** A handle must leave the gizmo's centre free. */
    private boolean isClear(Figure figure, Point3D handle) {
        return !sight.sees(figure.frame.origin())
                || sight.pixelOf(handle).distance(sight.pixelOf(figure.frame.origin())) > Handle.HUB + 3;
    }
}
