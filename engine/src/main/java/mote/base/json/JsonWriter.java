package mote.base.json;

import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/**
 * Writes JSON for people and for version control: one value a line, except that a small object of plain values, such as
 * a vector, a curve's key or a gradient's stop, stays on one. The bytes are the same on every system and in every
 * locale.
 */
public final class JsonWriter {
    private static final int MAX_MEMBERS_ON_A_LINE = 8;

    private static final JsonFactory FACTORY = new JsonFactory();

    private static final Separators SEPARATORS = Separators.createDefaultInstance()
            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");

    private static final DefaultPrettyPrinter INDENTED = new DefaultPrettyPrinter(SEPARATORS)
            .withObjectIndenter(new DefaultIndenter("  ", "\n"))
            .withArrayIndenter(new DefaultIndenter("  ", "\n"));

    private static final DefaultPrettyPrinter ONE_LINE = new DefaultPrettyPrinter(SEPARATORS
                    .withObjectEntrySpacing(Separators.Spacing.AFTER)
                    .withArrayElementSpacing(Separators.Spacing.AFTER))
            .withObjectIndenter(DefaultPrettyPrinter.NopIndenter.instance())
            .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance());

    private JsonWriter() {}

    /** A whole document, ending in a line feed. */
    public static String print(Json value) {
        return toText(value, INDENTED, JsonWriter::fitsOneLine) + "\n";
    }

    public static String oneLine(Json value) {
        return toText(value, ONE_LINE, part -> false);
    }

    /** A string in quotes, with control characters escaped, so that it is safe in a one-line message too. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        return quoted.append('"').toString();
    }

    private static String toText(Json value, DefaultPrettyPrinter layout, Predicate<Json> breaksNoLine) {
        StringWriter text = new StringWriter();
        ObjectWriteContext context = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return layout.createInstance();
            }
        };
        try (JsonGenerator out = FACTORY.createGenerator(context, text)) {
            write(value, out, breaksNoLine);
        }
        return text.toString();
    }

    private static void write(Json value, JsonGenerator out, Predicate<Json> breaksNoLine) {
        switch (value) {
            case Json.Text(String text) -> out.writeString(text);
            case Json.Numeral number -> out.writeRawValue(number.describe());
            case Json.Literal literal -> out.writeRawValue(literal.describe());
            case Json.Items list when breaksNoLine.test(list) -> out.writeRawValue(oneLine(list));
            case Json.Members object when breaksNoLine.test(object) -> out.writeRawValue(oneLine(object));
            case Json.Items(List<Json> items) -> {
                out.writeStartArray();
                items.forEach(item -> write(item, out, breaksNoLine));
                out.writeEndArray();
            }
            case Json.Members(Map<String, Json> members) -> {
                out.writeStartObject();
                members.forEach((key, member) -> write(member, out.writeName(key), breaksNoLine));
                out.writeEndObject();
            }
        }
    }

    /** It does not depend on the length of the text, so that changing a number changes only its own line. */
    private static boolean fitsOneLine(Json value) {
        return isTuple(value)
                || (value instanceof Json.Members(Map<String, Json> members)
                        && members.size() <= MAX_MEMBERS_ON_A_LINE
                        && members.values().stream().allMatch(member -> isTuple(member) || isScalar(member)));
    }

    /** A list of numbers, a vector or a colour. */
    private static boolean isTuple(Json value) {
        return switch (value) {
            case Json.Items(List<Json> items) -> items.stream().allMatch(Json.Numeral.class::isInstance);
            case Json.Members(Map<String, Json> members) ->
                members.entrySet().stream()
                        .allMatch(member -> member.getKey().length() == 1 && member.getValue() instanceof Json.Numeral);
            default -> false;
        };
    }

    private static boolean isScalar(Json value) {
        return !(value instanceof Json.Items || value instanceof Json.Members);
    }
}
