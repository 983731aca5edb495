package mote.interop.confetti.fit;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A part of a particle's life that is played by an emitter of its own. A Confetti particle keeps one frame and cannot
 * grow from a given size, but among many soft particles it goes unnoticed that small young ones fade out while other,
 * larger ones fade in.
 */
public record LifeSegment(int index, int count) {
    public static final LifeSegment WHOLE = new LifeSegment(0, 1);

    public static List<LifeSegment> all(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> new LifeSegment(index, count))
                .toList();
    }

    /** The fraction of life that it represents best. */
    public double middle() {
        return (index + 0.5) / count;
    }

    /** The fraction of life at which it has faded out. */
    double end() {
        return Math.min((index + 1.5) / count, 1);
    }

    /** Its weight at a fraction of life. The weights of all segments add up to 1. */
    double weight(double moment) {
        return Math.max(1 - Math.abs(Math.clamp(moment * count - 0.5, 0, count - 1) - index), 0);
    }
}
