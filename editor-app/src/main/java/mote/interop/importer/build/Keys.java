package mote.interop.importer.build;

import static mote.interop.importer.build.Rounding.tidy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import mote.kernel.curve.Curve;

/** Makes the sorted keys of curves, as few as their shapes need. */
public final class Keys {
    public static final float THIRD = 1f / 3;

    private static final int SAMPLES = 64;

    /** As a fraction of a sampled curve's greatest value. */
    private static final double TOLERANCE = 0.01;

    private Keys() {}

    public static Curve.Key key(double time, double value, Curve.Interpolation interpolation) {
        return new Curve.Key(timeOf(time), tidy(value), interpolation, 0, 0, THIRD, THIRD, false);
    }

    public static Curve.Key linear(double time, double value) {
        return key(time, value, Curve.Interpolation.LINEAR);
    }

    public static Curve.Key bezier(
            double time, double value, double inSlope, double outSlope, float inWeight, float outWeight) {
        return new Curve.Key(
                timeOf(time),
                tidy(value),
                Curve.Interpolation.BEZIER,
                tidy(inSlope),
                tidy(outSlope),
                Math.clamp(inWeight, 0, 1),
                Math.clamp(outWeight, 0, 1),
                tidy(inSlope) != tidy(outSlope));
    }

    public static List<Curve.Key> line(double from, double to) {
        return List.of(linear(0, from), linear(1, to));
    }

    /** Returns straight segments that follow a function from 0 to 1. */
    public static List<Curve.Key> sampled(DoubleUnaryOperator function) {
        double[] values = IntStream.rangeClosed(0, SAMPLES)
                .mapToDouble(i -> function.applyAsDouble((double) i / SAMPLES))
                .toArray();
        List<Curve.Key> keys = new ArrayList<>(List.of(linear(0, values[0])));
        addSegments(
                values,
                0,
                SAMPLES,
                TOLERANCE * Arrays.stream(values).map(Math::abs).max().orElse(0),
                keys);
        return List.copyOf(keys);
    }

    /** Returns the keys of {@code value·factor + offset}. */
    static List<Curve.Key> mapped(List<Curve.Key> keys, double factor, double offset) {
        return keys.stream()
                .map(key -> new Curve.Key(
                        key.time(),
                        tidy(key.value() * factor + offset),
                        key.interpolation(),
                        tidy(key.inSlope() * factor),
                        tidy(key.outSlope() * factor),
                        key.inWeight(),
                        key.outWeight(),
                        key.broken()))
                .toList();
    }

    /** Returns the slope of a curve, as steps. */
    static List<Curve.Key> slopes(List<Curve.Key> keys) {
        List<Curve.Key> straight = keys.stream().allMatch(key -> key.interpolation() == Curve.Interpolation.LINEAR)
                ? keys
                : sampled(time -> Curve.valueAt(keys, (float) time));
        List<Curve.Key> steps = new ArrayList<>();
        if (straight.getFirst().time() > 0) {
            steps.add(key(0, 0, Curve.Interpolation.CONSTANT));
        }
        for (int i = 0; i + 1 < straight.size(); i++) {
            Curve.Key from = straight.get(i);
            Curve.Key to = straight.get(i + 1);
            if (to.time() > from.time()) {
                steps.add(key(
                        from.time(),
                        (to.value() - from.value()) / (to.time() - from.time()),
                        Curve.Interpolation.CONSTANT));
            }
        }
        if (straight.getLast().time() < 1) {
            steps.add(key(straight.getLast().time(), 0, Curve.Interpolation.CONSTANT));
        }
        return List.copyOf(steps);
    }

    static float timeOf(double time) {
        return Math.clamp(tidy(time), 0, 1);
    }

    private static void addSegments(double[] values, int from, int to, double tolerance, List<Curve.Key> keys) {
        int farthest = -1;
        double distance = tolerance;
        for (int i = from + 1; i < to; i++) {
            double off = Math.abs(values[from] + (values[to] - values[from]) * (i - from) / (to - from) - values[i]);
            if (off > distance) {
                distance = off;
                farthest = i;
            }
        }
        if (farthest < 0) {
            keys.add(linear((double) to / SAMPLES, values[to]));
        } else {
            addSegments(values, from, farthest, tolerance, keys);
            addSegments(values, farthest, to, tolerance, keys);
        }
    }
}
