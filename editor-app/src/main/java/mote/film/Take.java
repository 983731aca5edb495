package mote.film;

/**
 * How to film.
 *
 * @param width of a frame, in pixels
 * @param supersampling how many pixels are drawn for each one, along each side
 */
public record Take(
        int width, int height, int supersampling, Timing timing, Composition composition, Finish finish, Depth depth) {
    public static final int MOST_SUPERSAMPLING = 8;
    /** Of all frames together. */
    private static final long MOST_BYTES = 2L << 30;

    /** A quick likeness: not supersampled, and no larger than so many pixels along a side. */
    public Take within(int side) {
        double scale = Math.min(1, (double) side / Math.max(width, height));
        return new Take(
                (int) Math.ceil(width * scale), (int) Math.ceil(height * scale), 1, timing, composition, finish, depth);
    }

    void requireRoomFor(int frames) {
        if ((long) frames * width * height * depth.bytesAPixel() > MOST_BYTES) {
            throw new IllegalArgumentException(frames + " frames of " + width + "x" + height
                    + " take more than 2 GB; ask for fewer or smaller ones");
        }
    }
}
