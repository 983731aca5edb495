package mote.editor.gizmo;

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
import mote.editor.command.Command;
import mote.editor.command.Commands;
import mote.editor.document.Document;
import mote.editor.gizmo.GizmoPicture.Tag;
import mote.editor.sketch.Easel;
import mote.editor.sketch.Fittings;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Hand;
import mote.editor.sketch.Pen;
import mote.editor.sketch.Pointer;
import mote.editor.studio.Studio;
import mote.editor.viewport.Viewport;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** Puts the gizmo over a viewport, and its tools in the viewport's bar and in the menus. */
public final class Gizmos {
    private final Viewport viewport;
    private final Document document;
    private final GizmoDesk desk;
    private final Easel easel = new Easel(this::paint, "gizmos");
    private List<Tag> tags = List.of();
    private String hovered = "";
    private Point2D pointer = Point2D.ZERO;

    public Gizmos(Studio studio, Viewport viewport) {
        this.viewport = viewport;
        desk = new GizmoDesk(studio.document(), studio.selection(), studio.transport(), viewport.projection());
        document = studio.document();
        Stream.of(
                        studio.transport().status(),
                        studio.transport().time(),
                        studio.transport().playing())
                .forEach(input -> input.subscribe(_ -> {
                    if (desk.follow()) {
                        easel.repaint();
                    }
                }));
        desk.snap.bindBidirectional(studio.settings().flag("gizmo.snap", false));
        desk.local.bindBidirectional(studio.settings().flag("gizmo.local", false));

        easel.prefWidthProperty().bind(viewport.overlay().widthProperty());
        easel.prefHeightProperty().bind(viewport.overlay().heightProperty());
        viewport.overlay().getChildren().addFirst(easel);
        addTools(studio.commands(), viewport.tools());
        listen();
        Stream.of(
                        viewport.projection(),
                        studio.document().projectProperty(),
                        studio.document().assets(),
                        studio.selection().picks(),
                        desk.tool,
                        desk.local)
                .forEach(input -> input.subscribe(_ -> easel.repaint()));
    }

    private void addTools(Commands commands, HBox bar) {
        Map<Tool, Ikon> icons = Map.of(
                Tool.MOVE,
                Material2MZ.OPEN_WITH,
                Tool.ROTATE,
                Material2AL.AUTORENEW,
                Tool.SCALE,
                Material2MZ.OPEN_IN_FULL,
                Tool.NONE,
                Material2MZ.VISIBILITY_OFF);
        List<Command> choices = new ArrayList<>();
        for (Tool tool : Tool.values()) {
            BooleanProperty on = new SimpleBooleanProperty();
            desk.tool.subscribe(now -> on.set(now == tool));
            on.subscribe((_, wanted) -> {
                if (wanted) {
                    desk.tool.set(tool);
                } else if (desk.tool.get() == tool) {
                    // One tool is always on. Asking to hide again brings the gizmo back.
                    Platform.runLater(() -> {
                        desk.tool.set(tool == Tool.NONE ? Tool.MOVE : tool);
                        on.set(desk.tool.get() == tool);
                    });
                }
            });
            choices.add(Command.toggling(tool.label, on).keys(tool.key));
            bar.getChildren().add(choices.getLast().button(Objects.requireNonNull(icons.get(tool))));
        }
        commands.add("View/Gizmo", choices.toArray(Command[]::new));
        commands.add("View/Gizmo", Command.toggling("Snap", desk.snap), Command.toggling("Local axes", desk.local));
        bar.getChildren()
                .addAll(
                        Fittings.snapToggle(desk.snap),
                        Fittings.wordToggle(
                                "Local", "Move and rotate along the emitter's own axes, not the world's", desk.local));
    }

    private void listen() {
        var _ = new Hand(
                easel,
                press -> press.getButton() == MouseButton.PRIMARY ? press(Hand.pointer(press)) : null,
                easel::repaint);
        easel.addEventFilter(
                MouseEvent.ANY, mouse -> pointer = Hand.pointer(mouse).at());
        easel.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY && click.getClickCount() == 2) {
                desk.addPoint(Hand.pointer(click));
            }
        });
        easel.setOnKeyPressed(key -> {
            if ((key.getCode() == KeyCode.DELETE || key.getCode() == KeyCode.BACK_SPACE) && desk.deletePoint()) {
                key.consume();
            }
        });
        easel.setOnScroll(wheel -> {
            if (!desk.held().isEmpty()) {
                wheel.consume();
            }
        });
        easel.setOnMouseMoved(move -> {
            String under = desk.handleAt(Hand.pointer(move)).map(Handle::id).orElse("");
            easel.setCursor(
                    under.isEmpty()
                                    && tagAt(Hand.pointer(move)).isEmpty()
                                    && sideAt(Hand.pointer(move)).isEmpty()
                            ? null
                            : Cursor.HAND);
            hover(under);
        });
        easel.setOnMouseExited(_ -> hover(""));
    }

    private void hover(String handle) {
        if (!handle.equals(hovered)) {
            hovered = handle;
            easel.repaint();
        }
    }

    private @Nullable Grab press(Pointer press) {
        Optional<Vec3> side = sideAt(press);
        if (side.isPresent()) {
            viewport.lookFrom(side.get());
            return Grab.NONE;
        }
        return tagAt(press)
                .map(tag -> desk.choose(tag.figure()))
                .or(() -> desk.press(press))
                .orElse(null);
    }

    private Optional<Tag> tagAt(Pointer at) {
        return tags.stream().filter(tag -> tag.box().contains(at.at())).findFirst();
    }

    private void paint(Pen pen) {
        tags = new GizmoPicture(pen, desk, easel.getWidth(), easel.getHeight()).paint(hovered, pointer);
        compass().ifPresent(compass -> compass.paint(pen));
    }

    private Optional<Vec3> sideAt(Pointer pointer) {
        return compass().flatMap(compass -> compass.directionAt(pointer));
    }

    /** A 2D project has only one side. */
    private Optional<Compass> compass() {
        return document.project().plane() == null
                ? Optional.of(new Compass(viewport.projection().getValue()))
                : Optional.empty();
    }
}
