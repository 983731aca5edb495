package mote.web.replacement;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mote.base.json.Json;
import mote.base.json.JsonWriter;

/** The two methods of {@link JsonWriter} that messages use, without Jackson. */
public final class PlainJsonWriter {
    private PlainJsonWriter() {}

    @Replaces(JsonWriter.class)
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            int escape = PlainJsonTokenizer.ESCAPED.indexOf(character);
            if (escape >= 0 && character != '/') {
                quoted.append('\\').append(PlainJsonTokenizer.ESCAPES.charAt(escape));
            } else if (character < ' ') {
                quoted.append("\\u00").append(character >> 4).append("0123456789ABCDEF".charAt(character & 15));
            } else {
                quoted.append(character);
            }
        }
        return quoted.append('"').toString();
    }

    @Replaces(JsonWriter.class)
    public static String oneLine(Json value) {
        return switch (value) {
            case Json.Text(String text) -> quote(text);
            case Json.Items(List<Json> items) ->
                items.stream().map(PlainJsonWriter::oneLine).collect(Collectors.joining(", ", "[", "]"));
            case Json.Members(Map<String, Json> members) ->
                members.entrySet().stream()
                        .map(member -> quote(member.getKey()) + ": " + oneLine(member.getValue()))
                        .collect(Collectors.joining(", ", "{", "}"));
            default -> value.describe();
        };
    }
}
