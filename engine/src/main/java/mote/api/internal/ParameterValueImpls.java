package mote.api.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import mote.api.CurveValue;
import mote.api.GradientValue;
import mote.base.math.AttributeTypes;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.spi.Rgba;

/** Makes the gradients and curves that a game gives to parameters. */
public final class ParameterValueImpls {
    private static final int RESOLUTION = 256;

    record GradientImpl(Gradient gradient) implements GradientValue {}

    record CurveImpl(Curve curve) implements CurveValue {}

    private ParameterValueImpls() {}

    public static float[] evenTimes(int count) {
        float[] times = new float[count];
        for (int i = 1; i < count; i++) {
            times[i] = (float) i / (count - 1);
        }
        return times;
    }

    public static GradientValue gradient(float[] times, Rgba[] colors) {
        check(times, colors.length);
        List<Gradient.ColorStop> colorStops = new ArrayList<>();
        List<Gradient.AlphaStop> alphaStops = new ArrayList<>();
        for (int i = 0; i < times.length; i++) {
            ArgumentChecks.parameter(AttributeTypes.COLOR.pack(colors[i]));
            colorStops.add(
                    new Gradient.ColorStop(times[i], new Gradient.Rgb(colors[i].r(), colors[i].g(), colors[i].b())));
            alphaStops.add(new Gradient.AlphaStop(times[i], colors[i].a()));
        }
        return new GradientImpl(new Gradient(List.copyOf(colorStops), List.copyOf(alphaStops), RESOLUTION));
    }

    public static CurveValue curve(float[] times, float[] values) {
        check(times, values.length);
        return new CurveImpl(new Curve(
                IntStream.range(0, times.length)
                        .mapToObj(i -> new Curve.Key(
                                times[i],
                                ArgumentChecks.finite(values[i], "a curve's value"),
                                Curve.Interpolation.LINEAR,
                                0,
                                0,
                                0,
                                0,
                                false))
                        .toList(),
                null,
                RESOLUTION));
    }

    private static void check(float[] times, int values) {
        if (values == 0 || times.length != values) {
            throw new IllegalArgumentException("there must be at least one value, and a time for each (found " + values
                    + " and " + times.length + ")");
        }
        for (float time : times) {
            ArgumentChecks.fraction(time, "a time");
        }
    }
}
