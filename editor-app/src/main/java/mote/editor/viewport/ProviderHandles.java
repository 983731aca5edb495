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
import mote.editor.playback.PlaybackControls;
import mote.editor.playback.PlaybackStatus;
import mote.editor.ui.control.Widgets;
import mote.editor.viewport.camera.ScreenProjection;
import mote.model.project.Parameter;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;

/** A handle for each point that the game would supply. It is dragged, or after a double click follows the pointer. */
final class ProviderHandles extends Group {
    private final PlaybackControls transport;
    private final Document document;
    private final ObservableValue<ScreenProjection> projection;
    private final Map<String, Label> handles = new LinkedHashMap<>();
    private @Nullable String following;

    ProviderHandles(EditorContext context, ObservableValue<ScreenProjection> projection, Region surface) {
        transport = context.transport();
        document = context.document();
        document.projectProperty().subscribe(this::place);
        this.projection = projection;
        setManaged(false);
        transport.status().map(PlaybackStatus::providers).subscribe(this::rebuild);
        transport.parameters().subscribe(_ -> place());
        projection.subscribe(_ -> place());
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
        place();
    }

    private Label handle(String name) {
        Label handle = Widgets.label(name, "provider");
        handle.setGraphic(new FontIcon(Material2AL.GPS_FIXED));
        Widgets.tip(
                handle,
                () -> "A point that the game supplies. Drag it, or double-click to have it follow the pointer.");
        ContextMenu menu = new ContextMenu(
                Widgets.item("Follow the pointer", () -> follow(name)),
                Widgets.item("Back to the origin", () -> transport.setParameter(name, List.of(0f, 0f, 0f))));
        handle.setContextMenu(menu);
        handle.setOnMousePressed(press -> {
            Point2D grip = new Point2D(handle.getTranslateX(), handle.getTranslateY())
                    .subtract(sceneToLocal(press.getSceneX(), press.getSceneY()));
            handle.setOnMouseDragged(drag -> moveTo(
                    name, sceneToLocal(drag.getSceneX(), drag.getSceneY()).add(grip)));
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
            Widgets.mark(handle, "following", each.equals(name));
            handle.setText(each.equals(name) ? each + " (click to release)" : each);
            handle.setMouseTransparent(each.equals(name));
        });
    }

    private void moveTo(String name, Point2D pixel) {
        Vec3 point = projection.getValue().beside(pointOf(name), pixel.getX(), pixel.getY());
        transport.setParameter(name, List.of(point.x(), point.y(), point.z()));
    }

    private Vec3 pointOf(String name) {
        List<Float> lanes = transport.parameters().getValue().getOrDefault(name, List.of());
        if (lanes.size() >= 3) {
            return new Vec3(lanes.get(0), lanes.get(1), lanes.get(2));
        }
        return document.project().parameter(name).orElse(null) instanceof Parameter.Vector usual
                ? usual.value()
                : Vec3.ZERO;
    }

    private void place() {
        handles.forEach((name, handle) -> {
            Optional<ScreenProjection.ScreenPoint> spot = projection.getValue().toScreen(pointOf(name));
            handle.setVisible(spot.isPresent());
            spot.ifPresent(at -> {
                handle.setTranslateX(at.x());
                handle.setTranslateY(at.y());
            });
            // The stylesheet makes the icon 20 pixels square, and its centre marks the point.
            handle.relocate(-10, -10);
        });
    }
}
