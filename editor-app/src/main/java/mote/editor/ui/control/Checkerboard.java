package mote.editor.ui.control;

import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.ImagePattern;
import javafx.scene.paint.Paint;

/** The pattern behind translucent colours. It is mid grey in every theme, so that both black and white show. */
public final class Checkerboard {
    private static final int SQUARE = 4;

    public static final Paint PAINT = pattern();

    private Checkerboard() {}

    private static Paint pattern() {
        WritableImage tile = new WritableImage(2 * SQUARE, 2 * SQUARE);
        for (int y = 0; y < 2 * SQUARE; y++) {
            for (int x = 0; x < 2 * SQUARE; x++) {
                tile.getPixelWriter().setColor(x, y, Color.gray(x / SQUARE == y / SQUARE ? 0.4 : 0.6));
            }
        }
        return new ImagePattern(tile, 0, 0, 2 * SQUARE, 2 * SQUARE, false);
    }
}
