package mote.editor.panel.inspector;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.PostEditFixups;
import mote.editor.ui.control.TextureThumbnails;
import mote.editor.ui.control.Widgets;
import mote.model.asset.RgbaImage;
import mote.model.project.SpriteSheet;
import org.jspecify.annotations.Nullable;

/** A sprite sheet's image with its frames drawn over it. */
final class SpriteSheetPreview extends ValueEditor {
    private static final double WIDTH = 168;
    private static final double HEIGHT = 112;

    /** With more frames than this the lines would hide the image. */
    private static final int MAX_FRAMES_DRAWN = 256;

    private final ImageView imageView = new ImageView();
    private final Pane frames = Widgets.styled(new Pane(), "thumbnail");
    private final Label size = Widgets.label("", "muted", "small-print");
    private final Button fit = Widgets.styled(new Button("Fit frames to image"), "small-print");
    private final HBox box = Widgets.styled(new HBox(frames, new VBox(6, size, fit)), "sheet-preview");
    private @Nullable Object drawn;

    SpriteSheetPreview(PropertyItem item) {
        super(item);
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        Document document = propertyItem.context().document();
        SpriteSheet sheet = (SpriteSheet) values.value();
        RgbaImage image = document.assets()
                .get()
                .image(document.project(), sheet.imageId())
                .orElse(null);
        Widgets.show(frames, image != null);
        Widgets.show(fit, image != null && !fills(sheet, image));
        size.setText(image == null ? "The image is missing." : describe(sheet, image));
        if (image != null && !List.of(sheet, image).equals(drawn)) {
            drawn = List.of(sheet, image);
            draw(sheet, image);
            AssetKey key = AssetKey.containing(values.first().address(), document.project())
                    .orElseThrow();
            fit.setOnAction(_ -> document.edit("Fit frames to image", draft -> PostEditFixups.fit(draft, key, image)));
        }
    }

    private static boolean fills(SpriteSheet sheet, RgbaImage image) {
        return sheet.frameWidth() == 0
                || (sheet.frameWidth() == image.width() / PostEditFixups.columns(sheet)
                        && sheet.frameHeight() == image.height() / PostEditFixups.rows(sheet));
    }

    private static String describe(SpriteSheet sheet, RgbaImage image) {
        String grid = sheet.frameCount() > 1
                ? PostEditFixups.columns(sheet) + " × " + PostEditFixups.rows(sheet) + " frames"
                : "One frame";
        return image.width() + " × " + image.height() + " px\n" + grid;
    }

    private void draw(SpriteSheet sheet, RgbaImage image) {
        double scale = Math.min(WIDTH / image.width(), HEIGHT / image.height());
        double width = Math.rint(image.width() * scale);
        double height = Math.rint(image.height() * scale);
        imageView.setImage(TextureThumbnails.of(image));
        imageView.setFitWidth(width);
        imageView.setFitHeight(height);
        frames.setMinSize(width, height);
        frames.setMaxSize(width, height);
        frames.setClip(new Rectangle(width, height));
        frames.getChildren().setAll(List.of(imageView));
        double cellWidth = sheet.frameWidth() == 0 ? width / PostEditFixups.columns(sheet) : sheet.frameWidth() * scale;
        double cellHeight =
                sheet.frameHeight() == 0 ? height / PostEditFixups.rows(sheet) : sheet.frameHeight() * scale;
        // The grid starts at the image's bottom left corner.
        double top = height - PostEditFixups.rows(sheet) * cellHeight;
        for (int frame = 0; frame < Math.clamp(sheet.frameCount(), 1, MAX_FRAMES_DRAWN); frame++) {
            int row = frame / PostEditFixups.columns(sheet);
            Rectangle outline = new Rectangle(
                    frame % PostEditFixups.columns(sheet) * cellWidth, top + row * cellHeight, cellWidth, cellHeight);
            outline.setManaged(false);
            frames.getChildren().add(Widgets.styled(outline, "frame"));
        }
    }
}
