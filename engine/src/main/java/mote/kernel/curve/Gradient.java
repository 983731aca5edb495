package mote.kernel.curve;

import java.util.List;
import java.util.function.ToDoubleFunction;
import mote.spi.Property;
import mote.spi.Rgba;

/** A colour gradient, interpolated in linear light. Opacity has its own stops. Without stops it is opaque white. */
public record Gradient(
        @Property(
                help = "The colour stops, in any order.",
                initial = "[{time: 0, color: [1, 1, 1]}, {time: 1, color: [1, 1, 1]}]")
        List<ColorStop> colors,

        @Property(
                label = "Opacities",
                help = "The opacity stops, in any order.",
                initial = "[{time: 0, alpha: 1}, {time: 1, alpha: 0}]")
        List<AlphaStop> alphas,

        @Property(
                help =
                        "The number of entries in its lookup table. From 256 up, the table samples at the stops wherever even spacing would be too coarse.",
                min = 2,
                max = 4096,
                initial = "256")
        int resolution) {

    /** Linear light, which may be far above 1. */
    public record Rgb(float r, float g, float b) {}

    /** A colour at a time. */
    public record ColorStop(
            @Property(help = "From 0 to 1.", min = 0, max = 1)
            float time,

            @Property(help = "The colour there.", initial = "[1, 1, 1]")
            Rgb color) {}

    /** An opacity at a time. */
    public record AlphaStop(
            @Property(help = "From 0 to 1.", min = 0, max = 1)
            float time,

            @Property(label = "Opacity", help = "The opacity there.", min = 0, max = 1, initial = "1")
            float alpha) {}

    /** Evaluates the gradient exactly. */
    public Rgba colorAt(float time) {
        return new Rgba(
                blend(colors, ColorStop::time, stop -> stop.color().r(), time),
                blend(colors, ColorStop::time, stop -> stop.color().g(), time),
                blend(colors, ColorStop::time, stop -> stop.color().b(), time),
                blend(alphas, AlphaStop::time, AlphaStop::alpha, time));
    }

    /** Returns red, green, blue and opacity, each as the sorted keys of a linear curve. */
    List<List<Curve.Key>> components() {
        return List.of(
                keys(colors, ColorStop::time, stop -> stop.color().r()),
                keys(colors, ColorStop::time, stop -> stop.color().g()),
                keys(colors, ColorStop::time, stop -> stop.color().b()),
                keys(alphas, AlphaStop::time, AlphaStop::alpha));
    }

    /** Returns the sorted times from 0 to 1 between which it is linear. A discontinuity gets two adjacent floats. */
    public float[] breakpoints() {
        return CurveSubdivision.of(components());
    }

    private static <S> List<Curve.Key> keys(List<S> stops, ToDoubleFunction<S> timeOf, ToDoubleFunction<S> valueOf) {
        return Curve.sorted(stops.stream()
                .map(stop -> new Curve.Key(
                        (float) timeOf.applyAsDouble(stop),
                        (float) valueOf.applyAsDouble(stop),
                        Curve.Interpolation.LINEAR,
                        0,
                        0,
                        0,
                        0,
                        false))
                .toList());
    }

    private static <S> float blend(List<S> stops, ToDoubleFunction<S> timeOf, ToDoubleFunction<S> valueOf, float time) {
        S before = null;
        S after = null;
        for (S stop : stops) {
            double at = timeOf.applyAsDouble(stop);
            if (at <= time && (before == null || at >= timeOf.applyAsDouble(before))) {
                before = stop;
            } else if (at > time && (after == null || at < timeOf.applyAsDouble(after))) {
                after = stop;
            }
        }
        if (before == null || after == null) {
            S only = before == null ? after : before;
            return only == null ? 1 : (float) valueOf.applyAsDouble(only);
        }
        double along =
                (time - timeOf.applyAsDouble(before)) / (timeOf.applyAsDouble(after) - timeOf.applyAsDouble(before));
        return (float) (valueOf.applyAsDouble(before) * (1 - along) + valueOf.applyAsDouble(after) * along);
    }
}
