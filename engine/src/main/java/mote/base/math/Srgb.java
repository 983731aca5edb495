package mote.base.math;

/** The sRGB transfer curve, between 0 and 1. */
public final class Srgb {
    private Srgb() {}

    public static double encode(double light) {
        return light <= 0.0031308 ? 12.92 * light : 1.055 * DoubleMath.pow(light, 1 / 2.4) - 0.055;
    }

    public static double decode(double signal) {
        return signal <= 0.04045 ? signal / 12.92 : DoubleMath.pow((signal + 0.055) / 1.055, 2.4);
    }
}
