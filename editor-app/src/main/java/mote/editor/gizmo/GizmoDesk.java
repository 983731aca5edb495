package mote.editor.gizmo;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.editor.camera.Projection;
import mote.editor.document.Document;
import mote.editor.document.Selection;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.json.Address;
import org.jspecify.annotations.Nullable;

/** What there is to drag in the viewport, which figure the gizmo stands on, and what a press takes. */
final class GizmoDesk {
    /** Pixels from a handle within which a press takes it. */
    private static final double REACH = 7;

    final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.MOVE);
    final BooleanProperty snap = new SimpleBooleanProperty();
    final BooleanProperty local = new SimpleBooleanProperty();

    private final Document document;
    private final Selection selection;
    private Sight sight;
    private @Nullable List<Figure> figures;
    private @Nullable Address chosen;
    private String held = "";
    private String readout = "";

    GizmoDesk(Document document, Selection selection, ObservableValue<Projection> projection) {
        this.document = document;
        this.selection = selection;
        sight = new Sight(projection.getValue());
        projection.subscribe(now -> sight = new Sight(now));
        document.projectProperty().subscribe(_ -> figures = null);
        document.assets().subscribe(_ -> figures = null);
        selection.picks().subscribe(_ -> {
            figures = null;
            chosen = null;
        });
    }

    Sight sight() {
        return sight;
    }

    List<Figure> figures() {
        if (figures == null) {
            figures = Figures.of(document, selection.picks().getValue());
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
                .ifPresent(figure ->
                        handles.addAll(new Rig(sight, drags, together(figure), local.get()).handles(tool.get())));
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
            figure.spots.stream()
                    .filter(spot -> sight.sees(spot.at()))
                    .forEach(spot -> handles.add(new Handle(
                            spot.point().address().toString(),
                            Handle.Form.DOT,
                            tint,
                            List.of(sight.pixelOf(spot.at())),
                            press -> drags.shift(figure, spot, press))));
        }
        return handles;
    }

    Optional<Handle> handleAt(Pointer pointer) {
        return Pointer.nearest(handles().stream(), handle -> handle.distance(pointer), REACH);
    }

    /** Empty for a press that is the camera's. */
    Optional<Grab> press(Pointer press) {
        return handleAt(press)
                .map(handle -> {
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

    /** A handle must leave the gizmo's centre free, and have some way to slide on the screen. */
    private boolean isUsable(Figure figure, Figure.Slider slider) {
        return sight.steepness(slider.at(), slider.direction()) < Rig.END_ON
                && (!sight.sees(figure.frame.origin())
                        || sight.pixelOf(slider.at()).distance(sight.pixelOf(figure.frame.origin())) > Handle.HUB + 3);
    }
}
