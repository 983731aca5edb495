package mote.editor.ui.dock;

import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javafx.util.Subscription;
import mote.editor.ui.control.Widgets;

/** A window of panels that stays above the main one. It shows only while one of them is open. */
final class FloatingWindow {
    private final Stage stage = new Stage(StageStyle.UTILITY);
    private final Subscription visibility;

    FloatingWindow(Window owner, Region content, ObjectProperty<Rectangle2D> bounds, Runnable closePanels) {
        Scene scene = new Scene(Widgets.styled(new StackPane(content), "dock-layout"));
        Bindings.bindContent(scene.getStylesheets(), owner.getScene().getStylesheets());
        stage.initOwner(owner);
        stage.setScene(scene);
        stage.setTitle("Mote");
        Rectangle2D at = bounds.get();
        // Its screen may have been unplugged since.
        if (!Screen.getScreensForRectangle(at).isEmpty()) {
            stage.setX(at.getMinX());
            stage.setY(at.getMinY());
        }
        stage.setWidth(at.getWidth());
        stage.setHeight(at.getHeight());
        Stream.of(stage.xProperty(), stage.yProperty(), stage.widthProperty(), stage.heightProperty())
                .forEach(part -> part.subscribe(() -> {
                    if (stage.isShowing() && Double.isFinite(stage.getX() + stage.getY())) {
                        bounds.set(new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight()));
                    }
                }));
        stage.setOnCloseRequest(_ -> closePanels.run());
        visibility = content.visibleProperty().subscribe(shown -> {
            if (shown) {
                stage.show();
            } else {
                stage.hide();
            }
        });
    }

    Parent root() {
        return stage.getScene().getRoot();
    }

    void close() {
        visibility.unsubscribe();
        stage.hide();
    }
}
