package mote.editor.action.bake;

import atlantafx.base.controls.Spacer;
import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import mote.bake.AlphaMode;
import mote.bake.BakeSettings;
import mote.bake.BakedFrames;
import mote.bake.SrgbTables;
import mote.editor.ui.control.NumberExpressionParser;
import mote.editor.ui.control.Widgets;
import mote.model.asset.RgbaImage;

/** Plays baked frames over a choice of backgrounds, blended as the chosen engine will blend them. */
final class BakePreview extends VBox {
    /** Pixels along the longer side. */
    static final int SIDE = 320;

    private final ImageView view = new ImageView();
    private final Label summary = Widgets.label("", "muted");
    private final ChoiceField<PreviewBackground> background = new ChoiceField<>(List.of(
            new PreviewBackground("On checker", 60, 90),
            new PreviewBackground("On black", 0, 0),
            new PreviewBackground("On grey", 128, 128),
            new PreviewBackground("On white", 255, 255)));
    private final Timeline player = new Timeline();

    /** Squares of two greys, in sRGB. */
    private record PreviewBackground(String name, int dark, int light) {
        private static final int SQUARE = 16;

        float at(int x, int y) {
            return SrgbTables.light((x / SQUARE + y / SQUARE) % 2 == 0 ? dark : light);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    BakePreview() {
        getStyleClass().add("form");
        view.setId("bake-preview");
        view.setPreserveRatio(true);

        StackPane screen = Widgets.styled(new StackPane(view), "bake-screen");
        screen.setMinSize(SIDE, SIDE);
        background.control().setPrefWidth(100);
        player.setCycleCount(Animation.INDEFINITE);
        getChildren()
                .addAll(screen, Widgets.styled(new HBox(summary, new Spacer(), background.control()), "form-line"));
    }

    void play(BakedFrames baked) {
        stop();
        List<RgbaImage> frames = baked.images();
        BakeSettings settings = baked.settings();
        int longer = Math.max(settings.width(), settings.height());
        // An image view would blur pixel art, or make its pixels uneven.
        int scale = settings.isPixelArt() ? Math.max(SIDE / longer, 1) : 1;
        int shown = settings.isPixelArt() ? Math.min(scale * longer, SIDE) : SIDE;
        view.setFitWidth(shown);
        view.setFitHeight(shown);
        WritableImage image = new WritableImage(scale * settings.width(), scale * settings.height());
        for (int i = 0; i < frames.size(); i++) {
            RgbaImage frame = frames.get(i);
            player.getKeyFrames()
                    .add(new KeyFrame(
                            Duration.seconds(i / baked.rate()), _ -> show(frame, settings.alphaMode(), image)));
        }
        double seconds = frames.size() / baked.rate();
        player.getKeyFrames().add(new KeyFrame(Duration.seconds(seconds)));
        summary.setText((settings.directions() > 1 ? settings.directions() + " × " : "") + baked.framesPerDirection()
                + " frames, " + NumberExpressionParser.print(baked.rate(), 3) + " fps, "
                + NumberExpressionParser.print(seconds / settings.directions(), 3) + " s");
        view.setImage(image);
        player.playFromStart();
    }

    /** Stops playing and releases the frames. */
    void stop() {
        player.stop();
        player.getKeyFrames().clear();
        view.setImage(null);
        summary.setText("");
    }

    private void show(RgbaImage frame, AlphaMode alphaMode, WritableImage image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int scale = width / frame.width();
        byte[] rgb = new byte[3 * width * height];
        PreviewBackground behind = background.get();
        for (int y = 0, at = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                for (int channel = 0; channel < 3; channel++) {
                    rgb[at++] = SrgbTables.of(alphaMode.over(
                            behind.at(x, y),
                            frame.channel(x / scale, y / scale, channel),
                            frame.channel(x / scale, y / scale, 3)));
                }
            }
        }
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getByteRgbInstance(), rgb, 0, 3 * width);
    }
}
