package mote.editor.viewport;

import java.nio.ByteBuffer;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Shows the renderer's pixels, stretched over its whole area. */
final class PictureView extends Region {
    private final ImageView view = new ImageView();
    private @Nullable PixelBuffer<ByteBuffer> buffer;

    PictureView() {
        view.setId("picture");
        view.setManaged(false);
        view.fitWidthProperty().bind(widthProperty());
        view.fitHeightProperty().bind(heightProperty());
        getChildren().add(view);
    }

    void show(ByteBuffer pixels, int width, int height) {
        if (buffer == null || buffer.getWidth() != width || buffer.getHeight() != height) {
            buffer = new PixelBuffer<>(
                    width, height, ByteBuffer.allocateDirect(4 * width * height), PixelFormat.getByteBgraPreInstance());
            view.setImage(new WritableImage(buffer));
        }
        buffer.updateBuffer(target -> {
            target.getBuffer().put(0, pixels, 0, 4 * width * height);
            return null;
        });
    }
}
