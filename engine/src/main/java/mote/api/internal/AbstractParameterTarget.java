package mote.api.internal;

import mote.api.CurveValue;
import mote.api.GradientValue;
import mote.api.ParameterTarget;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.simulation.compile.ParameterValues;

/** Turns the overloads for a few numbers into the one for an array, without allocating. */
abstract class AbstractParameterTarget implements ParameterTarget {
    private final float[] one = new float[1];
    private final float[] three = new float[3];
    private final float[] four = new float[4];

    @Override
    public final void setParameter(String name, float value) {
        one[0] = value;
        setParameter(name, one);
    }

    @Override
    public final void setParameter(String name, float x, float y, float z) {
        three[0] = x;
        three[1] = y;
        three[2] = z;
        setParameter(name, three);
    }

    @Override
    public final void setParameter(String name, float red, float green, float blue, float alpha) {
        four[0] = red;
        four[1] = green;
        four[2] = blue;
        four[3] = alpha;
        setParameter(name, four);
    }

    @Override
    public final void setParameter(String name, float... value) {
        ArgumentChecks.parameter(value);
        set(name, value);
    }

    @Override
    public final void setParameter(String name, GradientValue gradient) {
        set(name, ((ParameterValueImpls.GradientImpl) gradient).gradient());
    }

    @Override
    public final void setParameter(String name, CurveValue curve) {
        set(name, ((ParameterValueImpls.CurveImpl) curve).curve());
    }

    /** The value is a gradient, a curve, or an array of numbers that is valid during the call only. */
    abstract void set(String name, Object value);

    static void set(ParameterValues values, String name, Object value) {
        switch (value) {
            case Gradient gradient -> values.set(name, gradient);
            case Curve curve -> values.set(name, curve);
            default -> values.set(name, (float[]) value);
        }
    }
}
