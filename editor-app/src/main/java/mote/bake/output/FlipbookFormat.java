package mote.bake.output;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mote.bake.BakeSettings;
import mote.bake.BakeTiming;
import mote.bake.BakedFrames;
import mote.bake.BitDepth;
import mote.bake.EncodedFrame;
import mote.bake.ProgressListener;
import mote.base.file.FileTransaction;
import mote.model.asset.ImageDecoder;

/**
 * A flipbook: frames in rows from the top left, in one PNG.
 *
 * @param padding empty pixels inside each cell, on every side of its frame
 */
public record FlipbookFormat(int width, int height, int columns, int rows, int padding) implements OutputFormat {
    private static final long MAX_PIXELS = 1 << 26;

    public int cells() {
        return columns * rows;
    }

    public int frameWidth() {
        return width / columns - 2 * padding;
    }

    public int frameHeight() {
        return height / rows - 2 * padding;
    }

    /** A frame's left edge, in pixels. */
    public int left(int frame) {
        return frame % columns * (width / columns) + padding;
    }

    public int top(int frame) {
        return frame / columns * (height / rows) + padding;
    }

    @Override
    public Optional<String> checkSettings(BakeSettings settings) {
        if (Math.max(width, height) > ImageDecoder.MAX_SIDE || (long) width * height > MAX_PIXELS) {
            return Optional.of(
                    "a sheet may have " + ImageDecoder.MAX_SIDE + " pixels along a side, and 8192x8192 in all");
        } else if (Math.min(frameWidth(), frameHeight()) < 1) {
            return Optional.of("the grid and the padding leave no room for a frame");
        } else if (width % columns != 0 || height % rows != 0) {
            return Optional.of("a grid of " + columns + "x" + rows + " does not divide " + width + "x" + height
                    + " pixels, so the frames would slide in play; set --size to " + (width - width % columns) + "x"
                    + (height - height % rows) + ", or change --grid");
        } else if (Objects.requireNonNullElse(settings.timing().frameCount(), cells()) > cells()) {
            return Optional.of(settings.timing().frameCount() + " frames do not fit in a grid of " + columns + "x"
                    + rows + "; use a larger --grid");
        }
        return Optional.empty();
    }

    @Override
    public BakeTiming.Limits limits() {
        return new BakeTiming.Limits(cells(), Double.POSITIVE_INFINITY);
    }

    @Override
    public void requireReplaceable(OutputDestination destination, int frames) throws IOException {
        FlipbookDescriptionLocator description = FlipbookDescriptionLocator.ofSheet(destination.path());
        destination.requireReplaceable(destination.path(), description.unsignedImages());
        destination.requireWritable(description.path());
    }

    @Override
    public List<Path> write(BakedFrames baked, OutputDestination destination, ProgressListener progress)
            throws IOException {
        progress.onProgress("Encoding", 0);
        byte[] png = PngFrameWriter.encode(assemble(baked), baked.settings().alphaMode());
        progress.onProgress("Encoding", 1);
        requireReplaceable(destination, baked.frames().size());
        Path file = destination.path();
        Path description = FlipbookDescriptionLocator.ofSheet(file).path();
        String json = FlipbookDescription.of(baked, this, String.valueOf(file.getFileName()));
        try (FileTransaction transaction = new FileTransaction()) {
            transaction.write(file, png);
            transaction.write(description, json.getBytes(StandardCharsets.UTF_8));
            transaction.commit();
        }
        return List.of(file, description);
    }

    private EncodedFrame assemble(BakedFrames baked) {
        BitDepth depth = baked.settings().depth();
        int size = depth.bytesPerPixel();
        byte[] rgba = new byte[size * width * height];
        ByteBuffer blank =
                EncodedFrame.blank(baked.settings().alphaMode(), depth).bytes();
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = blank.get(at % size);
        }
        for (int frame = 0; frame < baked.frames().size(); frame++) {
            ByteBuffer pixels = baked.frames().get(frame).image().bytes();
            for (int y = 0; y < frameHeight(); y++) {
                pixels.get(rgba, size * ((top(frame) + y) * width + left(frame)), size * frameWidth());
            }
        }
        return new EncodedFrame(width, height, depth, rgba);
    }
}
