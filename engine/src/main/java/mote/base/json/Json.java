package mote.base.json;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON value. */
public sealed interface Json {
    /** The three keyword values. */
    enum Literal implements Json {
        NULL,
        TRUE,
        FALSE
    }

    /** A number, as it was written. */
    record Numeral(String digits) implements Json {
        /**
         * Returns the shortest text that reads back as the same float. JSON has no infinity, so that is written as a
         * number too large for a float.
         */
        public static Numeral of(float value) {
            if (Float.isNaN(value)) {
                throw new IllegalArgumentException("NaN cannot be written as JSON");
            }
            if (Float.isInfinite(value)) {
                return new Numeral(value > 0 ? "1e39" : "-1e39");
            }
            String digits = Float.toString(value);
            // "-0" would read as the integer 0 in most parsers, and lose its sign.
            boolean whole = digits.endsWith(".0") && !digits.equals("-0.0");
            return new Numeral(whole ? digits.substring(0, digits.length() - 2) : digits);
        }

        public static Numeral of(long value) {
            return new Numeral(Long.toString(value));
        }

        public double value() {
            return Double.parseDouble(digits);
        }
    }

    /** A string. */
    record Text(String value) implements Json {}

    /** An array. */
    record Items(List<Json> items) implements Json {
        public Items {
            items = List.copyOf(items);
        }
    }

    /** An object, which keeps its keys in order. */
    record Members(Map<String, Json> members) implements Json {
        public static final Members EMPTY = new Members(Map.of());

        public Members {
            members = Collections.unmodifiableMap(new LinkedHashMap<>(members));
        }

        /** Returns the value as an object, or an empty object if it is anything else. */
        public static Members of(@Nullable Json json) {
            return json instanceof Members object ? object : EMPTY;
        }

        public @Nullable Json get(String key) {
            return members.get(key);
        }

        public Members with(String key, Json value) {
            Map<String, Json> changed = new LinkedHashMap<>(members);
            changed.put(key, value);
            return new Members(changed);
        }

        /** Returns the object with a key at its start. */
        public Members withFirst(String key, Json value) {
            Map<String, Json> changed = new LinkedHashMap<>(Map.of(key, value));
            members.forEach(changed::putIfAbsent);
            return new Members(changed);
        }

        public Members without(String key) {
            Map<String, Json> changed = new LinkedHashMap<>(members);
            changed.remove(key);
            return new Members(changed);
        }
    }

    static Json of(boolean value) {
        return value ? Literal.TRUE : Literal.FALSE;
    }

    /** Returns how a message describes this value, after "found". */
    default String describe() {
        return switch (this) {
            case Literal literal -> literal.name().toLowerCase(Locale.ROOT);
            case Numeral numeral -> numeral.digits();
            case Text text ->
                JsonWriter.quote(text.value().length() > 40 ? text.value().substring(0, 40) + "..." : text.value());
            case Items unused -> "a list";
            case Members unused -> "an object";
        };
    }
}
