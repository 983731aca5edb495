package mote.film.print;

import mote.asset.Pixels;
import mote.film.Finish;

/**
 * Gives each invisible pixel the colour of the nearest visible one. Filtering and mipmapping straight alpha mix that
 * colour in, and black would show as a dark fringe.
 */
final class Bleed {
    /** The least alpha whose colour is sure enough to be spread. */
    private static final int SURE = 8;

    private Bleed() {}

    static Pixels ifStraight(Pixels picture, Finish finish) {
        return finish == Finish.Alpha.STRAIGHT ? bleed(picture) : picture;
    }

    /** A flood, breadth first, from all sure pixels at once. */
    private static Pixels bleed(Pixels picture) {
        int width = picture.width();
        int count = width * picture.height();
        byte[] rgba = new byte[4 * count];
        picture.bytes().get(rgba);
        int[] sources = new int[count];
        int[] queue = new int[count];
        int queued = 0;
        for (int pixel = 0; pixel < count; pixel++) {
            sources[pixel] = (rgba[4 * pixel + 3] & 0xFF) >= SURE ? pixel : -1;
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
            if (rgba[4 * pixel + 3] == 0) {
                System.arraycopy(rgba, 4 * sources[pixel], rgba, 4 * pixel, 3);
            }
        }
        return new Pixels(width, picture.height(), 4, rgba);
    }
}
