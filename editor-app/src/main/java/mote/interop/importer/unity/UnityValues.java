package mote.interop.importer.unity;

import static mote.interop.importer.build.Rounding.tidy;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.Keys;
import mote.interop.importer.build.Range;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.SrgbGradient;
import mote.interop.importer.source.Fields;
import mote.kernel.curve.Curve;
import mote.kernel.schema.RecordCopies;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads Unity's vectors, colours, curves and gradients. */
final class UnityValues {
    /** What stands for {@code Infinity}, which is a common lifetime. */
    private static final double ENDLESS = 100_000;

    private static final int CURVE = 1;
    private static final int TWO_CURVES = 2;
    private static final int TWO_CONSTANTS = 3;
    private static final double GRADIENT_TIME_RANGE = 65_535;
    private static final int MAX_GRADIENT_KEYS = 8;

    /**
     * A colour over some life, between two gradients that may be the same.
     *
     * @param isPalette whether each particle instead picks one colour from anywhere in the gradient
     */
    record Colors(SrgbGradient one, SrgbGradient other, boolean isPalette) {
        boolean isRandom() {
            return !one.equals(other);
        }

        Colors times(SrgbColor tint) {
            return new Colors(one.times(tint), other.times(tint), isPalette);
        }
    }

    private UnityValues() {}

    static Vector3d vector(Fields owner, String key, double absent) {
        Fields xyz = owner.part(key);
        return new Vector3d(xyz.number("x", absent), xyz.number("y", absent), xyz.number("z", absent));
    }

    /** Reads a vector in a system's own space, into its emitter's. */
    static Vector3d local(Fields owner, String key, double absent) {
        return swapped(vector(owner, key, absent));
    }

    static Vector3d swapped(Vector3dc vector) {
        return new Vector3d(vector.x(), vector.z(), vector.y());
    }

    /** Returns the rotation of Unity's Euler angles, in radians about a system's own axes, in its emitter's space. */
    static Quaterniond localRotation(Vector3dc angles) {
        return new Quaterniond().rotateZ(-angles.y()).rotateX(-angles.x()).rotateY(-angles.z());
    }

    /** Before Unity 5.4 a colour was one packed number. */
    static SrgbColor color(Fields color) {
        long packed = (long) color.number("rgba", 0xFFFF_FFFFL);
        IntToDoubleFunction channel =
                index -> color.number("rgba".substring(index, index + 1), ((packed >> (8 * index)) & 0xFF) / 255.0);
        return new SrgbColor(
                channel.applyAsDouble(0), channel.applyAsDouble(1), channel.applyAsDouble(2), channel.applyAsDouble(3));
    }

    /** Reads a {@code MinMaxCurve}, or the plain number that older versions have in its place. */
    static CurveRange curve(Fields owner, String key, double absent) {
        if (!(owner.value(key).orElse(null) instanceof Map<?, ?>)) {
            return CurveRange.of(owner.number(key, absent));
        }
        Fields curve = owner.part(key);
        double scalar = perhapsEndless(curve, "scalar", absent);
        return switch (curve.integer("minMaxState", 0)) {
            case CURVE -> CurveRange.of(keys(curve, "maxCurve")).times(scalar);
            case TWO_CURVES -> new CurveRange(keys(curve, "minCurve"), keys(curve, "maxCurve")).times(scalar);
            // Before Unity 5.6 the two constants were the first keys of the curves.
            case TWO_CONSTANTS ->
                CurveRange.of(
                        curve.has("minScalar")
                                ? Range.between(perhapsEndless(curve, "minScalar", absent), scalar)
                                : new CurveRange(keys(curve, "minCurve"), keys(curve, "maxCurve"))
                                        .at(0)
                                        .times(scalar));
            default -> CurveRange.of(scalar);
        };
    }

    /** Reads a {@code MinMaxGradient}. */
    static Colors colors(Fields owner, String key) {
        Fields colors = owner.part(key);
        Function<String, SrgbGradient> constant = name -> SrgbGradient.of(color(colors.part(name)));
        Function<String, SrgbGradient> gradient = name -> gradient(colors.part(name));
        return switch (colors.integer("minMaxState", 0)) {
            case 1 -> new Colors(gradient.apply("maxGradient"), gradient.apply("maxGradient"), false);
            case 2 -> new Colors(constant.apply("minColor"), constant.apply("maxColor"), false);
            case 3 -> new Colors(gradient.apply("minGradient"), gradient.apply("maxGradient"), false);
            case 4 -> new Colors(gradient.apply("maxGradient"), gradient.apply("maxGradient"), true);
            default -> new Colors(constant.apply("maxColor"), constant.apply("maxColor"), false);
        };
    }

    /** Colours and opacities have times of their own, but share the keys. */
    private static SrgbGradient gradient(Fields fields) {
        SrgbGradient gradient = new SrgbGradient(
                IntStream.range(0, Math.min(fields.integer("m_NumColorKeys", 0), MAX_GRADIENT_KEYS))
                        .mapToObj(i -> new SrgbGradient.Stop(
                                fields.number("ctime" + i, 0) / GRADIENT_TIME_RANGE, color(fields.part("key" + i))))
                        .toList(),
                IntStream.range(0, Math.min(fields.integer("m_NumAlphaKeys", 0), MAX_GRADIENT_KEYS))
                        .mapToObj(i -> Keys.linear(
                                fields.number("atime" + i, 0) / GRADIENT_TIME_RANGE,
                                color(fields.part("key" + i)).a()))
                        .toList());
        return fields.integer("m_Mode", 0) == 1 ? gradient.stepped(false) : gradient;
    }

    /** An infinite slope at either end of a span makes it a step. */
    private static List<Curve.Key> keys(Fields owner, String name) {
        List<Fields> keys = owner.part(name).parts("m_Curve");
        return IntStream.range(0, keys.size())
                .mapToObj(i -> {
                    Fields key = keys.get(i);
                    int weighted = key.integer("weightedMode", 0);
                    boolean isStep = isInfinite(key, "outSlope")
                            || (i + 1 < keys.size() && isInfinite(keys.get(i + 1), "inSlope"));
                    Curve.Key smooth = Keys.bezier(
                            key.number("time", 0),
                            key.number("value", 0),
                            isInfinite(key, "inSlope") ? 0 : key.number("inSlope", 0),
                            isStep ? 0 : key.number("outSlope", 0),
                            (weighted & 1) != 0 ? tidy(key.number("inWeight", 0)) : Keys.THIRD,
                            (weighted & 2) != 0 ? tidy(key.number("outWeight", 0)) : Keys.THIRD);
                    return isStep ? RecordCopies.with(smooth, "interpolation", Curve.Interpolation.CONSTANT) : smooth;
                })
                .toList();
    }

    private static double perhapsEndless(Fields fields, String key, double absent) {
        return isInfinite(fields, key) ? ENDLESS : fields.number(key, absent);
    }

    private static boolean isInfinite(Fields fields, String key) {
        return fields.text(key, "").endsWith("Infinity");
    }
}
