package mote.interop.importer.gdx;

import java.util.List;
import java.util.stream.IntStream;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.Keys;
import mote.interop.importer.build.Range;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.ImportLimits;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.Scalar;
import mote.kernel.curve.Curve;

/**
 * A value that goes along a curve, from a random low value where the curve is 0 to a random high one where it is 1.
 *
 * @param isRelative whether the high value is added to the low one
 */
record GdxValue(boolean isActive, Range low, Range high, boolean isRelative, List<Curve.Key> curve) {
    private static final List<Curve.Key> FLAT = List.of(Keys.linear(0, 0));

    /** An inactive or missing section is zero. */
    static GdxValue read(Fields section) {
        section.ignore("independent");
        if (section.keys().isEmpty() || !section.flag("active", true)) {
            section.ignoreAll();
            return new GdxValue(false, Range.of(0), Range.of(0), false, FLAT);
        }
        double[] scaling = numbers(section, "scaling");
        double[] timeline = numbers(section, "timeline");
        List<Curve.Key> keys = IntStream.range(0, Math.min(scaling.length, timeline.length))
                .mapToObj(i -> Keys.linear(timeline[i], scaling[i]))
                .toList();
        return new GdxValue(
                true,
                Range.between(section.number("lowMin", 0), section.number("lowMax", 0)),
                Range.between(section.number("highMin", 0), section.number("highMax", 0)),
                section.flag("relative", false),
                keys.isEmpty() ? FLAT : Curve.sorted(keys));
    }

    /** Reads a list such as "scalingCount", "scaling0", "scaling1" and so on. */
    static double[] numbers(Fields section, String name) {
        int count = section.integer(name + "Count", 0);
        ImportLimits.check(count, 3 * ImportLimits.MAX_KEYS, "numbers in a curve or a tint");
        return IntStream.range(0, count)
                .mapToDouble(i -> {
                    if (!section.has(name + i)) {
                        throw new InvalidSourceException(
                                section.nameOf(name + i) + " is missing",
                                section.value(name + "Count").orElse(null) instanceof Scalar at ? at.line() : 0);
                    }
                    return section.number(name + i, 0);
                })
                .toArray();
    }

    GdxValue times(double factor) {
        return new GdxValue(isActive, low.times(factor), high.times(factor), isRelative, curve);
    }

    /** Whether libGDX computes it again in every frame, which it does for a flat curve of several keys too. */
    boolean isUpdated() {
        return curve.size() > 1;
    }

    boolean changes() {
        return CurveRange.of(curve).changes();
    }

    /** Returns the value where the curve is 1. */
    Range end() {
        return isRelative ? low.plus(high) : high;
    }

    Range at(double time) {
        double along = Curve.valueAt(curve, (float) time);
        return low.times(isRelative ? 1 : 1 - along).plus(high.times(along));
    }

    /** Returns it with the low and the high value rising and falling together. */
    CurveRange overLife() {
        return changes() ? CurveRange.ramp(low, end(), curve) : CurveRange.of(at(0));
    }

    /** Returns how far it has moved from its value at the start. */
    CurveRange change() {
        return CurveRange.of(curve).sinceStart().times(isRelative ? high : high.plus(low.times(-1)));
    }

    /** Whether {@link #overLife} ties together two picks that are separate. */
    boolean hasTwoPicks() {
        return changes() && low.isRandom() && high.isRandom();
    }
}
