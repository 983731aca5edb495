package mote.editor.ui.control;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.scene.shape.Rectangle;
import javafx.stage.Popup;
import javafx.stage.Screen;

/**
 * Picks the colour of a point on the screen. It covers the screen with a picture of itself, so that the click reaches
 * no other window.
 */
final class Eyedropper {
    /** Pixels from the pointer to the preview. */
    private static final double OFFSET = 14;

    private Eyedropper() {}

    /** Esc or a right click cancels. */
    static void pick(Node owner, Consumer<Color> then) {
        Bounds place = owner.localToScreen(owner.getLayoutBounds());
        Rectangle2D screen = Screen.getScreensForRectangle(place.getMinX(), place.getMinY(), 1, 1).stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getBounds();
        Image capture = new Robot().getScreenCapture(null, screen, true);
        Rectangle preview = new Rectangle(28, 28);
        preview.setStroke(Color.WHITE);
        preview.setVisible(false);
        preview.setManaged(false);
        Pane cover = Widgets.styled(new Pane(new ImageView(capture), preview), "eyedropper");
        cover.setClip(new Rectangle(screen.getWidth(), screen.getHeight()));
        cover.setCursor(Cursor.CROSSHAIR);
        Popup popup = new Popup();
        popup.setAutoFix(false);
        popup.getContent().add(cover);
        Function<MouseEvent, Color> under = mouse -> capture.getPixelReader()
                .getColor((int) Math.clamp(mouse.getX(), 0, capture.getWidth() - 1), (int)
                        Math.clamp(mouse.getY(), 0, capture.getHeight() - 1));
        cover.setOnMouseMoved(move -> {
            preview.setFill(under.apply(move));
            preview.relocate(move.getX() + OFFSET, move.getY() + OFFSET);
            preview.setVisible(true);
        });
        cover.setOnMouseClicked(click -> {
            popup.hide();
            if (click.getButton() == MouseButton.PRIMARY) {
                then.accept(under.apply(click));
            }
        });
        popup.show(owner.getScene().getWindow(), screen.getMinX(), screen.getMinY());
    }
}
