package mote.interop.importer.build;

import static mote.interop.importer.build.Rounding.tidy;

import mote.base.math.HueShift;
import mote.base.math.Srgb;
import mote.spi.Rgba;

/** A colour as other tools store it: gamma encoded, perhaps above 1, with straight opacity. */
public record SrgbColor(double r, double g, double b, double a) {
    public static final SrgbColor WHITE = new SrgbColor(1, 1, 1, 1);

    public static SrgbColor ofLinear(double r, double g, double b, double a) {
        return new SrgbColor(Srgb.encode(r), Srgb.encode(g), Srgb.encode(b), a);
    }

    /** Takes its numbers as linear light instead. */
    public SrgbColor encoded() {
        return ofLinear(r, g, b, a);
    }

    public Rgba linear() {
        return new Rgba(light(r), light(g), light(b), tidy(Math.clamp(a, 0, 1)));
    }

    public SrgbColor times(SrgbColor other) {
        return new SrgbColor(r * other.r, g * other.g, b * other.b, a * other.a);
    }

    public SrgbColor withAlpha(double alpha) {
        return new SrgbColor(r, g, b, alpha);
    }

    public double brightest() {
        return Math.max(r, Math.max(g, b));
    }

    public SrgbColor mix(SrgbColor to, double fraction) {
        return new SrgbColor(
                r + (to.r - r) * fraction,
                g + (to.g - g) * fraction,
                b + (to.b - b) * fraction,
                a + (to.a - a) * fraction);
    }

    /** Turns its hue from red towards green. */
    public SrgbColor hueShifted(double degrees) {
        float[] rgb = {(float) r, (float) g, (float) b};
        HueShift.apply(rgb, (float) degrees);
        return new SrgbColor(rgb[0], rgb[1], rgb[2], a);
    }

    /** Returns the greatest difference in red, green or blue. */
    double distance(SrgbColor other) {
        return Math.max(Math.abs(r - other.r), Math.max(Math.abs(g - other.g), Math.abs(b - other.b)));
    }

    private static float light(double signal) {
        return tidy(Srgb.decode(Math.max(signal, 0)));
    }
}
