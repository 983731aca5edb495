package mote.api.internal;

import mote.api.CurveValue;
import mote.api.GradientValue;
import mote.api.ParameterTarget;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.simulation.compile.ParameterValues;
import org.jspecify.annotations.Nullable;

/** Turns the overloads for a few numbers into the one for an array, without allocating. */
abstract class AbstractParameterTarget implements ParameterTarget {
    /** Null until it is first needed, since a game creates a target with each instance and sets parameters on few. */
    private float @Nullable [][] arraysByLength;

    @Override
    public final void setParameter(String name, float value) {
        float[] one = arrayOf(1);
        one[0] = value;
        setParameter(name, one);
    }

    @Override
    public final void setParameter(String name, float x, float y, float z) {
        float[] three = arrayOf(3);
        three[0] = x;
        three[1] = y;
        three[2] = z;
        setParameter(name, three);
    }

    @Override
    public final void setParameter(String name, float red, float green, float blue, float alpha) {
        float[] four = arrayOf(4);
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

    private float[] arrayOf(int length) {
        if (arraysByLength == null) {
            arraysByLength = new float[][] {{}, new float[1], {}, new float[3], new float[4]};
        }
        return arraysByLength[length];
    }
}
