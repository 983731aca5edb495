package mote.editor.viewport.gizmo;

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
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.playback.PlaybackControls;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.viewport.camera.ScreenProjection;
import mote.kernel.schema.Node;
import org.jspecify.annotations.Nullable;

/** The viewport's handles and gestures: what can be dragged, which target the gizmo is on, and what a press hits. */
final class GizmoController {
    /** A press within this many pixels of a handle hits it. */
    private static final double REACH = 7;

    /** How many positions along a path are tested to find the one under the pointer. */
    private static final int ROUTE_SAMPLES = 500;

    final ObjectProperty<GizmoMode> tool = new SimpleObjectProperty<>(GizmoMode.MOVE);
    final BooleanProperty snap = new SimpleBooleanProperty();
    final BooleanProperty local = new SimpleBooleanProperty();

    private final Document document;
    private final Selection selection;
    private final PlaybackControls transport;
    private PreviewTime previewTime;
    private GizmoProjection gizmoProjection;
    private @Nullable List<GizmoTarget> targets;
    private @Nullable JsonPath chosen;
    private @Nullable JsonPath pickedPoint;
    private String held = "";
    private String readout = "";

    GizmoController(
            Document document,
            Selection selection,
            PlaybackControls transport,
            ObservableValue<ScreenProjection> projection) {
        this.transport = transport;
        previewTime = PreviewTime.of(transport);
        this.document = document;
        this.selection = selection;
        gizmoProjection = new GizmoProjection(projection.getValue());
        projection.subscribe(now -> gizmoProjection = new GizmoProjection(now));
        document.projectProperty().subscribe(_ -> targets = null);
        document.assets().subscribe(_ -> targets = null);
        selection.items().subscribe(_ -> {
            targets = null;
            chosen = null;
            pickedPoint = null;
        });
    }

    /** Updates to the preview's current time, and returns whether any target may have moved. */
    boolean follow() {
        PreviewTime now = PreviewTime.of(transport);
        boolean moved = !now.offsets().equals(previewTime.offsets())
                || (now.second() != previewTime.second()
                        && targets != null
                        && targets.stream().anyMatch(target -> target.growth != null));
        previewTime = now;
        if (moved) {
            targets = null;
        }
        return moved;
    }

    GizmoProjection projection() {
        return gizmoProjection;
    }

    List<GizmoTarget> targets() {
        if (targets == null) {
            targets = GizmoTargetFinder.of(document, selection.items().getValue(), previewTime);
        }
        return tool.get() == GizmoMode.NONE ? List.of() : targets;
    }

    /** The target that the gizmo is on. */
    Optional<GizmoTarget> subject() {
        return targets().stream()
                .filter(target -> target.address.equals(chosen))
                .findFirst()
                .or(() -> targets().stream().findFirst());
    }

    /** Puts the gizmo on a target. */
    DragGesture choose(GizmoTarget target) {
        chosen = target.address;
        return DragGesture.NONE;
    }

    /** The id of the handle that is being dragged; empty if there is none. */
    String held() {
        return held;
    }

    /** The current value of the drag, as text. */
    String readout() {
        return readout;
    }

    List<GizmoHandle> handles() {
        HandleDrags drags = new HandleDrags(document, gizmoProjection, snap::get, words -> readout = words);
        List<GizmoHandle> handles = new ArrayList<>();
        subject()
                .filter(target -> tool.get().suits(target) && gizmoProjection.sees(target.frame.origin()))
                .ifPresent(gizmoTarget -> handles.addAll(new TransformHandles(
                                gizmoProjection,
                                drags,
                                together(gizmoTarget),
                                local.get(),
                                document.project().plane() != null)
                        .handles(tool.get())));
        for (GizmoTarget each : targets()) {
            String tint = each.kind.name().toLowerCase(Locale.ROOT);
            for (int i = 0; i < each.sliders.size(); i++) {
                GizmoTarget.Slider slider = each.sliders.get(i);
                String id = each.address + " slider " + i;
                if (gizmoProjection.sees(slider.at()) && (id.equals(held) || isUsable(each, slider))) {
                    handles.add(new GizmoHandle(
                            id,
                            GizmoHandle.Form.DOT,
                            tint,
                            List.of(gizmoProjection.pixelOf(slider.at())),
                            press -> drags.slide(slider, press)));
                }
            }
            each.dials.stream()
                    .filter(arc -> gizmoProjection.sees(arc.at())
                            && (held.equals(idOf(arc.degrees())) || isClear(each, arc.at())))
                    .forEach(arc -> handles.add(new GizmoHandle(
                            idOf(arc.degrees()),
                            GizmoHandle.Form.DIAL,
                            tint,
                            List.of(gizmoProjection.pixelOf(arc.at())),
                            press -> drags.wind(arc, press))));
            each.spots.stream()
                    .filter(pointHandle -> gizmoProjection.sees(pointHandle.at()))
                    .forEach(pointHandle -> handles.add(new GizmoHandle(
                            idOf(pointHandle.point()),
                            GizmoHandle.Form.DOT,
                            pointHandle.point().address().equals(pickedPoint) ? "hot" : tint,
                            List.of(gizmoProjection.pixelOf(pointHandle.at())),
                            press -> {
                                pointHandle.second().ifPresent(transport::pauseAt);
                                return drags.shift(pointHandle, press);
                            })));
        }
        return handles;
    }

