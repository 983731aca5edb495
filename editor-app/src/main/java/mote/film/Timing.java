package mote.film;

import org.jspecify.annotations.Nullable;

/**
 * Which moments to film. What is null is chosen to suit the effect: all of one that ends, or a stretch of an endless
 * one once it has built up.
 *
 * @param start seconds into the effect
 * @param duration seconds; ignored if both the rate and the number of frames are given
 * @param rate frames a second
 * @param loop whether the last frame must lead into the first
 */
public record Timing(
        @Nullable Double start,
        @Nullable Double duration,
        @Nullable Double rate,
        @Nullable Integer frames,
        boolean loop) {
    public static final double USUAL_RATE = 30;
    public static final int MOST_FRAMES = 4096;
    /** Of an endless effect. */
    private static final int USUAL_FRAMES = 64;
    /** The share of a loop over which its end fades into its beginning. */
    private static final double OVERLAP = 0.25;

    public static Timing loopOf(int frames) {
        return new Timing(null, null, null, frames, true);
    }

    Schedule schedule(Life life) {
        // An effect that is filmed from nothing to nothing loops as it is, and a fade would only spoil its opening.
        double from = start != null ? start : loop && !life.endless() ? 0 : life.start();
        Double length =
                duration == null && !life.endless() && life.end() > from ? Double.valueOf(life.end() - from) : duration;
        double pace = rate != null ? rate : frames == null || length == null ? USUAL_RATE : rateToFit(frames, length);
        int count = frames != null
                ? frames
                : length == null ? USUAL_FRAMES : Math.clamp(Math.round(length * pace), 1, MOST_FRAMES);
        boolean whole = from < life.start() && from + (count + 0.5) / pace >= life.end();
        return new Schedule(from, pace, count, loop && !whole ? (int) Math.ceil(OVERLAP * (count - 1)) : 0);
    }

    /** Left to choose, it takes a whole number, which every engine can be told. */
    private double rateToFit(int count, double length) {
        double exact = count / length;
        return duration == null && exact >= 8 ? Math.floor(exact) : exact;
    }
}
