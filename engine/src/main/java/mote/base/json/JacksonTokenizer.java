package mote.base.json;

import java.io.Reader;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** The JVM's tokenizer. */
public final class JacksonTokenizer implements JsonTokenizer {
    private static final JsonFactory STRICT = factory();
    private static final JsonFactory LENIENT =
            factory(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA);
    private static final JsonFactory TERSE =
            factory(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES);

    private final JsonParser parser;

    private JacksonTokenizer(JsonParser parser) {
        this.parser = parser;
    }

    /** Starts on a text in UTF-8 or UTF-16. */
    public static JsonTokenizer open(byte[] text, Extension extension) throws Failure {
        JsonFactory factory = switch (extension) {
            case NONE -> STRICT;
            case COMMENTS_AND_TRAILING_COMMAS -> LENIENT;
            case BARE_KEYS_AND_SINGLE_QUOTES -> TERSE;
        };
        try {
            return new JacksonTokenizer(factory.createParser(ObjectReadContext.empty(), text));
        } catch (JacksonException ignored) {
            throw new Failure(Cause.UNKNOWN_ENCODING, TextPosition.START);
        }
    }

    @Override
    public Token next() throws Failure {
        try {
            return switch (parser.nextToken()) {
                case null -> Token.END_OF_TEXT;
                case START_OBJECT -> Token.START_OBJECT;
                case END_OBJECT -> Token.END_OBJECT;
                case START_ARRAY -> Token.START_ARRAY;
                case END_ARRAY -> Token.END_ARRAY;
                case PROPERTY_NAME -> Token.KEY;
                case VALUE_STRING -> Token.STRING;
                case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Token.NUMBER;
                case VALUE_TRUE -> Token.TRUE;
                case VALUE_FALSE -> Token.FALSE;
                default -> Token.NULL;
            };
        } catch (JacksonException e) {
            throw failure(e);
        }
    }

    @Override
    public String text() throws Failure {
        try {
            return parser.getString();
        } catch (JacksonException e) {
            throw failure(e);
        }
    }

    @Override
    public TextPosition position() {
        return at(parser.currentTokenLocation());
    }

    /** Jackson reads UTF-8 as bytes, and anything else through a reader. */
    @Override
    public boolean isUtf8() {
        return !(parser.streamReadInputSource() instanceof Reader);
    }

    @Override
    public void close() {
        parser.close();
    }

    private Failure failure(JacksonException e) {
        return new Failure(causeOf(e), at(e.getLocation() != null ? e.getLocation() : parser.currentLocation()));
    }

    private Cause causeOf(JacksonException e) {
        if (!(e instanceof StreamConstraintsException)) {
            // After a comma it is not the exception's class that says so.
            return e instanceof UnexpectedEndOfInputException
                            || String.valueOf(e.getMessage()).startsWith("Unexpected end-of-input")
                    ? Cause.CUT_OFF
                    : Cause.NOT_JSON;
        } else if (parser.currentTokenCount() > MAX_TOKENS) {
            return Cause.TOO_MANY_TOKENS;
        }
        return parser.streamReadContext().getNestingDepth() > JsonSyntax.MAX_DEPTH ? Cause.TOO_DEEP : Cause.TOO_LONG;
    }

    private static TextPosition at(TokenStreamLocation location) {
        return new TextPosition(Math.max(location.getLineNr(), 1), Math.max(location.getColumnNr(), 1));
    }

    private static JsonFactory factory(JsonReadFeature... features) {
        var builder = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(JsonSyntax.MAX_DEPTH)
                        .maxTokenCount(MAX_TOKENS)
                        .maxStringLength(MAX_CHARACTERS)
                        .build());
        for (JsonReadFeature feature : features) {
            builder.enable(feature);
        }
        return builder.build();
    }
}
