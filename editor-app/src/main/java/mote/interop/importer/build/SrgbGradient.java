package mote.interop.importer.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import mote.interop.importer.source.ImportLimits;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.spi.Rgba;

/** Colour and opacity from 0 to 1, blended in gamma space. Two stops at one time make a hard edge. */
public record SrgbGradient(List<Stop> colors, List<Curve.Key> alphas) {
    /** How far a converted gradient may be from this one, in gamma-encoded values, and how often a span is halved. */
    private static final double TOLERANCE = 0.04;

    private static final int MAX_SPLITS = 3;

    /** A colour at a time. */
    public record Stop(double time, SrgbColor color) {}

    /** The stops' own opacities are not read. */
    public SrgbGradient {
        ImportLimits.check(Math.max(colors.size(), alphas.size()), ImportLimits.MAX_KEYS, "stops in a gradient");
        colors = colors.isEmpty()
                ? List.of(new Stop(0, SrgbColor.WHITE))
                : colors.stream().sorted(Comparator.comparingDouble(Stop::time)).toList();
        alphas = alphas.isEmpty() ? List.of(Keys.linear(0, 1)) : Curve.sorted(alphas);
    }

    public static SrgbGradient of(SrgbColor color) {
        return of(List.of(new Stop(0, color)));
    }

    public static SrgbGradient of(SrgbColor start, SrgbColor end) {
        return of(List.of(new Stop(0, start), new Stop(1, end)));
    }

    /** Takes the opacities from the stops too. */
    public static SrgbGradient of(List<Stop> stops) {
        return new SrgbGradient(
                stops,
                stops.stream()
                        .map(stop -> Keys.linear(stop.time(), stop.color().a()))
                        .toList());
    }

    /** Returns it with hard edges at its stops, each of whose values holds after it, or else before it. */
    public SrgbGradient stepped(boolean holdsAfter) {
        List<Stop> steps = new ArrayList<>();
        for (int i = 0; i + 1 < colors.size(); i++) {
            double edge = colors.get(holdsAfter ? i + 1 : i).time();
            steps.addAll(List.of(
                    new Stop(edge, colors.get(i).color()),
                    new Stop(edge, colors.get(i + 1).color())));
        }
        List<Curve.Key> keys = new ArrayList<>();
        for (int i = 0; i + 1 < alphas.size(); i++) {
            double edge = alphas.get(holdsAfter ? i + 1 : i).time();
            keys.addAll(List.of(
                    Keys.linear(edge, alphas.get(i).value()),
                    Keys.linear(edge, alphas.get(i + 1).value())));
        }
        return new SrgbGradient(steps.isEmpty() ? colors : steps, keys.isEmpty() ? alphas : keys);
    }

    public SrgbColor at(double time) {
        int next = (int) colors.stream().takeWhile(stop -> stop.time() <= time).count();
        Stop from = colors.get(Math.max(next - 1, 0));
        Stop to = colors.get(Math.min(next, colors.size() - 1));
        double fraction = to.time() > from.time() ? (time - from.time()) / (to.time() - from.time()) : 0;
        return from.color().mix(to.color(), fraction).withAlpha(Curve.valueAt(alphas, (float) time));
    }

    public boolean changes() {
        return colors.stream()
                        .anyMatch(
                                stop -> stop.color().distance(colors.getFirst().color()) > 0)
                || alphas.stream()
                        .anyMatch(key -> key.value() != alphas.getFirst().value());
    }

    public SrgbGradient mapColors(UnaryOperator<SrgbColor> change) {
        return new SrgbGradient(
                colors.stream()
                        .map(stop -> new Stop(stop.time(), change.apply(stop.color())))
                        .toList(),
                alphas);
    }

    public SrgbGradient times(SrgbColor tint) {
        return new SrgbGradient(mapColors(tint::times).colors, Keys.mapped(alphas, tint.a(), 0));
    }

    public SrgbGradient opaque() {
        return new SrgbGradient(colors, List.of());
    }

    /** Returns Mote's gradient, which blends in linear light and so needs more stops for the same colours. */
    public Gradient linear() {
        List<Stop> needed = withoutRepeats(colors, (one, other) -> one.color().distance(other.color()) == 0);
        List<Stop> stops = new ArrayList<>(List.of(needed.getFirst()));
        needed.stream().skip(1).forEachOrdered(stop -> addSpan(stops.getLast(), stop, MAX_SPLITS, stops));
        return new Gradient(
                stops.stream().map(SrgbGradient::colorStop).toList(),
                withoutRepeats(alphas, (one, other) -> one.value() == other.value()).stream()
                        .map(key -> new Gradient.AlphaStop(key.time(), Math.clamp(key.value(), 0, 1)))
                        .toList(),
                CurveRange.RESOLUTION);
    }

    private static Gradient.ColorStop colorStop(Stop stop) {
        Rgba light = stop.color().linear();
        return new Gradient.ColorStop(Keys.timeOf(stop.time()), new Gradient.Rgb(light.r(), light.g(), light.b()));
    }

    private static void addSpan(Stop from, Stop to, int splits, List<Stop> stops) {
        Rgba one = from.color().linear();
        Rgba other = to.color().linear();
        Stop middle = new Stop((from.time() + to.time()) / 2, from.color().mix(to.color(), 0.5));
        SrgbColor blended =
                SrgbColor.ofLinear((one.r() + other.r()) / 2, (one.g() + other.g()) / 2, (one.b() + other.b()) / 2, 1);
        if (splits > 0
                && to.time() > from.time()
                && blended.distance(middle.color()) > TOLERANCE * Math.max(blended.brightest(), 1)) {
            addSpan(from, middle, splits - 1, stops);
            addSpan(middle, to, splits - 1, stops);
        } else {
            stops.add(to);
        }
    }

    /** Leaves out each stop that is the same as all its neighbours, and keeps at least one. */
    private static <T> List<T> withoutRepeats(List<T> stops, BiPredicate<T, T> same) {
        List<T> kept = IntStream.range(0, stops.size())
                .filter(i -> !same.test(stops.get(i), stops.get(Math.max(i - 1, 0)))
                        || !same.test(stops.get(i), stops.get(Math.min(i + 1, stops.size() - 1))))
                .mapToObj(stops::get)
                .toList();
        return kept.isEmpty() ? stops.subList(0, 1) : kept;
    }
}
