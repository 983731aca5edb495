package mote.api;

import mote.api.internal.ParameterValueImpls;
import mote.spi.Rgba;

/** A value for a gradient parameter. It is immutable, so make it once and set it as often as you like. */
public interface GradientValue {
    /**
     * Creates a gradient of evenly spaced colours, in linear light.
     *
     * @throws IllegalArgumentException if there are none, or a number is not finite
     */
    static GradientValue of(Rgba... colors) {
        return of(ParameterValueImpls.evenTimes(colors.length), colors);
    }

    /**
     * Creates a gradient with each colour at a time from 0 to 1.
     *
     * @throws IllegalArgumentException also unless there are as many times as colours
     */
    static GradientValue of(float[] times, Rgba... colors) {
        return ParameterValueImpls.gradient(times, colors);
    }
}
