package mote.editor.panel.curve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Curve.Interpolation;

/** Arithmetic on the keys of one curve, which may be in any order. A position is a time and a value. */
final class CurveKeyMath {
    static final float THIRD = 1f / 3;

    /** A handle of zero length would have no slope, and could not be grabbed again. */
    private static final double MIN_WEIGHT = 0.02;

    private CurveKeyMath() {}

    /** Which of a key's two handles. */
    enum Side {
        IN,
        OUT
    }

    static Curve.Key smooth(double time, double value, double slope) {
        return new Curve.Key(
                (float) time, (float) value, Interpolation.BEZIER, (float) slope, (float) slope, THIRD, THIRD, false);
    }

    static Point2D positionOf(Curve.Key key) {
        return new Point2D(key.time(), key.value());
    }

    static Curve.Key moved(Curve.Key key, double time, double value) {
        return new Curve.Key(
                (float) time,
                (float) value,
                key.interpolation(),
                key.inSlope(),
                key.outSlope(),
                key.inWeight(),
                key.outWeight(),
                key.broken());
    }

    static Curve.Key withInterpolation(Curve.Key key, Interpolation interpolation) {
        return new Curve.Key(
                key.time(),
                key.value(),
                interpolation,
                key.inSlope(),
                key.outSlope(),
                key.inWeight(),
                key.outWeight(),
                key.broken());
    }

    /** Whether a key is a corner. A file may give it two slopes without marking it as broken. */
    static boolean isBroken(Curve.Key key) {
        return key.broken() || key.inSlope() != key.outSlope();
    }

    /** Breaks or joins a key's tangents. Joined tangents take the mean of the two slopes. */
    static Curve.Key broken(Curve.Key key, boolean broken) {
        float mean = (key.inSlope() + key.outSlope()) / 2;
        return sloped(key, broken ? key.inSlope() : mean, broken ? key.outSlope() : mean, broken);
    }

    static Curve.Key sloped(Curve.Key key, double in, double out, boolean broken) {
        return new Curve.Key(
                key.time(),
                key.value(),
                key.interpolation(),
                (float) in,
                (float) out,
                key.inWeight(),
                key.outWeight(),
                broken);
    }

    /**
     * The key with the slope at which a curve passes through it without overshooting its neighbours: the harmonic mean
     * of the slopes to them, and level at a peak.
     */
    static Curve.Key eased(List<Curve.Key> keys, int index) {
        Curve.Key key = keys.get(index);
        double[] chords = Arrays.stream(Side.values())
                .flatMap(side -> neighbor(keys, index, side).stream())
                .filter(other -> other.time() != key.time())
                .mapToDouble(other -> (other.value() - key.value()) / (other.time() - key.time()))
                .toArray();
        double slope = switch (chords.length) {
            case 0 -> 0;
            case 1 -> chords[0];
            default -> chords[0] * chords[1] > 0 ? 2 / (1 / chords[0] + 1 / chords[1]) : 0;
        };
        return weighted(weighted(sloped(key, slope, slope, false), Side.IN, THIRD), Side.OUT, THIRD);
    }

    /** The position of a tangent handle; empty for a side that is not a Bézier segment. */
    static Optional<Point2D> handle(List<Curve.Key> keys, int index, Side side) {
        Curve.Key key = keys.get(index);
        return neighbor(keys, index, side)
                .filter(other -> other.time() != key.time()
                        && (side == Side.IN ? other : key).interpolation() == Interpolation.BEZIER)
                .map(other -> control(key, other, side));
    }

    /**
     * Returns the key with a handle as near a position as it can go. Unless the key is broken, the other handle rotates
     * too.
     */
    static Curve.Key withHandle(List<Curve.Key> keys, int index, Side side, Point2D position, boolean breaking) {
        Curve.Key key = keys.get(index);
        double span = neighbor(keys, index, side).orElseThrow().time() - key.time();
        double weight = Math.clamp((position.getX() - key.time()) / span, MIN_WEIGHT, 1);
        double slope = (position.getY() - key.value()) / (weight * span);
        boolean broken = breaking || isBroken(key);
        return weighted(
                sloped(
                        key,
                        broken && side == Side.OUT ? key.inSlope() : slope,
                        broken && side == Side.IN ? key.outSlope() : slope,
                        broken),
                side,
                weight);
    }

