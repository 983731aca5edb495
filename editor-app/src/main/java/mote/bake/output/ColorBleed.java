package mote.bake.output;

import mote.bake.EncodedFrame;

/**
 * Gives each invisible pixel the colour of the nearest visible one. Filtering and mipmapping straight alpha mix that
 * colour in, and black would show as a dark fringe.
 */
final class ColorBleed {
    /** Out of 255, the lowest alpha whose colour is reliable enough to be spread. */
    private static final int MIN_ALPHA = 8;

    private ColorBleed() {}

    /** A breadth-first flood fill from all reliable pixels at once. */
    static EncodedFrame of(EncodedFrame image) {
        int width = image.width();
        int count = width * image.height();
        int size = image.depth().bytesPerPixel();
        int alpha = size * 3 / 4;
        byte[] rgba = new byte[size * count];
        image.bytes().get(rgba);
        int[] sources = new int[count];
        int[] queue = new int[count];
        int queued = 0;
        for (int pixel = 0; pixel < count; pixel++) {
            sources[pixel] = (rgba[size * pixel + alpha] & 0xFF) >= MIN_ALPHA ? pixel : -1;
            if (sources[pixel] >= 0) {
                queue[queued++] = pixel;
            }
        }
        int[] offsets = {-1, 1, -width, width};
        for (int next = 0; next < queued; next++) {
            int pixel = queue[next];
            for (int offset : offsets) {
                int neighbor = pixel + offset;
                if (neighbor >= 0
                        && neighbor < count
                        && sources[neighbor] < 0
                        && Math.abs(neighbor % width - pixel % width) <= 1) {
                    sources[neighbor] = sources[pixel];
                    queue[queued++] = neighbor;
                }
            }
            if (rgba[size * pixel + alpha] == 0 && rgba[size * pixel + size - 1] == 0) {
                System.arraycopy(rgba, size * sources[pixel], rgba, size * pixel, alpha);
            }
        }
        return new EncodedFrame(width, image.height(), image.depth(), rgba);
    }
}
