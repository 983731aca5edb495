package mote.film.print;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mote.asset.ImageCodec;
import mote.disk.AtomicFile;
import mote.film.Depth;
import mote.film.Footage;
import mote.film.Progress;
import mote.film.Still;
import mote.film.Take;

/**
 * A flipbook: frames in rows from the top left, in one PNG. What the grid does not divide is left over at the right and
 * the bottom.
 *
 * @param padding empty pixels inside each cell, on every side of its frame
 */
public record Sheet(int width, int height, int columns, int rows, int padding) implements Medium {
    private static final long MOST_PIXELS = 1 << 26;

    public int cells() {
        return columns * rows;
    }

    public int frameWidth() {
        return width / columns - 2 * padding;
    }

    public int frameHeight() {
        return height / rows - 2 * padding;
    }

    /** Of a frame, in pixels. */
    public int left(int frame) {
        return frame % columns * (width / columns) + padding;
    }

    public int top(int frame) {
        return frame / columns * (height / rows) + padding;
    }

    @Override
    public Optional<String> objection(Take take) {
        if (Math.max(width, height) > ImageCodec.MAXIMUM_SIDE || (long) width * height > MOST_PIXELS) {
            return Optional.of(
                    "a sheet may have " + ImageCodec.MAXIMUM_SIDE + " pixels along a side, and 8192x8192 in all");
        } else if (Math.min(frameWidth(), frameHeight()) < 1) {
            return Optional.of("the grid and the padding leave no room for a frame");
        } else if (Objects.requireNonNullElse(take.timing().frames(), cells()) > cells()) {
            return Optional.of(take.timing().frames() + " frames do not fit in a grid of " + columns + "x" + rows);
        }
        return Optional.empty();
    }

    @Override
    public List<Path> write(Footage footage, Path file, ImageCodec codec, Progress progress) throws IOException {
        progress.reach("Encoding", 0);
        byte[] png = Png.encode(assemble(footage), footage.take().finish(), codec);
        progress.reach("Encoding", 1);
        String name = String.valueOf(file.getFileName());
        Path description = Description.placeFor(file.resolveSibling(name.replaceFirst("\\.[^.]*$", "")));
        AtomicFile.write(file, png);
        AtomicFile.write(description, Description.of(footage, this, name));
        return List.of(file, description);
    }

    private Still assemble(Footage footage) {
        Depth depth = footage.take().depth();
        int size = depth.bytesAPixel();
        byte[] rgba = new byte[size * width * height];
        ByteBuffer blank = Still.blank(footage.take().finish(), depth).bytes();
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = blank.get(at % size);
        }
        for (int frame = 0; frame < footage.frames().size(); frame++) {
            ByteBuffer pixels = footage.frames().get(frame).still().bytes();
            for (int y = 0; y < frameHeight(); y++) {
                pixels.get(rgba, size * ((top(frame) + y) * width + left(frame)), size * frameWidth());
            }
        }
        return new Still(width, height, depth, rgba);
    }
}
