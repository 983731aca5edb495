package mote.editor.baking;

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
import mote.asset.Pixels;
import mote.editor.control.NumberText;
import mote.editor.control.Widgets;
import mote.film.Finish;
import mote.film.Footage;
import mote.film.Signal;

/** Plays footage over a choice of grounds, blended as its description tells a game to. */
final class Preview extends VBox {
    /** Pixels along the longer side. */
    static final int SIDE = 320;

    private final ImageView view = new ImageView();
    private final Label facts = Widgets.label("", "muted");
    private final Choice<Ground> ground = new Choice<>(List.of(
            new Ground("On checks", 60, 90),
            new Ground("On black", 0, 0),
            new Ground("On grey", 128, 128),
            new Ground("On white", 255, 255)));
    private final Timeline player = new Timeline();

    /** Squares of two greys, in sRGB. */
    private record Ground(String name, int dark, int light) {
        private static final int SQUARE = 16;

        float at(int x, int y) {
            return Signal.light((x / SQUARE + y / SQUARE) % 2 == 0 ? dark : light);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    Preview() {
        getStyleClass().add("form");
        view.setId("bake-preview");
        view.setPreserveRatio(true);
        view.setFitWidth(SIDE);
        view.setFitHeight(SIDE);
        StackPane screen = Widgets.styled(new StackPane(view), "bake-screen");
        screen.setMinSize(SIDE, SIDE);
        ground.control().setPrefWidth(100);
        player.setCycleCount(Animation.INDEFINITE);
        getChildren().addAll(screen, Widgets.styled(new HBox(facts, new Spacer(), ground.control()), "form-line"));
    }

    void play(Footage footage) {
        stop();
        List<Pixels> frames = footage.pictures();
        WritableImage image =
                new WritableImage(footage.take().width(), footage.take().height());
        for (int i = 0; i < frames.size(); i++) {
            Pixels frame = frames.get(i);
            player.getKeyFrames()
                    .add(new KeyFrame(
                            Duration.seconds(i / footage.rate()),
                            _ -> show(frame, footage.take().finish(), image)));
        }
        double seconds = frames.size() / footage.rate();
        player.getKeyFrames().add(new KeyFrame(Duration.seconds(seconds)));
        facts.setText(frames.size() + " frames, " + NumberText.print(footage.rate(), 3) + " fps, "
                + NumberText.print(seconds, 3) + " s");
        view.setImage(image);
        player.playFromStart();
    }

    /** Lets go of the footage. */
    void stop() {
        player.stop();
        player.getKeyFrames().clear();
        view.setImage(null);
        facts.setText("");
    }

    private void show(Pixels frame, Finish finish, WritableImage image) {
        byte[] rgb = new byte[3 * frame.width() * frame.height()];
        Ground behind = ground.get();
        for (int y = 0, at = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                for (int channel = 0; channel < 3; channel++) {
                    rgb[at++] = Signal.of(
                            finish.over(behind.at(x, y), frame.channel(x, y, channel), frame.channel(x, y, 3)));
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
