package mote.editor.action.gallery;

import atlantafx.base.controls.Spacer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import mote.bake.output.AnimatedThumbnail;
import mote.editor.ui.control.Widgets;

/** One preset's tile: a thumbnail button above its title and tool buttons. */
final class PresetTile extends VBox {
    private final PresetEntry preset;
    private final ImageView thumbnail = new ImageView();
    private final Label placeholder = Widgets.label("", "placeholder-text");
    private final Button button;
    private final StringProperty description = new SimpleStringProperty("");
    private float rate;
    private int shown = -1;

    PresetTile(PresetEntry preset, Runnable start, List<Button> tools) {
        this.preset = preset;
        getStyleClass().add("tile");
        setId(preset.title());
        StackPane screen = new StackPane(placeholder, thumbnail);
        screen.setMinSize(AnimatedThumbnail.WIDTH, AnimatedThumbnail.HEIGHT);
        button = Widgets.styled(new Button("", screen), "tile-button");
        button.setAccessibleText("Start from " + preset.title());
        button.setOnAction(_ -> start.run());
        HBox caption = Widgets.toolbar(Widgets.label(preset.title(), "title"), new Spacer());
        caption.getChildren().addAll(tools);
        caption.setPrefWidth(AnimatedThumbnail.WIDTH);
        tools.forEach(tool -> tool.setFocusTraversable(true));
        getChildren().addAll(button, caption);
    }

    PresetEntry preset() {
        return preset;
    }

    StringProperty description() {
        return description;
    }

    /** Whether every word is somewhere in its title or description. */
    boolean matches(String search) {
        String text = (preset.title() + " " + description.get()).toLowerCase(Locale.ROOT);
        return Arrays.stream(search.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(text::contains);
    }

    boolean isNamed(String search) {
        return preset.title().toLowerCase(Locale.ROOT).contains(search.strip().toLowerCase(Locale.ROOT));
    }

    void focus() {
        button.requestFocus();
    }

    /** Shows a text in place of the thumbnail. */
    void showPlaceholder(String reason) {
        placeholder.setText(reason);
    }

    /** Sets the thumbnail, whose frames are laid out as an {@link AnimatedThumbnail}. */
    void load(Image frames, float framesPerSecond) {
        rate = framesPerSecond;
        thumbnail.setImage(frames);
        placeholder.setText("");
        showAt(0);
    }

    void showAt(double seconds) {
        int frame = (int) ((long) (seconds * rate) % AnimatedThumbnail.FRAMES);
        if (thumbnail.getImage() != null && frame != shown) {
            shown = frame;
            int row = frame / AnimatedThumbnail.COLUMNS;
            thumbnail.setViewport(new Rectangle2D(
                    frame % AnimatedThumbnail.COLUMNS * AnimatedThumbnail.WIDTH,
                    row * AnimatedThumbnail.HEIGHT,
                    AnimatedThumbnail.WIDTH,
                    AnimatedThumbnail.HEIGHT));
        }
    }
}
