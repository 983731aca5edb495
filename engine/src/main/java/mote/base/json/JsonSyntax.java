package mote.base.json;

import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** A JSON parser, configured for how far a text may depart from the standard. */
public final class JsonSyntax {
    /** The standard, which is all that Confetti reads. */
    public static final JsonSyntax STRICT = new JsonSyntax();

    /** For hand-written files: allows comments and trailing commas. */
    public static final JsonSyntax LENIENT =
            new JsonSyntax(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA);

    /** JSON inside Java strings, where double quotes would need escaping. */
    public static final JsonSyntax TERSE =
            new JsonSyntax(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES);

    /** Real effects nest about 12 deep. The limit keeps recursive walks well inside the stack. */
    public static final int MAX_DEPTH = 100;

    /** Keys, values and brackets. A real effect has a few thousand; this many take up to 200 MB once parsed. */
    private static final int MAX_TOKENS = 2_000_000;

    private static final int MAX_ENTRIES = 100_000;
    private static final int MAX_CHARACTERS = 1_000_000;

    /** Characters on each side of a mistake that its message shows. */
    private static final int EXCERPT_RADIUS = 20;

    private final JsonFactory factory;

    private JsonSyntax(JsonReadFeature... features) {
        var builder = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAX_DEPTH)
                        .maxTokenCount(MAX_TOKENS)
                        .maxStringLength(MAX_CHARACTERS)
                        .build());
        for (JsonReadFeature feature : features) {
            builder.enable(feature);
        }
        factory = builder.build();
    }

    public Json parse(String text) throws JsonSyntaxException {
        return parse(text.getBytes(StandardCharsets.UTF_8), (at, message) -> {});
    }

    /**
     * Parses UTF-8 or UTF-16. If an object repeats a key, the last value counts, and the listener is given the key and
     * that value's position.
     */
    public Json parse(byte[] text, BiConsumer<String, TextPosition> repeated) throws JsonSyntaxException {
        try (JsonParser parser = open(text)) {
            try {
                if (parser.nextToken() == null) {
                    throw new JsonSyntaxException("the file is empty", TextPosition.START);
                }
                Json value = read(parser, repeated);
                if (parser.nextToken() != null) {
                    throw new JsonSyntaxException(
                            "there is more after the end of the document", at(parser.currentTokenLocation()));
                }
                return value;
            } catch (JacksonException e) {
                TextPosition position = at(e.getLocation() != null ? e.getLocation() : parser.currentLocation());
                throw new JsonSyntaxException(
                        e instanceof StreamConstraintsException
                                ? describeExceededLimit(parser)
                                : explain(e, text, position),
                        position);
            }
        } catch (JacksonException ignored) {
            throw new JsonSyntaxException("this is not UTF-8 or UTF-16 text", TextPosition.START);
        }
    }

    /** Jackson reads UTF-8 as bytes, and anything else through a reader. */
    public boolean isUtf8(byte[] text) {
        try (JsonParser parser = open(text)) {
            return !(parser.streamReadInputSource() instanceof Reader);
        }
    }

    /** Returns the first position that this syntax rejects, in a text that a more lenient one has parsed. */
    public Optional<TextPosition> firstViolation(byte[] text) {
        try (JsonParser parser = open(text)) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
            return Optional.empty();
        } catch (JacksonException e) {
            return Optional.of(e.getLocation() == null ? TextPosition.START : at(e.getLocation()));
        }
    }

    /**
     * Returns the position of each path in a valid text. A path that is not there gets the position of its nearest
     * ancestor.
     */
    public Map<JsonPath, TextPosition> locate(byte[] text, Collection<JsonPath> addresses) {
        Map<JsonPath, TextPosition> found = new HashMap<>();
        Set<JsonPath> wanted = new HashSet<>();
        for (JsonPath address : addresses) {
            for (JsonPath ancestor = address.inFile(); !ancestor.isRoot(); ancestor = ancestor.parent()) {
                wanted.add(ancestor);
            }
        }
        try (JsonParser parser = open(text)) {
            parser.nextToken();
            search(parser, JsonPath.ROOT, wanted, found);
        }
        Map<JsonPath, TextPosition> positions = new HashMap<>();
        for (JsonPath address : addresses) {
            JsonPath ancestor = address.inFile();
            while (!found.containsKey(ancestor)) {
                ancestor = ancestor.parent();
            }
            positions.put(address, found.get(ancestor));
        }
        return positions;
    }

    private JsonParser open(byte[] text) {
        return factory.createParser(ObjectReadContext.empty(), text);
    }

    private static Json read(JsonParser parser, BiConsumer<String, TextPosition> repeated) throws JsonSyntaxException {

        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Json> members = new LinkedHashMap<>();
                for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                    parser.nextToken();
                    checkEntryCount(members.size(), parser);
                    if (members.containsKey(key)) {
                        repeated.accept(key, at(parser.currentTokenLocation()));
                    }
                    members.put(key, read(parser, repeated));
                }
                yield new Json.Members(members);
            }
            case START_ARRAY -> {
                List<Json> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    checkEntryCount(items.size(), parser);
                    items.add(read(parser, repeated));
                }
                yield new Json.Items(items);
            }
            case VALUE_STRING -> new Json.Text(parser.getString());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Json.Numeral(parser.getString());
            case VALUE_TRUE -> Json.Literal.TRUE;
            case VALUE_FALSE -> Json.Literal.FALSE;
            default -> Json.Literal.NULL;
        };
    }

    private static void checkEntryCount(int entries, JsonParser parser) throws JsonSyntaxException {
        if (entries == MAX_ENTRIES) {
            throw new JsonSyntaxException(
                    moreThan("a list or object has", MAX_ENTRIES, "entries"), at(parser.currentTokenLocation()));
        }
    }

    private static void search(
            JsonParser parser, JsonPath here, Set<JsonPath> wanted, Map<JsonPath, TextPosition> found) {
        if (!here.isRoot() && !wanted.contains(here)) {
            parser.skipChildren();
            return;
        }
        found.put(here, at(parser.currentTokenLocation()));
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                parser.nextToken();
                search(parser, here.then(key), wanted, found);
            }
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
                search(parser, here.then(index), wanted, found);
            }
        }
    }

    private static TextPosition at(TokenStreamLocation location) {
        return new TextPosition(Math.max(location.getLineNr(), 1), Math.max(location.getColumnNr(), 1));
    }

    private static String describeExceededLimit(JsonParser parser) {
        if (parser.currentTokenCount() > MAX_TOKENS) {
            return moreThan("the file has", MAX_TOKENS, "keys, values and brackets");
        }
        return parser.streamReadContext().getNestingDepth() > MAX_DEPTH
                ? moreThan("values nest", MAX_DEPTH, "deep")
                : moreThan("a key or number is far too long, or a string has", MAX_CHARACTERS, "characters");
    }

    private static String moreThan(String subject, int limit, String what) {
        return String.format(Locale.ROOT, "%s more than %,d %s", subject, limit, what);
    }

    /** Explains a syntax error to users. Jackson's messages are written for programmers. */
    private String explain(JacksonException failure, byte[] text, TextPosition position) {
        String line = isUtf8(text)
                ? new String(text, StandardCharsets.UTF_8)
                        .lines()
                        .skip(position.line() - 1L)
                        .findFirst()
                        .orElse("")
                : "";
        if (line.startsWith("<<<<<<<")) {
            return "version control has left a conflict here; resolve it, or go back to one side";
        } else if (line.contains("\uFFFD")) {
            return "this is not UTF-8 text; save the file as UTF-8";
        } else if (failure instanceof UnexpectedEndOfInputException) {
            return "the file ends too soon; it is cut off, or lacks a closing bracket or quote";
        }
        int column = Math.min(position.column(), line.length());
        String near = line.substring(
                        Math.max(column - EXCERPT_RADIUS, 0), Math.min(column + EXCERPT_RADIUS, line.length()))
                .strip();
        return "this is not valid JSON" + (near.isEmpty() ? "" : " near " + near.replaceAll("\\p{Cntrl}", " "))
                + "; check the commas, quotes and brackets, and that each number is finite";
    }
}
