package mote.api;

import mote.api.internal.ParameterValueImpls;

/** A value for a curve parameter. It is immutable, so make it once and set it as often as you like. */
public interface CurveValue {
    /**
     * Creates a curve of straight lines between evenly spaced values.
     *
     * @throws IllegalArgumentException if there are none, or one is not finite
     */
    static CurveValue of(float... values) {
        return of(ParameterValueImpls.evenTimes(values.length), values);
    }

    /**
     * Creates one with each value at a time from 0 to 1.
     *
     * @throws IllegalArgumentException also unless there are as many times as values
     */
    static CurveValue of(float[] times, float[] values) {
        return ParameterValueImpls.curve(times, values);
    }
}
