package mote.json;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * Writes JSON for people and for version control: one value a line, except that a vector, a colour or a list of numbers
 * stays on one. The bytes are the same on every system and in every locale.
 */
public final class JsonPrinter {
    private static final String INDENT = "  ";

    private final StringBuilder out = new StringBuilder();

    private JsonPrinter() {}

    /** A whole document, ending in a line feed. */
    public static String print(Json value) {
        JsonPrinter printer = new JsonPrinter();
        printer.write(value, "\n");
        return printer.out.append('\n').toString();
    }

    public static String oneLine(Json value) {
        JsonPrinter printer = new JsonPrinter();
        printer.write(value, null);
        return printer.out.toString();
    }

    /** A string in quotes, with control characters escaped, so that it is safe in a one-line message too. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        return quoted.append('"').toString();
    }

    private void write(Json value, @Nullable String newLine) {
        switch (value) {
            case Json.Text(String text) -> out.append(quote(text));
            case Json.Numeral _, Json.Literal _ -> out.append(value.describe());
            case Json.Items(List<Json> items) ->
                writeAll('[', List.of(), items, ']', isNumeric(items) ? null : newLine);
            case Json.Members(Map<String, Json> members) -> {
                List<String> keys = List.copyOf(members.keySet());
                boolean isTuple = isNumeric(members.values()) && keys.stream().allMatch(key -> key.length() == 1);
                writeAll('{', keys, List.copyOf(members.values()), '}', isTuple ? null : newLine);
            }
        }
    }

    private void writeAll(char open, List<String> keys, List<Json> values, char close, @Nullable String newLine) {
        String inner = newLine == null ? null : newLine + INDENT;
        out.append(open);
        for (int i = 0; i < values.size(); i++) {
            if (i > 0) {
                out.append(inner == null ? ", " : ",");
            }
            if (inner != null) {
                out.append(inner);
            }
            if (!keys.isEmpty()) {
                out.append(quote(keys.get(i))).append(": ");
            }
            write(values.get(i), inner);
        }
        if (newLine != null) {
            out.append(newLine);
        }
        out.append(close);
    }

    private static boolean isNumeric(Collection<Json> values) {
        return values.stream().allMatch(Json.Numeral.class::isInstance);
    }
}
