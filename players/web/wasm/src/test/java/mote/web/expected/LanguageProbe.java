package mote.web.expected;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.base.math.DoubleMath;
import mote.spi.ForceField;
import mote.spi.Vec3;
import mote.web.Transfer;
import org.joml.Matrix3f;
import org.teavm.interop.Export;

/**
 * Uses Java where TeaVM has been, or could be, unlike the JVM. It is compiled to a small module of its own, and must
 * give the same text there.
 */
public final class LanguageProbe {
    private static final double[] NUMBERS = {
        0,
        -0.0,
        1,
        -1,
        0.5,
        -0.5,
        2.5,
        -2.5,
        0.49999999999999994,
        0.1,
        57.3,
        -123.456,
        1e-5,
        1e7,
        3e9,
        -1e19,
        1e30,
        1e-40,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    private final StringBuilder out = new StringBuilder();

    private LanguageProbe() {}

    public static void main(String[] arguments) {
        Objects.requireNonNull(Transfer.class);
    }

    @Export(name = "results")
    public static String results() {
        LanguageProbe probe = new LanguageProbe();
        for (double x : NUMBERS) {
            probe.oneNumber(x, (float) x);
            for (double y : NUMBERS) {
                probe.twoNumbers(x, y, (float) x, (float) y);
            }
        }
        probe.library();
        return probe.out.toString();
    }

    private void oneNumber(double x, float f) {
        numbers("negation", -x, -f, Math.abs(x), Math.abs(f), Math.signum(f), x + 0, f + 0, x * 0, f * 0, 0 - f, f / 1);
        numbers(
                "rounding",
                (double) Math.round(x),
                Math.round(f),
                Math.floor(x),
                Math.ceil(x),
                (int) x,
                (double) (long) f,
                (int) f,
                Math.ulp(f),
                Math.nextDown(f));
        numbers(
                "functions",
                Math.sqrt(x),
                Math.toDegrees(x),
                Math.toRadians(x),
                DoubleMath.sin(x),
                DoubleMath.cos(x),
                DoubleMath.exp(x),
                DoubleMath.expm1(x),
                DoubleMath.log(x),
                DoubleMath.cbrt(x),
                DoubleMath.acos(x));
        line("text", f, Float.toString(f), Float.hashCode(f), Double.hashCode(x));
    }

    private void twoNumbers(double x, double y, float f, float g) {
        line(
                "comparison",
                f < g,
                f <= g,
                f > g,
                f >= g,
                f == g,
                !(f < g),
                !(f >= g),
                !(x > y),
                x != y,
                Float.compare(f, g),
                Double.compare(x, y),
                Float.valueOf(f).equals(g),
                new Vec3(f, 0, 0).equals(new Vec3(g, 0, 0)));
        numbers("remainder", f % g, x % y);
        numbers("choice", Math.min(f, g), Math.max(x, y), Math.copySign(f, Float.isNaN(g) ? 1 : g));
        numbers("functions", DoubleMath.pow(x, y), DoubleMath.atan2(x, y));
        long a = ((long) x) * 0x9E3779B97F4A7C15L;
        long b = (long) y - 3;
        line(
                "integers",
                Math.unsignedMultiplyHigh(a, b),
                Math.floorMod(a, b),
                Math.ceilDiv((int) a, 7),
                Long.toUnsignedString(a),
                Integer.toUnsignedString((int) a),
                Integer.compareUnsigned((int) a, (int) b),
                a >>> b,
                Long.rotateLeft(a, (int) b),
                (float) a);
    }

    private void library() {
        line(
                "empty map",
                Map.copyOf(new HashMap<String, String>()).get("key"),
                Map.of().get("key"),
                Map.of().containsKey("key"),
                Set.of().contains("key"),
                Set.copyOf(new ArrayList<String>()).contains("key"));
        line(
                "distinct",
                Stream.of(List.of(1, 2), List.of(2, 1, 3))
                        .flatMap(List::stream)
                        .distinct()
                        .toList());
        line("nullable", Stream.of(1, null).flatMap(Stream::ofNullable).toList());
        line("records", Vec3.class.isRecord(), ForceField.class.isRecord(), String.class.isRecord());
        line(
                "lines",
                "a\r\n\nb\rc\n".lines().toList(),
                Pattern.compile("\\d").matcher("a1b2").replaceAll(match -> "<" + match.group() + ">"));
        line(
                "format",
                String.format(Locale.ROOT, "%,d %d %s %.1f %,.0f", 1234567, -12L, "x", 0.25, 1999.5),
                0.1,
                1e-5,
                3600.0,
                -123.456);
        for (String text :
                List.of("0.12345678901234567", "1e23", "-0", "1.5f", ".5", "1e999", "NaN", "0x", "", "1 2", "nan")) {
            try {
                numbers("parse " + text, Double.parseDouble(text));
            } catch (NumberFormatException _) {
                line("no number", text);
            }
        }
        long[] sums = {1, 2, 3};
        Arrays.parallelPrefix(sums, Long::sum);
        line("prefix", Arrays.toString(sums), new Matrix3f().equals(new Matrix3f().scale(1.01f), 0.1f));
    }

    private void numbers(String name, double... values) {
        line(
                name,
                Arrays.stream(values)
                        .mapToObj(value -> Long.toHexString(Double.doubleToLongBits(value)))
                        .toList());
    }

    private void line(Object... words) {
        out.append(Arrays.toString(words)).append('\n');
    }
}
