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
import mote.bake.BakedFrames;
import mote.bake.SrgbTables;
import mote.editor.ui.control.NumberExpressionParser;
import mote.editor.ui.control.Widgets;
import mote.model.asset.RgbaImage;

/** Plays baked frames over a choice of backgrounds, blended as their description tells a game to. */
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
        view.setFitWidth(SIDE);
        view.setFitHeight(SIDE);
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
        WritableImage image =
                new WritableImage(baked.settings().width(), baked.settings().height());
        for (int i = 0; i < frames.size(); i++) {
            RgbaImage frame = frames.get(i);
            player.getKeyFrames()
                    .add(new KeyFrame(
                            Duration.seconds(i / baked.rate()),
                            _ -> show(frame, baked.settings().alphaMode(), image)));
        }
        double seconds = frames.size() / baked.rate();
        player.getKeyFrames().add(new KeyFrame(Duration.seconds(seconds)));
        summary.setText(frames.size() + " frames, " + NumberExpressionParser.print(baked.rate(), 3) + " fps, "
                + NumberExpressionParser.print(seconds, 3) + " s");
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
        byte[] rgb = new byte[3 * frame.width() * frame.height()];
        PreviewBackground behind = background.get();
        for (int y = 0, at = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                for (int channel = 0; channel < 3; channel++) {
                    rgb[at++] = SrgbTables.of(
                            alphaMode.over(behind.at(x, y), frame.channel(x, y, channel), frame.channel(x, y, 3)));
                }
            }
        }
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        frame.width(),
                        frame.height(),
                        PixelFormat.getByteRgbInstance(),
                        rgb,
                        0,
                        3 * frame.width());
    }
}
