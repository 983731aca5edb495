package mote.editor.viewport;

import java.nio.ByteBuffer;
import java.util.List;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Shows the rendered frames side by side, stretched over its whole area. */
final class RenderedFrameView extends Region {
    private final ImageView view = new ImageView();
    private @Nullable PixelBuffer<ByteBuffer> buffer;

    RenderedFrameView() {
        view.setId("picture");
        view.setManaged(false);
        view.fitWidthProperty().bind(widthProperty());
        view.fitHeightProperty().bind(heightProperty());
        getChildren().add(view);
    }

    /** Shows frames that each have the given size. */
    void show(List<ByteBuffer> frames, int width, int height) {
        int count = frames.size();
        if (buffer == null || buffer.getWidth() != count * width || buffer.getHeight() != height) {
            buffer = new PixelBuffer<>(
                    count * width,
                    height,
                    ByteBuffer.allocateDirect(4 * count * width * height),
                    PixelFormat.getByteBgraPreInstance());
            view.setImage(new WritableImage(buffer));
        }
        int rowBytes = 4 * width;
        buffer.updateBuffer(target -> {
            for (int row = 0; row < height; row++) {
                for (int i = 0; i < count; i++) {
                    target.getBuffer().put((row * count + i) * rowBytes, frames.get(i), row * rowBytes, rowBytes);
                }
            }
            return null;
        });
    }
}
