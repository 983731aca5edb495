package mote.model.format;

import java.math.BigDecimal;
import java.math.BigInteger;
import mote.base.json.Json;
import mote.kernel.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** The three kinds of number in a file, converted as Confetti converts them. */
final class JsonNumbers {
    private JsonNumbers() {}

    /** Returns null if the value cannot be read as that kind. */
    static @Nullable Object read(Json json, ValueType.Scalar kind) {
        Json.Numeral numeral = switch (json) {
            case Json.Numeral written -> written;
            case Json.Literal flag
            when flag != Json.Literal.NULL && kind != ValueType.Scalar.SEED ->
                Json.Numeral.of(flag == Json.Literal.TRUE ? 1 : 0);
            default -> null;
        };
        if (numeral == null) {
            return null;
        } else if (kind == ValueType.Scalar.NUMBER) {
            return (float) numeral.value();
        }
        BigInteger whole = truncate(numeral);
        return kind == ValueType.Scalar.SEED ? (Object) whole.longValue() : (Object) whole.intValue();
    }

    static Json.Numeral write(Object value) {
        return switch (value) {
            case Integer count -> new Json.Numeral(Integer.toUnsignedString(count));
            case Long seed -> new Json.Numeral(Long.toUnsignedString(seed));
            default -> Json.Numeral.of((Float) value);
        };
    }

    /** Whether writing the value back would say the same as the file did. */
    static boolean isHeldExactly(Json original, Object value) {
        Json.Numeral canonical = write(value);
        return original instanceof Json.Numeral written
                && (value instanceof Long
                        ? written.equals(canonical)
                        : Double.compare(written.value(), canonical.value()) == 0);
    }

    private static BigInteger truncate(Json.Numeral numeral) {
        if (numeral.digits().chars().allMatch(c -> c == '-' || Character.isDigit(c))) {
            return new BigInteger(numeral.digits());
        }
        // Through a double, so that an exponent of a billion cannot ask for a billion digits.
        return Double.isFinite(numeral.value()) ? new BigDecimal(numeral.value()).toBigInteger() : BigInteger.ZERO;
    }
}
