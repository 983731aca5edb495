package mote.bake.output;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import mote.bake.BakeOptionsException;
import mote.bake.BakeSettings;
import mote.bake.BakedFrames;
import mote.bake.EncodedFrame;
import mote.model.asset.ImageDecoder;
import org.jspecify.annotations.Nullable;

/**
 * Where a sheet has each frame, in pixels from its top left.
 *
 * @param grid null if the frames are packed
 * @param padding empty pixels on every side of each frame
 */
public record SheetLayout(int width, int height, @Nullable SheetGrid grid, int padding, List<Region> regions) {
    private static final long MAX_PIXELS = 1 << 26;

    /**
     * The part of a frame that the sheet holds, and its place there.
     *
     * @param left the columns that were trimmed off the frame's left
     * @param top the rows that were trimmed off its top
     */
    public record Region(int x, int y, int width, int height, int left, int top) {}

    /** Throws {@link BakeOptionsException} if games could not load a sheet of this size. */
    public static void requireLoadable(long width, long height) {
        if (Math.max(width, height) > ImageDecoder.MAX_SIDE || width * height > MAX_PIXELS) {
            throw new BakeOptionsException(
                    "a sheet may have " + ImageDecoder.MAX_SIDE + " pixels along a side, and 8192x8192 in all");
        }
    }

    /** The directions share the cells evenly. */
    static SheetLayout of(BakedFrames baked, SheetGrid grid, int padding) {
        BakeSettings settings = baked.settings();
        int cellWidth = settings.width() + 2 * padding;
        int cellHeight = settings.height() + 2 * padding;
        int frames = baked.framesPerDirection();
        List<Region> regions = IntStream.range(0, baked.frames().size())
                .map(frame -> frame / frames * (grid.cells() / settings.directions()) + frame % frames)
                .mapToObj(cell -> new Region(
                        cell % grid.columns() * cellWidth + padding,
                        cell / grid.columns() * cellHeight + padding,
                        settings.width(),
                        settings.height(),
                        0,
                        0))
                .toList();
        return new SheetLayout(grid.columns() * cellWidth, grid.rows() * cellHeight, grid, padding, regions);
    }

    /** Copies an image of each frame to its region, and fills the rest with one pixel. */
    EncodedFrame assemble(List<EncodedFrame> frames, EncodedFrame blank) {
        int size = blank.depth().bytesPerPixel();
        byte[] rgba = new byte[size * width * height];
        ByteBuffer empty = blank.bytes();
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = empty.get(at % size);
        }
        for (int frame = 0; frame < frames.size(); frame++) {
            Region region = regions.get(frame);
            ByteBuffer pixels = frames.get(frame).bytes();
            for (int y = 0; y < region.height; y++) {
                pixels.get(
                        size * ((region.top + y) * frames.get(frame).width() + region.left),
                        rgba,
                        size * ((region.y + y) * width + region.x),
                        size * region.width);
            }
        }
        return new EncodedFrame(width, height, blank.depth(), rgba);
    }
}
