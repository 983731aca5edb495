package mote.editor.ui.control;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import mote.base.math.Srgb;
import mote.spi.Rgba;

/**
 * A colour as a user picks it: a displayable colour multiplied by an intensity.
 *
 * @param hue degrees
 * @param saturation from 0 to 1, in sRGB, as is the brightness
 * @param intensity 1 or more; it multiplies linear light
 */
public record HdrColor(double hue, double saturation, double brightness, double intensity, double alpha) {

    public static HdrColor of(Rgba color) {
        double intensity = Math.max(1, Math.max(color.r(), Math.max(color.g(), color.b())));
        Color shown = Color.color(
                encode(color.r() / intensity), encode(color.g() / intensity), encode(color.b() / intensity));
        return new HdrColor(shown.getHue(), shown.getSaturation(), shown.getBrightness(), intensity, color.a());
    }

    /** Parses a hex code, with or without {@code #}: three or six digits, or eight with the alpha. */
    public Optional<HdrColor> withHex(String text) {
        String digits = text.strip().replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8}")) {
            return Optional.empty();
        }
        Color typed = Color.web("#" + digits);
        return Optional.of(withColor(typed).withAlpha(digits.length() == 8 ? typed.getOpacity() : alpha));
    }

    public HdrColor withColor(Color shown) {
        return new HdrColor(shown.getHue(), shown.getSaturation(), shown.getBrightness(), intensity, alpha);
    }

    /** Returns red, green or blue, by its index, from 0 to 255. */
    public double channel(int index) {
        Color shown = opaque();
        return Math.rint(255 * (index == 0 ? shown.getRed() : index == 1 ? shown.getGreen() : shown.getBlue()));
    }

    public HdrColor withChannel(int index, double level) {
        int[] levels = IntStream.range(0, 3)
                .map(each -> (int) (each == index ? level : channel(each)))
                .toArray();
        return withColor(Color.rgb(levels[0], levels[1], levels[2]));
    }

    public HdrColor withHue(double degrees) {
        return new HdrColor(degrees, saturation, brightness, intensity, alpha);
    }

    public HdrColor withSaturationAndBrightness(double newSaturation, double newBrightness) {
        return new HdrColor(hue, newSaturation, newBrightness, intensity, alpha);
    }

    public HdrColor withIntensity(double factor) {
        return new HdrColor(hue, saturation, brightness, factor, alpha);
    }

    public HdrColor withAlpha(double opacity) {
        return new HdrColor(hue, saturation, brightness, intensity, opacity);
    }

    public Rgba toRgba() {
        Color shown = opaque();
        return new Rgba(decode(shown.getRed()), decode(shown.getGreen()), decode(shown.getBlue()), (float) alpha);
    }

    /** The colour without its intensity and alpha. */
    public Color opaque() {
        return Color.hsb(hue, saturation, brightness);
    }

    public Color translucent() {
        return Color.hsb(hue, saturation, brightness, Math.clamp(alpha, 0, 1));
    }

    public String hex() {
        return String.format(Locale.ROOT, "#%02X%02X%02X", (int) channel(0), (int) channel(1), (int) channel(2));
    }

    private static double encode(double linear) {
        double encoded = Srgb.encode(linear);
        return Double.isNaN(encoded) ? 1 : Math.clamp(encoded, 0, 1);
    }

    private float decode(double encoded) {
        return (float) (intensity * Srgb.decode(encoded));
    }
}
