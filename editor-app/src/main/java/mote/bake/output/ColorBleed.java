package mote.bake.output;

import mote.bake.EncodedFrame;

/**
 * Gives each invisible pixel the colour of the nearest visible one. Filtering and mipmapping straight alpha mix that
 * colour in, and black would show as a dark fringe.
 */
final class ColorBleed {
    /** Out of 255, the lowest alpha whose colour is reliable enough to be spread. */
    private static final int SURE = 8;

    private ColorBleed() {}

    /** A breadth-first flood fill from all reliable pixels at once. */
    static EncodedFrame of(EncodedFrame picture) {
        int width = picture.width();
        int count = width * picture.height();
        int size = picture.depth().bytesAPixel();
        int alpha = size * 3 / 4;
        byte[] rgba = new byte[size * count];
        picture.bytes().get(rgba);
        int[] sources = new int[count];
        int[] queue = new int[count];
        int queued = 0;
        for (int pixel = 0; pixel < count; pixel++) {
            sources[pixel] = (rgba[size * pixel + alpha] & 0xFF) >= SURE ? pixel : -1;
            if (sources[pixel] >= 0) {
                queue[queued++] = pixel;
            }
        }
        int[] ways = {-1, 1, -width, width};
        for (int next = 0; next < queued; next++) {
            int pixel = queue[next];
            for (int way : ways) {
                int neighbour = pixel + way;
                if (neighbour >= 0
                        && neighbour < count
                        && sources[neighbour] < 0
                        && Math.abs(neighbour % width - pixel % width) <= 1) {
                    sources[neighbour] = sources[pixel];
                    queue[queued++] = neighbour;
                }
            }
            if (rgba[size * pixel + alpha] == 0 && rgba[size * pixel + size - 1] == 0) {
                System.arraycopy(rgba, size * sources[pixel], rgba, size * pixel, alpha);
            }
        }
        return new EncodedFrame(width, picture.height(), picture.depth(), rgba);
    }
}