    Optional<GizmoHandle> handleAt(PointerState pointer) {
        return PointerState.nearest(handles().stream(), handle -> handle.distance(pointer), REACH);
    }

    /** Starts the gesture for a press; empty if the press should move the camera. */
    Optional<DragGesture> press(PointerState press) {
        pickedPoint = PointerState.nearest(
                        spots().filter(pointHandle -> gizmoProjection.sees(pointHandle.at())),
                        pointHandle -> gizmoProjection.pixelOf(pointHandle.at()).distance(press.at()),
                        REACH)
                .map(pointHandle -> pointHandle.point().address())
                .orElse(null);
        return handleAt(press)
                .map(handle -> {
                    // The keyframe that is being edited must stay the one at the playhead.
                    if (subject().filter(target -> target.growth != null).isPresent()) {
                        transport.pauseAt(previewTime.second());
                    }
                    held = handle.id();
                    return handle.drag().apply(press).followedBy(() -> {
                        held = "";
                        readout = "";
                    });
                })
                .or(() -> PointerState.nearest(
                                targets().stream()
                                        .filter(gizmoTarget -> gizmoProjection.sees(gizmoTarget.frame.origin())),
                                each -> gizmoProjection
                                        .pixelOf(each.frame.origin())
                                        .distance(press.at()),
                                REACH)
                        .map(this::choose));
    }

    /** Adds a point to the path under the pointer, if there is one and no handle is in the way. */
    void addPoint(PointerState pointer) {
        record Place(GizmoTarget.Route route, double share) {
            Point3D at() {
                return route.at().apply(share);
            }
        }
        Stream<Place> places = targets().stream()
                .flatMap(target -> target.routes.stream())
                .flatMap(route ->
                        IntStream.range(1, ROUTE_SAMPLES).mapToObj(i -> new Place(route, (double) i / ROUTE_SAMPLES)));
        PointerState.nearest(
                        places.filter(position -> gizmoProjection.sees(position.at())),
                        position -> gizmoProjection.pixelOf(position.at()).distance(pointer.at()),
                        REACH)
                .filter(_ -> handleAt(pointer).isEmpty())
                .ifPresent(position -> document.edit(
                        "Add point", draft -> position.route().insert().accept(draft, position.share())));
    }

    /**
     * Deletes the point that was last pressed, if its path allows that. Returns whether a point was selected at all.
     */
    boolean deletePoint() {
        Optional<GizmoTarget.Spot> picked = spots().filter(
                        pointHandle -> pointHandle.point().address().equals(pickedPoint))
                .findFirst();
        picked.ifPresent(pointHandle -> {
            JsonPath element = pointHandle.element();
            if (element != null) {
                pickedPoint = null;
                document.edit("Delete " + pointHandle.name(), draft -> draft.removeElement(element));
            }
        });
        return picked.isPresent();
    }

    private Stream<GizmoTarget.Spot> spots() {
        return targets().stream().flatMap(target -> target.spots.stream());
    }

    private static String idOf(Node property) {
        return property.address().toString();
    }

    /** The targets that move with one: selected emitters move together, and anything else alone. */
    private List<GizmoTarget> together(GizmoTarget first) {
        return Stream.concat(
                        Stream.of(first),
                        targets().stream()
                                .filter(other -> first.kind == GizmoTarget.Kind.EMITTER
                                        && other.kind == first.kind
                                        && tool.get().suits(other)))
                .distinct()
                .toList();
    }

    /** A slider is usable unless it points almost straight at the camera. */
    private boolean isUsable(GizmoTarget target, GizmoTarget.Slider slider) {
        return gizmoProjection.steepness(slider.at(), slider.direction()) < TransformHandles.END_ON
                && isClear(target, slider.at());
    }

    /** A handle must not cover the gizmo's centre. */
    private boolean isClear(GizmoTarget target, Point3D handle) {
        return !gizmoProjection.sees(target.frame.origin())
                || gizmoProjection.pixelOf(handle).distance(gizmoProjection.pixelOf(target.frame.origin()))
                        > GizmoHandle.CENTER_RADIUS + 3;
    }
}
