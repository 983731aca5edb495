package mote.interop.importer.build;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import mote.module.generator.Constant;
import mote.module.generator.RandomRange;
import mote.spi.Generator;
import mote.spi.Vec3;

/** The values from which each particle picks one. */
public record Range(double min, double max) {
    public static Range of(double value) {
        return new Range(value, value);
    }

    public static Range between(double one, double other) {
        return new Range(Math.min(one, other), Math.max(one, other));
    }

    public static Range around(double middle, double variance) {
        return between(middle - variance, middle + variance);
    }

    public double mean() {
        return (min + max) / 2;
    }

    public double halfWidth() {
        return (max - min) / 2;
    }

    public boolean isRandom() {
        return tidy(min) != tidy(max);
    }

    public boolean isZero() {
        return tidy(min) == 0 && tidy(max) == 0;
    }

    public Range times(double factor) {
        return between(min * factor, max * factor);
    }

    public Range plus(double offset) {
        return new Range(min + offset, max + offset);
    }

    /** Returns an even range with the mean and the variance of the sum of two independent picks. */
    public Range plus(Range other) {
        return around(mean() + other.mean(), Math.hypot(halfWidth(), other.halfWidth()));
    }

    /** Returns an even range within limits, with the mean that picks have once they are clamped to those. */
    public Range clamped(double low, double high) {
        double from = Math.clamp(min, low, high);
        double to = Math.clamp(max, low, high);
        if (!(to > from)) {
            return of(from);
        }
        double mean = (from * (from - min) + (to * to - from * from) / 2 + to * (max - to)) / (max - min);
        return around(mean, Math.min(mean - from, to - mean));
    }

    public Generator<Float> generator() {
        return isRandom() ? new RandomRange<>(tidy(min), tidy(max), 0) : new Constant<>(tidy(min));
    }

    /** Returns a generator that picks each component from its own range. */
    public static Generator<Vec3> generator(Range x, Range y, Range z) {
        Vec3 least = vec(x.min, y.min, z.min);
        Vec3 most = vec(x.max, y.max, z.max);
        return least.equals(most) ? new Constant<>(least) : new RandomRange<>(least, most, 0);
    }
}
