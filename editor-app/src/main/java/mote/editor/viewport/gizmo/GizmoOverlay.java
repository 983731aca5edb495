package mote.editor.viewport.gizmo;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.MouseDragHandler;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.RepaintingCanvas;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.viewport.Viewport;
import mote.editor.viewport.gizmo.GizmoPainter.Tag;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** Puts the gizmo over a viewport, and its tools in the viewport's bar and in the menus. */
public final class GizmoOverlay {
    private final Viewport viewport;
    private final Document document;
    private final GizmoController controller;
    private final RepaintingCanvas canvas = new RepaintingCanvas(this::paint, "gizmos");
    private List<Tag> tags = List.of();
    private String hovered = "";
    private Point2D pointer = Point2D.ZERO;

    public GizmoOverlay(EditorContext context, Viewport viewport) {
        this.viewport = viewport;
        controller =
                new GizmoController(context.document(), context.selection(), context.playback(), viewport.projection());
        document = context.document();
        Stream.of(
                        context.playback().status(),
                        context.playback().time(),
                        context.playback().playing())
                .forEach(input -> input.subscribe(_ -> {
                    if (controller.syncWithPreview()) {
                        canvas.repaint();
                    }
                }));
        controller.snap.bindBidirectional(context.settings().flag("gizmo.snap", false));
        controller.local.bindBidirectional(context.settings().flag("gizmo.local", false));

        canvas.prefWidthProperty().bind(viewport.overlay().widthProperty());
        canvas.prefHeightProperty().bind(viewport.overlay().heightProperty());
        viewport.overlay().getChildren().addFirst(canvas);
        addTools(context.commands(), viewport.tools());
        listen();
        Stream.of(
                        viewport.projection(),
                        context.document().projectProperty(),
                        context.document().assets(),
                        context.selection().items(),
                        controller.mode,
                        controller.local)
                .forEach(input -> input.subscribe(_ -> canvas.repaint()));
    }

    private void addTools(CommandRegistry commands, HBox bar) {
        Map<GizmoMode, Ikon> icons = Map.of(
                GizmoMode.MOVE,
                Material2MZ.OPEN_WITH,
                GizmoMode.ROTATE,
                Material2AL.AUTORENEW,
                GizmoMode.SCALE,
                Material2MZ.OPEN_IN_FULL,
                GizmoMode.NONE,
                Material2MZ.VISIBILITY_OFF);
        List<Command> choices = new ArrayList<>();
        for (GizmoMode mode : GizmoMode.values()) {
            BooleanProperty on = new SimpleBooleanProperty();
            controller.mode.subscribe(now -> on.set(now == mode));
            on.subscribe((_, wanted) -> {
                if (wanted) {
                    controller.mode.set(mode);
                } else if (controller.mode.get() == mode) {
                    // One mode is always on. Choosing Hide again brings the gizmo back.
                    Platform.runLater(() -> {
                        controller.mode.set(mode == GizmoMode.NONE ? GizmoMode.MOVE : mode);
                        on.set(controller.mode.get() == mode);
                    });
                }
            });
            choices.add(Command.toggling(mode.label, on).keys(mode.key));
            bar.getChildren().add(choices.getLast().button(Objects.requireNonNull(icons.get(mode))));
        }
        commands.add("View/Gizmo", choices.toArray(Command[]::new));
        commands.add(
                "View/Gizmo",
                Command.toggling("Snap", controller.snap),
                Command.toggling("Local axes", controller.local));
        bar.getChildren()
                .addAll(
                        CanvasPanelControls.snapToggle(controller.snap),
                        CanvasPanelControls.textToggle(
                                "Local",
                                "Move and rotate along the emitter's own axes, not the world's",
                                controller.local));
    }

    private void listen() {
        var _ = new MouseDragHandler(
                canvas,
                press -> press.getButton() == MouseButton.PRIMARY ? press(MouseDragHandler.pointer(press)) : null,
                canvas::repaint);
        canvas.addEventFilter(
                MouseEvent.ANY,
                mouse -> pointer = MouseDragHandler.pointer(mouse).at());
        canvas.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY && click.getClickCount() == 2) {
                controller.addPoint(MouseDragHandler.pointer(click));
            }
        });
        canvas.setOnKeyPressed(key -> {
            if ((key.getCode() == KeyCode.DELETE || key.getCode() == KeyCode.BACK_SPACE) && controller.deletePoint()) {
                key.consume();
            }
        });
        canvas.setOnScroll(wheel -> {
            if (!controller.draggedHandle().isEmpty()) {
                wheel.consume();
            }
        });
        canvas.setOnMouseMoved(move -> {
            String under = controller
                    .handleAt(MouseDragHandler.pointer(move))
                    .map(GizmoHandle::id)
                    .orElse("");
            canvas.setCursor(
                    under.isEmpty()
                                    && tagAt(MouseDragHandler.pointer(move)).isEmpty()
                                    && sideAt(MouseDragHandler.pointer(move)).isEmpty()
                            ? null
                            : Cursor.HAND);
            hover(under);
        });
        canvas.setOnMouseExited(_ -> hover(""));
    }

    private void hover(String handle) {
        if (!handle.equals(hovered)) {
            hovered = handle;
            canvas.repaint();
        }
    }

    private @Nullable DragGesture press(PointerState press) {
        Optional<Vec3> side = sideAt(press);
        if (side.isPresent()) {
            viewport.lookFrom(side.get());
            return DragGesture.NONE;
        }
        return tagAt(press)
                .map(tag -> controller.choose(tag.target()))
                .or(() -> controller.press(press))
                .orElse(null);
    }

    private Optional<Tag> tagAt(PointerState at) {
        return tags.stream().filter(tag -> tag.box().contains(at.at())).findFirst();
    }

    private void paint(CanvasPen pen) {
        tags = new GizmoPainter(pen, controller, canvas.getWidth(), canvas.getHeight()).paint(hovered, pointer);
        orientationWidget().ifPresent(orientationWidget -> orientationWidget.paint(pen));
    }

    private Optional<Vec3> sideAt(PointerState pointer) {
        return orientationWidget().flatMap(orientationWidget -> orientationWidget.directionAt(pointer));
    }

    /** A 2D project has no orientation widget. */
    private Optional<OrientationWidget> orientationWidget() {
        return document.project().plane() == null
                ? Optional.of(new OrientationWidget(viewport.projection().getValue()))
                : Optional.empty();
    }
}
