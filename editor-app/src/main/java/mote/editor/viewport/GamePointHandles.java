package mote.editor.viewport;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.playback.ParameterPreview;
import mote.editor.playback.PlaybackStatus;
import mote.editor.ui.control.Widgets;
import mote.editor.viewport.camera.ScreenProjection;
import mote.model.project.Parameter;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;

/** A handle for each point that the game would supply. It is dragged, or after a double click follows the pointer. */
final class GamePointHandles extends Group {
    private final ParameterPreview preview;
    private final Document document;
    private final ObservableValue<ScreenProjection> projection;
    private final Map<String, Label> handles = new LinkedHashMap<>();
    private @Nullable String following;

    GamePointHandles(EditorContext context, ObservableValue<ScreenProjection> projection, Region surface) {
        preview = context.playback().parameterPreview();
        document = context.document();
        document.projectProperty().subscribe(this::layoutHandles);
        this.projection = projection;
        setManaged(false);
        context.playback().status().map(PlaybackStatus::providers).subscribe(this::rebuild);
        preview.numbers().subscribe(_ -> layoutHandles());
        projection.subscribe(_ -> layoutHandles());
        surface.addEventFilter(MouseEvent.MOUSE_MOVED, move -> {
            if (following != null) {
                moveTo(following, new Point2D(move.getX(), move.getY()));
            }
        });
        surface.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> follow(null));
        surface.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                follow(null);
            }
        });
    }

    private void rebuild(List<String> providers) {
        follow(null);
        handles.clear();
        providers.forEach(name -> handles.put(name, handle(name)));
        getChildren().setAll(handles.values());
        layoutHandles();
    }

    private Label handle(String name) {
        Label handle = Widgets.label(name, "provider");
        handle.setGraphic(new FontIcon(Material2AL.GPS_FIXED));
        Widgets.tip(
                handle,
                () -> "A point that the game supplies. Drag it, or double-click to have it follow the pointer.");
        ContextMenu menu = new ContextMenu(
                Widgets.item("Follow the pointer", () -> follow(name)),
                Widgets.item("Back to the origin", () -> preview.setNumbers(name, List.of(0f, 0f, 0f))));
        handle.setContextMenu(menu);
        handle.setOnMousePressed(press -> {
            Point2D grabOffset = new Point2D(handle.getTranslateX(), handle.getTranslateY())
                    .subtract(sceneToLocal(press.getSceneX(), press.getSceneY()));
            handle.setOnMouseDragged(drag -> moveTo(
                    name, sceneToLocal(drag.getSceneX(), drag.getSceneY()).add(grabOffset)));
            press.consume();
        });
        handle.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                follow(name);
            }
        });
        return handle;
    }

    private void follow(@Nullable String name) {
        following = name;
        handles.forEach((each, handle) -> {
            Widgets.setPseudoClass(handle, "following", each.equals(name));
            handle.setText(each.equals(name) ? each + " (click to release)" : each);
            handle.setMouseTransparent(each.equals(name));
        });
    }

    private void moveTo(String name, Point2D pixel) {
        Vec3 point = projection.getValue().atDepthOf(pointOf(name), pixel.getX(), pixel.getY());
        preview.setNumbers(name, List.of(point.x(), point.y(), point.z()));
    }

    private Vec3 pointOf(String name) {
        List<Float> components = preview.numbers().getValue().getOrDefault(name, List.of());
        if (components.size() >= 3) {
            return new Vec3(components.get(0), components.get(1), components.get(2));
        }
        return document.project().parameter(name).orElse(null) instanceof Parameter.Vector vector
                ? vector.value()
                : Vec3.ZERO;
    }

    private void layoutHandles() {
        handles.forEach((name, handle) -> {
            Optional<ScreenProjection.ScreenPoint> screenPoint =
                    projection.getValue().toScreen(pointOf(name));
            handle.setVisible(screenPoint.isPresent());
            screenPoint.ifPresent(at -> {
                handle.setTranslateX(at.x());
                handle.setTranslateY(at.y());
            });
            // The stylesheet makes the icon 20 pixels square, and its centre marks the point.
            handle.relocate(-10, -10);
        });
    }
}