    /** Inserts a key without changing the curve's shape, and returns the keys in order. */
    static List<Curve.Key> split(List<Curve.Key> unordered, float time) {
        List<Curve.Key> keys = new ArrayList<>(Curve.sorted(unordered));
        int next = indexFor(keys, time);
        Curve.Key added = smooth(time, Curve.valueAt(keys, time), 0);
        if (next > 0 && next < keys.size()) {
            Curve.Key from = keys.get(next - 1);
            Curve.Key to = keys.get(next);
            if (from.interpolation() == Interpolation.BEZIER && time > from.time()) {
                return splitSmooth(keys, next, added);
            }
            added = withInterpolation(
                    smooth(time, added.value(), (to.value() - from.value()) / (to.time() - from.time())),
                    from.interpolation());
        }
        keys.add(next, added);
        return List.copyOf(keys);
    }

    /** Where {@link #split} puts its key. */
    static int indexFor(List<Curve.Key> keys, float time) {
        return (int) keys.stream().filter(key -> key.time() <= time).count();
    }

    /** Samples a curve, with points on both sides of every key so that steps and corners are sharp. */
    static List<Point2D> sample(List<Curve.Key> unordered, double from, double to, int samples) {
        List<Curve.Key> keys = Curve.sorted(unordered);
        return Stream.concat(
                        IntStream.rangeClosed(0, samples).mapToObj(i -> (float) (from + (to - from) * i / samples)),
                        keys.stream()
                                .flatMap(key -> Stream.of(Math.nextDown(key.time()), key.time()))
                                .filter(time -> time > from && time < to))
                .sorted()
                .map(time -> new Point2D(time, Curve.valueAt(keys, time)))
                .toList();
    }

    /** De Casteljau's construction. */
    private static List<Curve.Key> splitSmooth(List<Curve.Key> keys, int next, Curve.Key added) {
        Curve.Key from = keys.get(next - 1);
        Curve.Key to = keys.get(next);
        List<Point2D> hull =
                List.of(positionOf(from), control(from, to, Side.OUT), control(to, from, Side.IN), positionOf(to));
        double along = 0.5;
        for (double step = 0.25; step > 1e-8; step /= 2) {
            along +=
                    shrink(shrink(shrink(hull, along), along), along).getFirst().getX() < added.time() ? step : -step;
        }
        List<Point2D> outer = shrink(hull, along);
        List<Point2D> inner = shrink(outer, along);
        Point2D tangent = inner.getLast().subtract(inner.getFirst());
        double before = added.time() - from.time();
        double after = to.time() - added.time();
        Curve.Key middle = smooth(added.time(), added.value(), tangent.getY() / Math.max(tangent.getX(), 1e-9));
        middle = weighted(middle, Side.IN, (added.time() - inner.getFirst().getX()) / before);
        middle = weighted(middle, Side.OUT, (inner.getLast().getX() - added.time()) / after);
        keys.set(next - 1, weighted(from, Side.OUT, (outer.getFirst().getX() - from.time()) / before));
        keys.set(next, weighted(to, Side.IN, (to.time() - outer.getLast().getX()) / after));
        keys.add(next, middle);
        return List.copyOf(keys);
    }

    private static List<Point2D> shrink(List<Point2D> hull, double along) {
        return IntStream.range(1, hull.size())
                .mapToObj(i -> hull.get(i - 1).interpolate(hull.get(i), along))
                .toList();
    }

    private static Point2D control(Curve.Key key, Curve.Key neighbor, Side side) {
        double length =
                (neighbor.time() - key.time()) * Math.clamp(side == Side.IN ? key.inWeight() : key.outWeight(), 0, 1);
        return positionOf(key).add(length, length * (side == Side.IN ? key.inSlope() : key.outSlope()));
    }

    private static Curve.Key weighted(Curve.Key key, Side side, double weight) {
        float clamped = (float) Math.clamp(weight, 0, 1);
        return new Curve.Key(
                key.time(),
                key.value(),
                key.interpolation(),
                key.inSlope(),
                key.outSlope(),
                side == Side.IN ? clamped : key.inWeight(),
                side == Side.OUT ? clamped : key.outWeight(),
                key.broken());
    }

    private static Optional<Curve.Key> neighbor(List<Curve.Key> keys, int index, Side side) {
        List<Integer> order = IntStream.range(0, keys.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> keys.get(i).time()))
                .toList();
        int beside = order.indexOf(index) + (side == Side.IN ? -1 : 1);
        return beside < 0 || beside >= keys.size() ? Optional.empty() : Optional.of(keys.get(order.get(beside)));
    }
}
