package mote.bake;

import org.jspecify.annotations.Nullable;

/**
 * Which times to bake. What is null is chosen to suit the effect: all of one that ends, a cycle of one that repeats, or
 * a stretch of a steady one once it has built up.
 *
 * @param start seconds into the effect
 * @param duration seconds; at most two of this, the rate and the frames are given
 * @param rate frames a second
 * @param loop whether the last frame must lead into the first
 */
public record BakeTiming(
        @Nullable Double start,
        @Nullable Double duration,
        @Nullable Double rate,
        @Nullable Integer frames,
        boolean loop,
        Limits limits) {
    public static final double DEFAULT_RATE = 30;
    public static final int MAX_FRAMES = 4096;

    /**
     * What the output can hold.
     *
     * @param cells of a sheet, which are all to be filled; null for other outputs
     * @param maxRate frames a second
     * @param defaultRate the rate to use where nothing else decides it
     */
    public record Limits(@Nullable Integer cells, double maxRate, double defaultRate) {
        public static final Limits NONE = new Limits(null, Double.POSITIVE_INFINITY, DEFAULT_RATE);
    }

    /** The number of frames, unless that depends on the effect. */
    public @Nullable Integer frameCount() {
        if (duration != null && rate != null) {
            return (int) Math.max(Math.round(duration * rate), 1);
        }
        return frames;
    }

    /** The end of the bake in seconds, given the start to use by default; infinite if no duration is set. */
    double endIfKnown(double defaultStart) {
        return duration == null ? Double.POSITIVE_INFINITY : (start == null ? defaultStart : start) + duration;
    }
}
