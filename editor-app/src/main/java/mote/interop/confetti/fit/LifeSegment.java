package mote.interop.confetti.fit;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A part of life that an emitter of its own plays. A Confetti particle keeps one frame and cannot grow from a size, but
 * in a soft crowd nobody sees that the small young ones fade out while other, larger ones fade in.
 */
public record LifeSegment(int index, int count) {
    public static final LifeSegment WHOLE = new LifeSegment(0, 1);

    public static List<LifeSegment> all(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> new LifeSegment(index, count))
                .toList();
    }

    /** The moment that it shows best. */
    public double middle() {
        return (index + 0.5) / count;
    }

    /** The moment after which it shows no more. */
    double end() {
        return Math.min((index + 1.5) / count, 1);
    }

    /** How much of a moment it plays. The acts' shares add up to 1. */
    double share(double moment) {
        return Math.max(1 - Math.abs(Math.clamp(moment * count - 0.5, 0, count - 1) - index), 0);
    }
}
