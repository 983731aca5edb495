package mote.base.json;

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
import mote.base.json.JsonTokenizer.Cause;
import mote.base.json.JsonTokenizer.Extension;
import mote.base.json.JsonTokenizer.Failure;
import mote.base.json.JsonTokenizer.Token;

/** A JSON parser, configured for how far a text may depart from the standard. */
public final class JsonSyntax {
    /** The standard, which is all that Confetti reads. */
    public static final JsonSyntax STRICT = new JsonSyntax(Extension.NONE);

    /** For hand-written files: allows comments and trailing commas. */
    public static final JsonSyntax LENIENT = new JsonSyntax(Extension.COMMENTS_AND_TRAILING_COMMAS);

    /** JSON inside Java strings, where double quotes would need escaping. */
    public static final JsonSyntax TERSE = new JsonSyntax(Extension.BARE_KEYS_AND_SINGLE_QUOTES);

    /** Real effects nest about 12 deep. The limit keeps recursive walks well inside the stack. */
    public static final int MAX_DEPTH = 100;

    private static final int MAX_ENTRIES = 100_000;

    /** Characters on each side of a mistake that its message shows. */
    private static final int EXCERPT_RADIUS = 20;

    private final Extension extension;

    private JsonSyntax(Extension extension) {
        this.extension = extension;
    }

    public Json parse(String text) throws JsonSyntaxException {
        return parse(text.getBytes(StandardCharsets.UTF_8), (at, message) -> {});
    }

    /**
     * Parses UTF-8 or UTF-16. If an object repeats a key, the last value counts, and the listener is given the key and
     * that value's position.
     */
    public Json parse(byte[] text, BiConsumer<String, TextPosition> repeated) throws JsonSyntaxException {
        try (JsonTokenizer tokens = open(text)) {
            Token first = tokens.next();
            if (first == Token.END_OF_TEXT) {
                throw new JsonSyntaxException("the file is empty", TextPosition.START);
            }
            Json value = read(first, tokens, repeated);
            if (tokens.next() != Token.END_OF_TEXT) {
                throw new JsonSyntaxException("there is more after the end of the document", tokens.position());
            }
            return value;
        } catch (Failure failure) {
            throw new JsonSyntaxException(explain(failure, text), failure.position());
        }
    }

    public boolean isUtf8(byte[] text) {
        try (JsonTokenizer tokens = open(text)) {
            return tokens.isUtf8();
        } catch (Failure ignored) {
            return false;
        }
    }

    /** Returns the first position that this syntax rejects, in a text that a more lenient one has parsed. */
    public Optional<TextPosition> firstViolation(byte[] text) {
        try (JsonTokenizer tokens = open(text)) {
            skip(tokens.next(), tokens);
            tokens.next();
            return Optional.empty();
        } catch (Failure failure) {
            return Optional.of(failure.position());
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
        try (JsonTokenizer tokens = open(text)) {
            search(tokens.next(), tokens, JsonPath.ROOT, wanted, found);
        } catch (Failure failure) {
            throw new IllegalArgumentException("the text is not valid", failure);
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

    private JsonTokenizer open(byte[] text) throws Failure {
        return JacksonTokenizer.open(text, extension);
    }

    private static Json read(Token first, JsonTokenizer tokens, BiConsumer<String, TextPosition> repeated)
            throws Failure, JsonSyntaxException {
        return switch (first) {
            case START_OBJECT -> {
                Map<String, Json> members = new LinkedHashMap<>();
                while (tokens.next() == Token.KEY) {
                    String key = tokens.text();
                    Token value = tokens.next();
                    checkEntryCount(members.size(), tokens);
                    if (members.containsKey(key)) {
                        repeated.accept(key, tokens.position());
                    }
                    members.put(key, read(value, tokens, repeated));
                }
                yield new Json.Members(members);
            }
            case START_ARRAY -> {
                List<Json> items = new ArrayList<>();
                for (Token item = tokens.next(); item != Token.END_ARRAY; item = tokens.next()) {
                    checkEntryCount(items.size(), tokens);
                    items.add(read(item, tokens, repeated));
                }
                yield new Json.Items(items);
            }
            case STRING -> new Json.Text(tokens.text());
            case NUMBER -> new Json.Numeral(tokens.text());
            case TRUE -> Json.Literal.TRUE;
            case FALSE -> Json.Literal.FALSE;
            default -> Json.Literal.NULL;
        };
    }

    private static void checkEntryCount(int entries, JsonTokenizer tokens) throws JsonSyntaxException {
        if (entries == MAX_ENTRIES) {
            throw new JsonSyntaxException(moreThan("a list or object has", MAX_ENTRIES, "entries"), tokens.position());
        }
    }

    private static void search(
            Token first, JsonTokenizer tokens, JsonPath here, Set<JsonPath> wanted, Map<JsonPath, TextPosition> found)
            throws Failure {
        if (!here.isRoot() && !wanted.contains(here)) {
            skip(first, tokens);
            return;
        }
        found.put(here, tokens.position());
        if (first == Token.START_OBJECT) {
            while (tokens.next() == Token.KEY) {
                JsonPath member = here.then(tokens.text());
                search(tokens.next(), tokens, member, wanted, found);
            }
        } else if (first == Token.START_ARRAY) {
            int index = 0;
            for (Token item = tokens.next(); item != Token.END_ARRAY; item = tokens.next()) {
                search(item, tokens, here.then(index++), wanted, found);
            }
        }
    }

    /** Reads to the end of the value that starts with a token. */
    private static void skip(Token first, JsonTokenizer tokens) throws Failure {
        if (first == Token.START_OBJECT || first == Token.START_ARRAY) {
            for (Token inner = tokens.next();
                    inner != Token.END_OBJECT && inner != Token.END_ARRAY;
                    inner = tokens.next()) {
                skip(inner, tokens);
            }
        }
    }

    private static String moreThan(String subject, int limit, String what) {
        return String.format(Locale.ROOT, "%s more than %,d %s", subject, limit, what);
    }

    private String explain(Failure failure, byte[] text) {
        return switch (failure.reason()) {
            case UNKNOWN_ENCODING -> "this is not UTF-8 or UTF-16 text";
            case TOO_MANY_TOKENS -> moreThan("the file has", JsonTokenizer.MAX_TOKENS, "keys, values and brackets");
            case TOO_DEEP -> moreThan("values nest", MAX_DEPTH, "deep");
            case TOO_LONG ->
                moreThan(
                        "a key or number is far too long, or a string has", JsonTokenizer.MAX_CHARACTERS, "characters");
            case NOT_JSON, CUT_OFF -> explainMistake(failure, text);
        };
    }

    private String explainMistake(Failure failure, byte[] text) {
        TextPosition position = failure.position();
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
        } else if (failure.reason() == Cause.CUT_OFF) {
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
