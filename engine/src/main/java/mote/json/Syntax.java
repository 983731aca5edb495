package mote.json;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** How much a text may depart from the JSON standard, and the parser that goes with it. */
public final class Syntax {
    /** The standard, which is all that Confetti reads. */
    public static final Syntax STRICT = new Syntax();

    /** Files as people type them. */
    public static final Syntax LENIENT =
            new Syntax(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA);

    /** JSON inside Java strings, where double quotes would need escaping. */
    public static final Syntax TERSE =
            new Syntax(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES);

    /** Real effects nest about 12 deep. The limit keeps recursive walks well inside the stack. */
    private static final int MAXIMUM_DEPTH = 100;

    private final JsonFactory factory;

    private Syntax(JsonReadFeature... features) {
        var builder = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAXIMUM_DEPTH)
                        .build());
        for (JsonReadFeature feature : features) {
            builder.enable(feature);
        }
        factory = builder.build();
    }

    /** Of repeated keys the last counts. */
    public Json parse(String text) throws JsonSyntaxException {
        try (JsonParser parser = open(text)) {
            try {
                if (parser.nextToken() == null) {
                    throw new JsonSyntaxException("the file is empty", Position.START);
                }
                Json value = read(parser);
                if (parser.nextToken() != null) {
                    throw new JsonSyntaxException(
                            "there is more after the end of the document", at(parser.currentTokenLocation()));
                }
                return value;
            } catch (JacksonException e) {
                throw new JsonSyntaxException(
                        explain(e), at(e.getLocation() != null ? e.getLocation() : parser.currentLocation()));
            }
        }
    }

    /** Where each address is in a text that parses; for one that is not there, where its nearest ancestor is. */
    public Map<Address, Position> locate(String text, Collection<Address> addresses) {
        Map<Address, Position> found = new HashMap<>();
        Set<Address> wanted = new HashSet<>();
        for (Address address : addresses) {
            for (Address way = address.inFile(); !way.isRoot(); way = way.parent()) {
                wanted.add(way);
            }
        }
        try (JsonParser parser = open(text)) {
            parser.nextToken();
            search(parser, Address.ROOT, wanted, found);
        }
        Map<Address, Position> positions = new HashMap<>();
        for (Address address : addresses) {
            Address way = address.inFile();
            while (!found.containsKey(way)) {
                way = way.parent();
            }
            positions.put(address, found.get(way));
        }
        return positions;
    }

    private JsonParser open(String text) {
        return factory.createParser(ObjectReadContext.empty(), text);
    }

    private static Json read(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Json> members = new LinkedHashMap<>();
                for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                    parser.nextToken();
                    members.put(key, read(parser));
                }
                yield new Json.Members(members);
            }
            case START_ARRAY -> {
                List<Json> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(read(parser));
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

    private static void search(JsonParser parser, Address here, Set<Address> wanted, Map<Address, Position> found) {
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

    private static Position at(TokenStreamLocation location) {
        return new Position(Math.max(location.getLineNr(), 1), Math.max(location.getColumnNr(), 1));
    }

    /** Jackson's message without its advice to programmers. */
    private static String explain(JacksonException e) {
        if (e instanceof StreamConstraintsException) {
            return "values nest more than " + MAXIMUM_DEPTH + " deep, or a key, number or string is far too long";
        }
        String message = e.getOriginalMessage()
                .replaceAll("(?s)\\s*\\((start marker|for \\w+ starting) at .*", "")
                .replaceAll("(?s)(:| \\()\\s*(enable|not recognized as one since) .*", "")
                .replaceAll(" \\(code \\d+[^)]*\\)", "");
        return Character.toLowerCase(message.charAt(0)) + message.substring(1);
    }
}
