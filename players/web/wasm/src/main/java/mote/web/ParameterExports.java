package mote.web;

import mote.api.CurveValue;
import mote.api.GradientValue;
import mote.api.ParameterTarget;
import mote.spi.Rgba;
import org.teavm.interop.Export;

/** The methods of {@link ParameterTarget}, and its values. */
public final class ParameterExports {
    private ParameterExports() {}

    @Export(name = "setNumber")
    public static void setNumber(ParameterTarget target, String name, float value) {
        target.setParameter(name, value);
    }

    @Export(name = "setVector")
    public static void setVector(ParameterTarget target, String name, float x, float y, float z) {
        target.setParameter(name, x, y, z);
    }

    @Export(name = "setColor")
    public static void setColor(ParameterTarget target, String name, float red, float green, float blue, float alpha) {
        target.setParameter(name, red, green, blue, alpha);
    }

    @Export(name = "setGradient")
    public static void setGradient(ParameterTarget target, String name, GradientValue gradient) {
        target.setParameter(name, gradient);
    }

    @Export(name = "setCurve")
    public static void setCurve(ParameterTarget target, String name, CurveValue curve) {
        target.setParameter(name, curve);
    }

    /** The transfer buffer holds the times, and then the colours. A count of −1 spaces the colours evenly. */
    @Export(name = "newGradient")
    public static GradientValue newGradient(int timeCount, int colorCount) {
        Rgba[] colors = new Rgba[colorCount];
        for (int i = 0; i < colorCount; i++) {
            float[] color = Transfer.readFloats(Math.max(timeCount, 0) + 4 * i, new float[4]);
            colors[i] = new Rgba(color[0], color[1], color[2], color[3]);
        }
        return timeCount < 0
                ? GradientValue.of(colors)
                : GradientValue.of(Transfer.readFloats(0, new float[timeCount]), colors);
    }

    /** The same for a curve. */
    @Export(name = "newCurve")
    public static CurveValue newCurve(int timeCount, int valueCount) {
        float[] values = Transfer.readFloats(Math.max(timeCount, 0), new float[valueCount]);
        return timeCount < 0
                ? CurveValue.of(values)
                : CurveValue.of(Transfer.readFloats(0, new float[timeCount]), values);
    }
}
