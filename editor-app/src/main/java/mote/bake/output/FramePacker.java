package mote.bake.output;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import mote.bake.AlphaMode;
import mote.bake.BakedFrames;
import mote.bake.EncodedFrame;
import org.lwjgl.stb.STBRPContext;
import org.lwjgl.stb.STBRPNode;
import org.lwjgl.stb.STBRPRect;
import org.lwjgl.stb.STBRectPack;

/** Trims the empty edges off frames, and packs the rest into a small sheet. No frame is rotated. */
final class FramePacker {
    /** GPUs compress textures in blocks of this many pixels along a side. */
    private static final int BLOCK = 4;

    /** The widths that are tried, as multiples of the side of a square with no waste. */
    private static final double[] WIDTHS = {1, 1.05, 1.1, 1.15, 1.2, 1.3, 1.4};

    private FramePacker() {}

    /** It leaves at least a pixel round each frame, so that filtering does not reach another. */
    static SheetLayout pack(BakedFrames baked, int padding) {
        int gap = Math.max(padding, 1);
        List<SheetLayout.Region> trimmed = baked.frames().stream()
                .map(frame -> trim(frame.image(), baked.settings().alphaMode()))
                .toList();
        double area = trimmed.stream()
                .mapToDouble(region -> (region.width() + 2.0 * gap) * (region.height() + 2.0 * gap))
                .sum();
        int widest = trimmed.stream()
                .mapToInt(region -> region.width() + 2 * gap)
                .max()
                .orElseThrow();
        return Arrays.stream(WIDTHS)
                .mapToObj(factor -> pack(trimmed, Math.max((int) (factor * Math.sqrt(area)), widest), gap))
                .min(Comparator.comparingLong(layout -> (long) layout.width() * layout.height()))
                .orElseThrow();
    }

    private static SheetLayout pack(List<SheetLayout.Region> trimmed, int maxWidth, int gap) {
        try (STBRPContext context = STBRPContext.calloc();
                STBRPNode.Buffer nodes = STBRPNode.calloc(maxWidth);
                STBRPRect.Buffer rectangles = STBRPRect.calloc(trimmed.size())) {
            for (int i = 0; i < trimmed.size(); i++) {
                rectangles
                        .get(i)
                        .w(trimmed.get(i).width() + 2 * gap)
                        .h(trimmed.get(i).height() + 2 * gap);
            }
            // With room for all in one column, every rectangle is placed.
            STBRectPack.stbrp_init_target(
                    context,
                    maxWidth,
                    rectangles.stream().mapToInt(STBRPRect::h).sum(),
                    nodes);
            STBRectPack.stbrp_pack_rects(context, rectangles);
            List<SheetLayout.Region> placed = new ArrayList<>();
            int width = 0;
            int height = 0;
            for (SheetLayout.Region region : trimmed) {
                STBRPRect place = rectangles.get(placed.size());
                placed.add(new SheetLayout.Region(
                        place.x() + gap,
                        place.y() + gap,
                        region.width(),
                        region.height(),
                        region.left(),
                        region.top()));
                width = Math.max(width, place.x() + place.w());
                height = Math.max(height, place.y() + place.h());
            }
            return new SheetLayout(
                    BLOCK * Math.ceilDiv(width, BLOCK), BLOCK * Math.ceilDiv(height, BLOCK), null, gap, placed);
        }
    }

    /** An empty frame keeps one pixel, since engines have no empty region. */
    private static SheetLayout.Region trim(EncodedFrame frame, AlphaMode alphaMode) {
        int size = frame.depth().bytesPerPixel();
        ByteBuffer pixels = frame.bytes();
        int firstVisible = alphaMode.isStraight() ? size * 3 / 4 : 0;
        int left = frame.width();
        int top = frame.height();
        int right = 0;
        int bottom = 0;
        for (int at = 0; at < pixels.limit(); at++) {
            if (at % size >= firstVisible && pixels.get(at) != 0) {
                int x = at / size % frame.width();
                int y = at / size / frame.width();
                left = Math.min(left, x);
                top = Math.min(top, y);
                right = Math.max(right, x + 1);
                bottom = y + 1;
            }
        }
        return right == 0
                ? new SheetLayout.Region(0, 0, 1, 1, 0, 0)
                : new SheetLayout.Region(0, 0, right - left, bottom - top, left, top);
    }
}
