package mote.film;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Which moments to film. What is null is chosen to suit the effect: all of one that ends, a round of one that repeats,
 * or a stretch of a steady one once it has built up.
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
    /** Of a steady effect. */
    private static final int USUAL_FRAMES = 64;
    /** The share of a loop over which its end fades into its beginning. */
    private static final double OVERLAP = 0.25;
    /** The same for a whole round, whose ends are nearly alike already. */
    private static final double ROUND_OVERLAP = 0.08;

    public static Timing loopOf(int frames) {
        return new Timing(null, null, null, frames, true);
    }

    Schedule schedule(Life life) {
        double from = start != null ? start : loop && life.kind() == Life.Kind.ONCE ? 0 : life.start();
        OptionalDouble length = length(life, from);
        double pace = rate != null ? rate : rateToFit(length, life);
        int count = frames != null
                ? frames
                : length.isEmpty() ? USUAL_FRAMES : Math.clamp(Math.round(length.getAsDouble() * pace), 1, MOST_FRAMES);
        return new Schedule(
                from, pace, count, loop ? (int) Math.ceil(overlap(life, from, pace, count) * (count - 1)) : 0);
    }

    private OptionalDouble length(Life life, double from) {
        if (duration != null) {
            return OptionalDouble.of(duration);
        }
        return switch (life.kind()) {
            case ONCE -> life.end() > from ? OptionalDouble.of(life.end() - from) : OptionalDouble.empty();
            case REPEATING -> OptionalDouble.of(life.end() - life.start());
            case STEADY -> OptionalDouble.empty();
        };
    }

    /** Where a little over does no harm, it takes a whole number, which every engine can be told. */
    private double rateToFit(OptionalDouble length, Life life) {
        if (frames == null || length.isEmpty()) {
            return USUAL_RATE;
        }
        double exact = frames / length.getAsDouble();
        return duration == null && life.kind() == Life.Kind.ONCE && exact >= 8 ? Math.floor(exact) : exact;
    }

    private static double overlap(Life life, double from, double pace, int count) {
        return switch (life.kind()) {
            // Filmed from nothing to nothing it loops as it is, and a fade would only spoil its opening.
            case ONCE -> from < life.start() && from + (count + 0.5) / pace >= life.end() ? 0 : OVERLAP;
            case REPEATING -> Math.abs(count - pace * (life.end() - life.start())) < 1 ? ROUND_OVERLAP : OVERLAP;
            case STEADY -> OVERLAP;
        };
    }
}
