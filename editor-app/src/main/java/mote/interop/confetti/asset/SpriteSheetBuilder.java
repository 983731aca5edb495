package mote.interop.confetti.asset;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import mote.model.asset.RgbaImage;
import mote.model.project.SpriteSheet;

/** The one sprite sheet of an export: square cells, of which a particle picks one by its phase. */
public final class SpriteSheetBuilder {
    /** A multiple of the sheet's cell count, whatever its size. Adding it to a phase does not change the cell. */
    public static final int PHASE_PERIOD = 5040;

    /** Pixels. Cells shrink to keep the sheet within this. */
    private static final int MAX_WIDTH = 1536;

    private static final int MIN_CELL = 128;

    private static final int MAX_CELL = 512;

    private final List<GeneratedImage> images = new ArrayList<>();

    /** Adds consecutive cells, unless they are there already, and returns the index of the first. */
    public int add(List<? extends GeneratedImage> run) {
        if (Collections.indexOfSubList(images, run) < 0) {
            images.addAll(run);
        }
        return Collections.indexOfSubList(images, run);
    }

    public boolean isEmpty() {
        return images.isEmpty();
    }

    public SpriteSheet sheet(int imageId) {
        return new SpriteSheet(imageId, count(), columns(), side(), side(), 0);
    }

    int width() {
        return columns() * side();
    }

    int height() {
        return Math.ceilDiv(count(), columns()) * side();
    }

    RgbaImage pixels() {
        int side = side();
        int width = width();
        int height = height();
        byte[] bytes = new byte[4 * width * height];
        List<RgbaImage> cells =
                images.parallelStream().map(image -> image.pixels(side, side)).toList();
        for (int cell = 0; cell < images.size(); cell++) {
            ByteBuffer source = cells.get(cell).bytes();
            for (int row = 0; row < side; row++) {
                source.get(bytes, 4 * ((cell / columns() * side + row) * width + cell % columns() * side), 4 * side);
            }
        }
        return new RgbaImage(width, height, 4, bytes);
    }

    /** The cell count, padded with empty cells until it divides {@link #PHASE_PERIOD}. */
    private int count() {
        return IntStream.rangeClosed(images.size(), PHASE_PERIOD)
                .filter(count -> PHASE_PERIOD % count == 0)
                .findFirst()
                .orElse(images.size());
    }

    private int columns() {
        return (int) Math.ceil(Math.sqrt(count()));
    }

    private int side() {
        // Confetti does not filter, so even a small image is enlarged smoothly here.
        double detail = 2 * images.stream().mapToDouble(GeneratedImage::detail).reduce(MIN_CELL / 2.0, Math::max) - 1;
        return Integer.highestOneBit((int) Math.max(Math.min(detail, Math.min(MAX_CELL, MAX_WIDTH / columns())), 1));
    }
}
