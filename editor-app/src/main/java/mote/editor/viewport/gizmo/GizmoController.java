package mote.editor.viewport.gizmo;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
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
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.viewport.camera.ScreenProjection;
import mote.kernel.schema.Node;
import org.jspecify.annotations.Nullable;

/** The viewport's handles and gestures: what can be dragged, which target the gizmo is on, and what a press hits. */
final class GizmoController {
    /** A press within this many pixels of a handle hits it. */
    private static final double HIT_RADIUS = 7;

    /** How many positions along a path are tested to find the one under the pointer. */
    private static final int PATH_SAMPLES = 500;

    final ObjectProperty<GizmoMode> mode = new SimpleObjectProperty<>(GizmoMode.MOVE);
    final BooleanProperty snap = new SimpleBooleanProperty();
    final BooleanProperty local = new SimpleBooleanProperty();

    private final Document document;
    private final Selection selection;
    private final PlaybackModel playback;
    private PlayheadState previewTime;
    private GizmoProjection gizmoProjection;
    private @Nullable List<GizmoTarget> targets;
    private @Nullable JsonPath chosen;
    private @Nullable JsonPath selectedPoint;
    private String draggedHandle = "";
    private String readout = "";

    GizmoController(
            Document document,
            Selection selection,
            PlaybackModel playback,
            ObservableValue<ScreenProjection> projection) {
        this.playback = playback;
        previewTime = PlayheadState.of(playback);
        this.document = document;
        this.selection = selection;
        gizmoProjection = new GizmoProjection(projection.getValue());
        projection.subscribe(now -> gizmoProjection = new GizmoProjection(now));
        document.projectProperty().subscribe(_ -> targets = null);
        document.assets().subscribe(_ -> targets = null);
        selection.items().subscribe(_ -> {
            targets = null;
            chosen = null;
            selectedPoint = null;
        });
    }

    /** Updates to the preview's current time, and returns whether any target may have moved. */
    boolean syncWithPreview() {
        PlayheadState now = PlayheadState.of(playback);
        boolean moved = !now.offsets().equals(previewTime.offsets())
                || !now.instance().equals(previewTime.instance())
                || !Objects.equals(now.scenario(), previewTime.scenario())
                || !now.events().equals(previewTime.events())
                || (now.seconds() != previewTime.seconds()
                        && targets != null
                        && targets.stream().anyMatch(target -> target.keyframeScale != null));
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
        return mode.get() == GizmoMode.NONE ? List.of() : targets;
    }

