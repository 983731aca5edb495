package mote.interop.importer.build;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import mote.base.file.FileErrors;
import mote.base.json.JsonWriter;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.source.SourceFiles;
import mote.model.asset.RgbaImage;
import mote.model.project.FileRef;
import mote.preset.texture.BuiltInTextures;
import org.jspecify.annotations.Nullable;

/**
 * An image for the project.
 *
 * @param fileName what its file is to be called, or a built-in image's path
 * @param original the bytes of its own file; null if it has been made or changed here
 */
@SuppressWarnings("ArrayRecordComponent") // Textures are told apart by their pixels.
public record Texture(String fileName, RgbaImage pixels, byte @Nullable [] original) {
    /** The longest side of one that is made here, in pixels. */
    public static final int MAX_SIDE = 4096;

    /** A pixel, from its column and its row from the top. */
    public interface Painter {
        SrgbColor at(int x, int y);
    }

    public static Texture builtIn(String name) {
        return new Texture(FileRef.BUILT_IN + name, BuiltInTextures.named(name).orElseThrow(), null);
    }

    /** Reports a texture that cannot be had, and returns what stands in for it. */
    public static Texture standIn(String name, String reason, Losses losses) {
        losses.note(
                Impact.MAJOR,
                "the texture " + JsonWriter.quote(name) + " " + reason + ", so a built-in glow stands in for it");
        return builtIn("glow");
    }

    /** Reads an image file, or else returns a stand-in. */
    public static Texture read(Path file, SourceFiles files, Losses losses) {
        String name = String.valueOf(file.getFileName());
        try {
            byte[] bytes = files.imageBytes(file);
            return new Texture(name, files.decodeImage(bytes), bytes);
        } catch (IOException e) {
            return standIn(name, "cannot be read (" + FileErrors.explain(e) + ")", losses);
        }
    }

    public static Texture of(String name, RgbaImage pixels) {
        return new Texture(SourceFiles.stemOf(name.replace(FileRef.BUILT_IN, "")) + ".png", pixels, null);
    }

    /** Paints an image, of at least a pixel and at most {@link #MAX_SIDE} each way. */
    public static Texture painted(String name, int wantedWidth, int wantedHeight, Painter painter) {
        int width = Math.clamp(wantedWidth, 1, MAX_SIDE);
        int height = Math.clamp(wantedHeight, 1, MAX_SIDE);
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                SrgbColor color = painter.at(x, y);
                rgba.put(byteOf(color.r()))
                        .put(byteOf(color.g()))
                        .put(byteOf(color.b()))
                        .put(byteOf(color.a()));
            }
        }
        return of(name, new RgbaImage(width, height, 4, rgba.array()));
    }

    /** Returns a sheet of frames in a number of columns, each stretched to the size of the largest. */
    public static Texture sheet(String name, List<Texture> frames, int columns) {
        int rows = Math.ceilDiv(frames.size(), columns);
        int width = Math.min(frames.stream().mapToInt(Texture::width).max().orElseThrow(), MAX_SIDE / columns);
        int height = Math.min(frames.stream().mapToInt(Texture::height).max().orElseThrow(), MAX_SIDE / rows);
        return painted(name, columns * width, rows * height, (x, y) -> {
            int index = y / height * columns + x / width;
            Texture frame = frames.get(Math.min(index, frames.size() - 1));
            return frame.at(
                    index < frames.size() ? (x % width) * frame.width() / width : -1,
                    (y % height) * frame.height() / height);
        });
    }

    public int width() {
        return pixels.width();
    }

    public int height() {
        return pixels.height();
    }

    public boolean isBuiltIn() {
        return fileName.startsWith(FileRef.BUILT_IN);
    }

    /** Outside the image it is transparent. */
    public SrgbColor at(int x, int y) {
        return x < 0 || y < 0 || x >= width() || y >= height()
                ? new SrgbColor(0, 0, 0, 0)
                : new SrgbColor(
                        pixels.channel(x, y, 0) / 255.0,
                        pixels.channel(x, y, 1) / 255.0,
                        pixels.channel(x, y, 2) / 255.0,
                        pixels.channel(x, y, 3) / 255.0);
    }

    public boolean isOpaque() {
        return IntStream.range(0, width() * height()).allMatch(i -> pixels.channel(i % width(), i / width(), 3) == 255);
    }

    public Texture map(UnaryOperator<SrgbColor> change) {
        return isBuiltIn() ? this : painted(fileName, width(), height(), (x, y) -> change.apply(at(x, y)));
    }

    public Texture cropped(String name, int left, int top, int width, int height) {
        return painted(name, width, height, (x, y) -> at(left + x, top + y));
    }

    /** Turns each frame of a sheet by a quarter, in its place. A built-in one is round, and stays as it is. */
    public Texture turned(boolean clockwise, int columns, int rows) {
        int width = Math.max(width() / columns, 1);
        int height = Math.max(height() / rows, 1);
        return isBuiltIn()
                ? this
                : painted(
                        SourceFiles.stemOf(fileName) + "-upright.png",
                        columns * height,
                        rows * width,
                        (x, y) -> at(
                                x / height * width + (clockwise ? y % width : width - 1 - y % width),
                                y / width * height + (clockwise ? height - 1 - x % height : x % height)));
    }

    private static byte byteOf(double value) {
        return (byte) Math.round(255 * Math.clamp(value, 0, 1));
    }
}
