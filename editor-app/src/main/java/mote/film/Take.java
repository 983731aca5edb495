package mote.film;

import mote.draw.Viewpoint;
import mote.project.Project;

/**
 * How to film.
 *
 * @param width of a frame, in pixels
 * @param supersampling how many pixels are drawn for each one, along each side
 */
public record Take(int width, int height, int supersampling, Timing timing, Composition composition, Finish finish) {
    public static final int MOST_SUPERSAMPLING = 8;
    /** Of all frames together: 2 GB. */
    private static final long MOST_PIXELS = 1 << 29;

    /** A square loop that is framed automatically, from the side that the project's camera is on. */
    public static Take thumbnail(Project project, int side, int frames, Finish finish) {
        return new Take(
                side, side, 2, Timing.loopOf(frames), new Composition(Viewpoint.of(project, side), true, 1, 0), finish);
    }

    /** A quick likeness: not supersampled, and no larger than so many pixels along a side. */
    public Take within(int side) {
        double scale = Math.min(1, (double) side / Math.max(width, height));
        return new Take(
                (int) Math.ceil(width * scale), (int) Math.ceil(height * scale), 1, timing, composition, finish);
    }

    void requireRoomFor(int frames) {
        if ((long) frames * width * height > MOST_PIXELS) {
            throw new IllegalArgumentException(frames + " frames of " + width + "x" + height
                    + " take more than 2 GB; ask for fewer or smaller ones");
        }
    }
}
