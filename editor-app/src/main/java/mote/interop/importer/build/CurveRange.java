package mote.interop.importer.build;

import static mote.interop.importer.build.Rounding.tidy;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.interop.importer.source.ImportLimits;
import mote.kernel.curve.Curve;
import mote.module.generator.OverEmitterLife;
import mote.spi.Generator;
import org.jspecify.annotations.Nullable;

/** A number over a life, from 0 to 1. Each particle follows its own blend of two curves, which may be the same. */
public record CurveRange(List<Curve.Key> one, List<Curve.Key> other) {
    public static final int RESOLUTION = 256;

    private static final int SAMPLES = 32;

    /** As a fraction of its peak. */
    private static final double TOLERANCE = 1e-3;

    /** A random factor, and a curve that peaks at 1 unless it is null. */
    public record Factored(Range factor, @Nullable Curve shape) {}

    public CurveRange {
        ImportLimits.check(Math.max(one.size(), other.size()), ImportLimits.MAX_KEYS, "keys in a curve");
        one = one.isEmpty() ? Keys.line(0, 0) : Curve.sorted(one);
        other = other.isEmpty() ? Keys.line(0, 0) : Curve.sorted(other);
    }

    public static CurveRange of(double value) {
        return of(Range.of(value));
    }

    public static CurveRange of(Range range) {
        return ramp(range, range);
    }

    public static CurveRange of(List<Curve.Key> keys) {
        return new CurveRange(keys, keys);
    }

    public static CurveRange ramp(Range start, Range end) {
        return new CurveRange(Keys.line(start.min(), end.min()), Keys.line(start.max(), end.max()));
    }

    /** Returns {@code from + (to − from)·curve}, for the least of both ranges and for the greatest. */
    public static CurveRange ramp(Range from, Range to, List<Curve.Key> curve) {
        return new CurveRange(
                Keys.mapped(curve, to.min() - from.min(), from.min()),
                Keys.mapped(curve, to.max() - from.max(), from.max()));
    }

    public Range at(double time) {
        return Range.between(Curve.valueAt(one, (float) time), Curve.valueAt(other, (float) time));
    }

    /** Returns the range of each particle's mean over its life. */
    public Range mean() {
        return Range.between(meanOf(one), meanOf(other));
    }

    /** Returns the least and the greatest value that it takes. */
    public Range extent() {
        DoubleSummaryStatistics values = times().mapToObj(this::at)
                .flatMapToDouble(range -> DoubleStream.of(range.min(), range.max()))
                .summaryStatistics();
        return new Range(values.getMin(), values.getMax());
    }

    /** Returns the value that is farthest from 0. */
    public double peak() {
        Range extent = extent();
        return -extent.min() > extent.max() ? extent.min() : extent.max();
    }

    public boolean isZero() {
        return extent().isZero();
    }

    public boolean isRandom() {
        return !one.equals(other);
    }

    public boolean changes() {
        return changes(one) || changes(other);
    }

    public CurveRange times(double factor) {
        return new CurveRange(Keys.mapped(one, factor, 0), Keys.mapped(other, factor, 0));
    }

    /** Multiplies the first curve by the least of a range, and the other by the greatest. */
    public CurveRange times(Range factor) {
        return new CurveRange(Keys.mapped(one, factor.min(), 0), Keys.mapped(other, factor.max(), 0));
    }

    public CurveRange plus(double offset) {
        return new CurveRange(Keys.mapped(one, 1, offset), Keys.mapped(other, 1, offset));
    }

    /** Returns a function of the time and of each curve's value, as straight segments. */
    public CurveRange map(DoubleBinaryOperator function) {
        Function<List<Curve.Key>, List<Curve.Key>> sample =
                keys -> Keys.sampled(time -> function.applyAsDouble(time, Curve.valueAt(keys, (float) time)));
        return new CurveRange(sample.apply(one), sample.apply(other));
    }

    /** Returns each curve less its own value at the start. */
    public CurveRange sinceStart() {
        return new CurveRange(
                Keys.mapped(one, 1, -Curve.valueAt(one, 0)), Keys.mapped(other, 1, -Curve.valueAt(other, 0)));
    }

    /** Returns how fast it changes, for each whole life. */
    public CurveRange slope() {
        return new CurveRange(Keys.slopes(one), Keys.slopes(other));
    }

    public Curve curve() {
        return new Curve(one, isRandom() ? other : null, RESOLUTION);
    }

    /** Returns it divided by its peak, or null if that is always 1. It must not be zero. */
    public @Nullable Curve normalized() {
        return changes() || isRandom() ? times(1 / peak()).curve() : null;
    }

    /** Takes the randomness out of the curve and into a factor, if its two curves have one shape. */
    public Factored factored() {
        if (!changes()) {
            return new Factored(at(0), null);
        }
        double peak = peak();
        float when = (float) times().filter(time -> at(time).min() == peak || at(time).max() == peak)
                .findFirst()
                .orElse(0);
        boolean peaksInOne = Curve.valueAt(one, when) == peak;
        List<Curve.Key> greater = peaksInOne ? one : other;
        List<Curve.Key> lesser = peaksInOne ? other : one;
        double ratio = Curve.valueAt(lesser, when) / peak;
        return times().allMatch(time ->
                        Math.abs(Curve.valueAt(greater, (float) time) * ratio - Curve.valueAt(lesser, (float) time))
                                <= TOLERANCE * Math.abs(peak))
                ? new Factored(Range.between(ratio * peak, peak), of(greater).normalized())
                : new Factored(Range.of(peak), normalized());
    }

    /** Returns it as a start value, with the curve running over the emitter's life. */
    public Generator<Float> generator() {
        return changes()
                ? new OverEmitterLife<>(0f, tidy(peak()), Objects.requireNonNull(normalized()))
                : at(0).generator();
    }

    private boolean changes(List<Curve.Key> keys) {
        float start = Curve.valueAt(keys, 0);
        return times().anyMatch(time -> tidy(Curve.valueAt(keys, (float) time)) != tidy(start));
    }

    private DoubleStream times() {
        return DoubleStream.concat(
                Stream.concat(one.stream(), other.stream()).mapToDouble(Curve.Key::time),
                IntStream.rangeClosed(0, SAMPLES).mapToDouble(i -> (double) i / SAMPLES));
    }

    private static double meanOf(List<Curve.Key> keys) {
        return IntStream.range(0, SAMPLES)
                .mapToDouble(i -> Curve.valueAt(keys, (i + 0.5f) / SAMPLES))
                .average()
                .orElseThrow();
    }
}