    /** The target that the gizmo is on. */
    Optional<GizmoTarget> activeTarget() {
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
    String draggedHandle() {
        return draggedHandle;
    }

    /** The current value of the drag, as text. */
    String readout() {
        return readout;
    }

    List<GizmoHandle> handles() {
        HandleDrags drags = new HandleDrags(document, gizmoProjection, snap::get, text -> readout = text);
        List<GizmoHandle> handles = new ArrayList<>();
        activeTarget()
                .filter(target -> mode.get().appliesTo(target) && gizmoProjection.isInFront(target.transform.origin()))
                .ifPresent(gizmoTarget -> handles.addAll(new TransformHandles(
                                gizmoProjection,
                                drags,
                                movingWith(gizmoTarget),
                                local.get(),
                                document.project().plane() != null)
                        .handles(mode.get())));
        for (GizmoTarget each : targets()) {
            String tint = each.kind.name().toLowerCase(Locale.ROOT);
            for (int i = 0; i < each.sliders.size(); i++) {
                GizmoTarget.Slider slider = each.sliders.get(i);
                String id = each.address + " slider " + i;
                if (gizmoProjection.isInFront(slider.at()) && (id.equals(draggedHandle) || isUsable(each, slider))) {
                    handles.add(new GizmoHandle(
                            id,
                            GizmoHandle.Form.DOT,
                            tint,
                            List.of(gizmoProjection.pixelOf(slider.at())),
                            press -> drags.slide(slider, press)));
                }
            }
            each.arcHandles.stream()
                    .filter(arc -> gizmoProjection.isInFront(arc.at())
                            && (draggedHandle.equals(idOf(arc.degrees())) || isClear(each, arc.at())))
                    .forEach(arc -> handles.add(new GizmoHandle(
                            idOf(arc.degrees()),
                            GizmoHandle.Form.DIAMOND,
                            tint,
                            List.of(gizmoProjection.pixelOf(arc.at())),
                            press -> drags.dragArc(arc, press))));
            each.pointHandles.stream()
                    .filter(pointHandle -> gizmoProjection.isInFront(pointHandle.at()))
                    .forEach(pointHandle -> handles.add(new GizmoHandle(
                            idOf(pointHandle.point()),
                            GizmoHandle.Form.DOT,
                            pointHandle.point().address().equals(selectedPoint) ? "hot" : tint,
                            List.of(gizmoProjection.pixelOf(pointHandle.at())),
                            press -> {
                                pointHandle.time().ifPresent(playback::pauseAtEffectTime);
                                return drags.shift(pointHandle, press);
                            })));
        }
        return handles;
    }

    Optional<GizmoHandle> handleAt(PointerState pointer) {
        return PointerState.nearest(handles().stream(), handle -> handle.distance(pointer), HIT_RADIUS);
    }

    /** Starts the gesture for a press; empty if the press should move the camera. */
    Optional<DragGesture> press(PointerState press) {
        selectedPoint = PointerState.nearest(
                        pointHandles().filter(pointHandle -> gizmoProjection.isInFront(pointHandle.at())),
                        pointHandle -> gizmoProjection.pixelOf(pointHandle.at()).distance(press.at()),
                        HIT_RADIUS)
                .map(pointHandle -> pointHandle.point().address())
                .orElse(null);
        return handleAt(press)
                .map(handle -> {
                    // The keyframe that is being edited must stay the one at the playhead.
                    if (activeTarget()
                            .filter(target -> target.keyframeScale != null)
                            .isPresent()) {
                        playback.pauseAtEffectTime(previewTime.seconds());
                    }
                    draggedHandle = handle.id();
                    return handle.drag().apply(press).followedBy(() -> {
                        draggedHandle = "";
                        readout = "";
                    });
                })
                .or(() -> PointerState.nearest(
                                targets().stream()
                                        .filter(gizmoTarget ->
                                                gizmoProjection.isInFront(gizmoTarget.transform.origin())),
                                each -> gizmoProjection
                                        .pixelOf(each.transform.origin())
                                        .distance(press.at()),
                                HIT_RADIUS)
                        .map(this::choose));
    }

    /** Adds a point to the path under the pointer, if there is one and no handle is in the way. */
    void addPoint(PointerState pointer) {
        record PathPosition(GizmoTarget.EditablePath route, double fraction) {
            Point3D at() {
                return route.at().apply(fraction);
            }
        }
        Stream<PathPosition> positions = targets().stream()
                .flatMap(target -> target.paths.stream())
                .flatMap(route -> IntStream.range(1, PATH_SAMPLES)
                        .mapToObj(i -> new PathPosition(route, (double) i / PATH_SAMPLES)));
        PointerState.nearest(
                        positions.filter(position -> gizmoProjection.isInFront(position.at())),
                        position -> gizmoProjection.pixelOf(position.at()).distance(pointer.at()),
                        HIT_RADIUS)
                .filter(_ -> handleAt(pointer).isEmpty())
                .ifPresent(position -> document.edit(
                        "Add point", draft -> position.route().insert().accept(draft, position.fraction())));
    }

    /**
     * Deletes the point that was last pressed, if its path allows that. Returns whether a point was selected at all.
     */
    boolean deletePoint() {
        Optional<GizmoTarget.PointHandle> selected = pointHandles()
                .filter(pointHandle -> pointHandle.point().address().equals(selectedPoint))
                .findFirst();
        selected.ifPresent(pointHandle -> {
            JsonPath element = pointHandle.element();
            if (element != null) {
                selectedPoint = null;
                document.edit("Delete " + pointHandle.name(), draft -> draft.removeElement(element));
            }
        });
        return selected.isPresent();
    }

    private Stream<GizmoTarget.PointHandle> pointHandles() {
        return targets().stream().flatMap(target -> target.pointHandles.stream());
    }

    private static String idOf(Node property) {
        return property.address().toString();
    }

    /** The targets that move with one: selected emitters move together, and anything else alone. */
    private List<GizmoTarget> movingWith(GizmoTarget first) {
        return Stream.concat(
                        Stream.of(first),
                        targets().stream()
                                .filter(other -> first.kind == GizmoTarget.Kind.EMITTER
                                        && other.kind == first.kind
                                        && mode.get().appliesTo(other)))
                .distinct()
                .toList();
    }

    /** A slider is usable unless it points almost straight at the camera. */
    private boolean isUsable(GizmoTarget target, GizmoTarget.Slider slider) {
        return gizmoProjection.viewAlignment(slider.at(), slider.direction()) < TransformHandles.END_ON
                && isClear(target, slider.at());
    }

    /** A handle must not cover the gizmo's centre. */
    private boolean isClear(GizmoTarget target, Point3D handle) {
        return !gizmoProjection.isInFront(target.transform.origin())
                || gizmoProjection.pixelOf(handle).distance(gizmoProjection.pixelOf(target.transform.origin()))
                        > GizmoHandle.CENTER_RADIUS + 3;
    }
}
