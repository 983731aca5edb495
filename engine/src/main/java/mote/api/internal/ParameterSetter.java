package mote.api.internal;

import mote.api.CurveValue;
import mote.api.GradientValue;
import mote.api.ParameterTarget;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.simulation.compile.ParameterValues;

/** Turns the overloads for a few numbers into the one for an array, without allocating. */
interface ParameterSetter extends ParameterTarget {
    @Override
    default void setParameter(String name, float value) {
        float[] one = arrayOf(1);
        one[0] = value;
        setParameter(name, one);
    }

    @Override
    default void setParameter(String name, float x, float y, float z) {
        float[] three = arrayOf(3);
        three[0] = x;
        three[1] = y;
        three[2] = z;
        setParameter(name, three);
    }

    @Override
    default void setParameter(String name, float red, float green, float blue, float alpha) {
        float[] four = arrayOf(4);
        four[0] = red;
        four[1] = green;
        four[2] = blue;
        four[3] = alpha;
        setParameter(name, four);
    }

    @Override
    default void setParameter(String name, float... value) {
        ArgumentChecks.parameter(value);
        set(name, value);
    }

    @Override
    default void setParameter(String name, GradientValue gradient) {
        set(name, ((ParameterValueImpls.GradientImpl) gradient).gradient());
    }

    @Override
    default void setParameter(String name, CurveValue curve) {
        set(name, ((ParameterValueImpls.CurveImpl) curve).curve());
    }

    /** The value is a gradient, a curve, or an array of numbers that is valid during the call only. */
    void set(String name, Object value);

    /** Returns an array of 1, 3 or 4 numbers that every call may overwrite. */
    float[] arrayOf(int length);

    static void set(ParameterValues values, String name, Object value) {
        switch (value) {
            case Gradient gradient -> values.set(name, gradient);
            case Curve curve -> values.set(name, curve);
            default -> values.set(name, (float[]) value);
        }
    }
}
