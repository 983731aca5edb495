package mote.editor.ui.control;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import mote.model.asset.RgbaImage;

/** Makes and caches thumbnails of textures. */
public final class TextureThumbnails {
    /** Pixels along the longer side: enough for the largest preview on a screen of twice the usual density. */
    private static final int SIDE = 256;

    /**
     * At most this many pixels along each side are averaged into one, which bounds the work whatever the image's size.
     */
    private static final int TAPS = 3;

    private static final Map<RgbaImage, Image> CACHE = Collections.synchronizedMap(new WeakHashMap<>());

    private TextureThumbnails() {}

    /** Returns an image's thumbnail. It can be called on any thread. */
    public static Image of(RgbaImage pixels) {
        return CACHE.computeIfAbsent(pixels, TextureThumbnails::shrink);
    }

    /** A square frame of this many pixels around an image, with a background that white shows against. */
    public static StackPane frame(ImageView view, double side) {
        view.setFitWidth(side);
        view.setFitHeight(side);
        view.setPreserveRatio(true);
        StackPane frame = Widgets.styled(new StackPane(view), "thumbnail");
        frame.setMinSize(side, side);
        frame.setMaxSize(side, side);
        return frame;
    }

    private static Image shrink(RgbaImage pixels) {
        double scale = Math.max(1, (double) Math.max(pixels.width(), pixels.height()) / SIDE);
        int width = (int) Math.max(1, pixels.width() / scale);
        int height = (int) Math.max(1, pixels.height() / scale);
        int[] argb = new int[width * height];
        Arrays.setAll(argb, at -> average(pixels, at % width, at / width, scale));
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), argb, 0, width);
        return image;
    }

    private static int average(RgbaImage pixels, int column, int row, double scale) {
        int taps = (int) Math.min(TAPS, Math.ceil(scale));
        int[] sums = new int[4];
        for (int tap = 0; tap < taps * taps; tap++) {
            int tapX = tap % taps;
            int tapY = tap / taps;
            int x = (int) Math.min(pixels.width() - 1, (column + (tapX + 0.5) / taps) * scale);
            int y = (int) Math.min(pixels.height() - 1, (row + (tapY + 0.5) / taps) * scale);
            int alpha = pixels.channel(x, y, 3);
            sums[0] += 255 * alpha;
            for (int channel = 0; channel < 3; channel++) {
                sums[channel + 1] += pixels.channel(x, y, channel) * alpha;
            }
        }
        return Arrays.stream(sums).reduce(0, (packed, sum) -> packed << 8 | sum / (255 * taps * taps));
    }
}
