package mote.web.replacement;

import mote.base.json.JacksonTokenizer;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonTokenizer;
import mote.base.json.TextPosition;

/**
 * A tokenizer that accepts what Jackson's does, and fails at the same places. {@code JSON.parse} would not do: it has
 * no positions or comments, hides repeated keys, and rounds 64-bit seeds.
 */
public final class PlainJsonTokenizer implements JsonTokenizer {
    /** The letters that may follow a backslash, and what each stands for. */
    static final String ESCAPES = "\"\\/bfnrt";

    static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private static final int END = -1;
    private static final int MAX_NUMBER_LENGTH = 1000;
    private static final int MAX_KEY_LENGTH = 50_000;

    /** For UTF-8, a character for each byte. */
    private final String source;

    private final boolean isUtf8;
    private final Extension extension;

    /** The closing bracket of each object and list that is open. */
    private final StringBuilder open = new StringBuilder();

    private int at;
    private int line = 1;
    private int lineStart;
    private int count;
    private Token token = Token.END_OF_TEXT;
    private String text = "";
    private int tokenLine;
    private int tokenColumn;

    private PlainJsonTokenizer(byte[] bytes, Extension extension) {
        this.extension = extension;
        int start = bytes.length < 2 ? -1 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        boolean isBigEndian = start == 0xFEFF || (start >= 0 && bytes[0] == 0);
        isUtf8 = !isBigEndian && start != 0xFFFE && (start < 0 || bytes[1] != 0);
        char[] units = new char[isUtf8 ? bytes.length : bytes.length / 2];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char)
                    (isUtf8
                            ? bytes[i] & 0xFF
                            : (bytes[2 * i + (isBigEndian ? 0 : 1)] & 0xFF) << 8
                                    | (bytes[2 * i + (isBigEndian ? 1 : 0)] & 0xFF));
        }
        source = new String(units);
        String byteOrderMark = isUtf8 ? "\u00EF\u00BB\u00BF" : "\uFEFF";
        at = source.startsWith(byteOrderMark) ? byteOrderMark.length() : 0;
        lineStart = isUtf8 ? 0 : at;
    }

    @Replaces(JacksonTokenizer.class)
    public static JsonTokenizer open(byte[] text, Extension extension) {
        return new PlainJsonTokenizer(text, extension);
    }

    @Override
    public Token next() throws Failure {
        skipSpace();
        token = open.isEmpty() && peek() == END ? Token.END_OF_TEXT : open.isEmpty() ? value() : inBrackets();
        if (++count > MAX_TOKENS && token != Token.END_OF_TEXT) {
            throw failure(Cause.TOO_MANY_TOKENS);
        }
        return token;
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public TextPosition position() {
        return new TextPosition(tokenLine, tokenColumn);
    }

    @Override
    public boolean isUtf8() {
        return isUtf8;
    }

    @Override
    public void close() {}

    private Token inBrackets() throws Failure {
        if (token == Token.KEY) {
            expect(':');
            skipSpace();
            return value();
        }
        char closer = open.charAt(open.length() - 1);
        boolean mayClose = true;
        if (token != Token.START_OBJECT && token != Token.START_ARRAY && peek() != closer) {
            expect(',');
            skipSpace();
            mayClose = extension == Extension.COMMENTS_AND_TRAILING_COMMAS;
        }
        if (mayClose && peek() == closer) {
            markStart();
            at++;
            open.setLength(open.length() - 1);
            return closer == '}' ? Token.END_OBJECT : Token.END_ARRAY;
        }
        return closer == '}' ? key() : value();
    }

    private Token key() throws Failure {
        markStart();
        if (isQuote(peek())) {
            text = string(MAX_KEY_LENGTH);
        } else if (extension == Extension.BARE_KEYS_AND_SINGLE_QUOTES && isWordPart(peek())) {
            text = word();
        } else {
            throw unexpectedCharacter();
        }
        return Token.KEY;
    }

    private Token value() throws Failure {
        markStart();
        int first = peek();
        if (first == '{' || first == '[') {
            at++;
            open.append(first == '{' ? '}' : ']');
            if (open.length() > JsonSyntax.MAX_DEPTH) {
                throw failure(Cause.TOO_DEEP);
            }
            return first == '{' ? Token.START_OBJECT : Token.START_ARRAY;
        } else if (isQuote(first)) {
            text = string(MAX_CHARACTERS);
            return Token.STRING;
        } else if (first == '-' || isDigit(first)) {
            text = number();
            return Token.NUMBER;
        } else if (accept('+')) {
            throw failure(Cause.NOT_JSON);
        } else if (!isWordPart(first)) {
            throw unexpectedCharacter();
        }
        return switch (word()) {
            case "true" -> Token.TRUE;
            case "false" -> Token.FALSE;
            case "null" -> Token.NULL;
            case "NaN", "Infinity" -> throw failure(Cause.NOT_JSON);
            default -> throw new Failure(Cause.NOT_JSON, position());
        };
    }

    private String number() throws Failure {
        int start = at;
        accept('-');
        if (!accept('0')) {
            digits();
        } else if (isDigit(peek())) {
            throw unexpected();
        }
        if (accept('.')) {
            if (peek() == END) {
                at--;
                throw unexpected();
            }
            digits();
        }
        if (accept('e') || accept('E')) {
            at += peek() == '+' || peek() == '-' ? 1 : 0;
            digits();
        }
        if (at - start > MAX_NUMBER_LENGTH) {
            throw failure(Cause.TOO_LONG);
        } else if (open.isEmpty() && peek() > ' ') {
            throw unexpected();
        }
        return source.substring(start, at);
    }

    private void digits() throws Failure {
        if (!isDigit(peek())) {
            throw unexpected();
        }
        while (isDigit(peek())) {
            at++;
        }
    }

    private String string(int maxLength) throws Failure {
        char quote = source.charAt(at++);
        StringBuilder out = new StringBuilder();
        while (!accept(quote)) {
            if (peek() < ' ') {
                throw unexpected();
            } else if (accept('\\')) {
                out.append(escaped());
            } else {
                out.appendCodePoint(character());
            }
            if (out.length() > maxLength) {
                throw failure(Cause.TOO_LONG);
            }
        }
        return out.toString();
    }

    private char escaped() throws Failure {
        if (accept('u')) {
            int code = 0;
            for (int i = 0; i < 4; i++, at++) {
                int digit = "0123456789abcdefABCDEF".indexOf(peek());
                if (digit < 0) {
                    throw unexpected();
                }
                code = code << 4 | (digit < 16 ? digit : digit - 6);
            }
            return (char) code;
        } else if (extension == Extension.BARE_KEYS_AND_SINGLE_QUOTES && accept('\'')) {
            return '\'';
        }
        int escape = ESCAPES.indexOf(peek());
        if (escape < 0) {
            throw unexpectedCharacter();
        }
        at++;
        return ESCAPED.charAt(escape);
    }

    /** Reads a code point in UTF-8, or one unit of UTF-16. */
    private int character() throws Failure {
        int code = source.charAt(at++);
        if (!isUtf8 || code < 0x80) {
            return code;
        }
        int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
        if (code < 0xC0 || code > 0xF4) {
            throw failure(Cause.NOT_JSON);
        }
        code &= 0x3F >> more;
        for (; more > 0; more--) {
            if (peek() == END) {
                throw unexpected();
            }
            int part = source.charAt(at++);
            if ((part & 0xC0) != 0x80) {
                throw failure(Cause.NOT_JSON);
            }
            code = code << 6 | (part & 0x3F);
        }
        return Math.min(code, Character.MAX_CODE_POINT);
    }

    private String word() {
        int start = at;
        while (isWordPart(peek())) {
            at++;
        }
        return source.substring(start, at);
    }

    private void skipSpace() throws Failure {
        while (true) {
            if (peek() == ' ' || peek() == '\t' || peek() == '\n' || peek() == '\r') {
                skipCharacter();
            } else if (extension == Extension.COMMENTS_AND_TRAILING_COMMAS && accept('/')) {
                skipComment();
            } else {
                return;
            }
        }
    }

    private void skipComment() throws Failure {
        if (accept('/')) {
            while (peek() != END && peek() != '\n' && peek() != '\r') {
                skipCharacter();
            }
            return;
        }
        expect('*');
        while (!source.startsWith("*/", at)) {
            if (peek() == END) {
                throw unexpected();
            }
            skipCharacter();
        }
        at += 2;
    }

    private void skipCharacter() throws Failure {
        int skipped = character();
        if (skipped == '\n' || (skipped == '\r' && peek() != '\n')) {
            line++;
            lineStart = at;
        }
    }

    private void expect(char character) throws Failure {
        if (!accept(character)) {
            throw unexpected();
        }
    }

    private boolean accept(char character) {
        boolean isNext = peek() == character;
        at += isNext ? 1 : 0;
        return isNext;
    }

    private int peek() {
        return at < source.length() ? source.charAt(at) : END;
    }

    private boolean isQuote(int character) {
        return character == '"' || (character == '\'' && extension == Extension.BARE_KEYS_AND_SINGLE_QUOTES);
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isWordPart(int character) {
        return isDigit(character) || character == '_' || ((character | ' ') >= 'a' && (character | ' ') <= 'z');
    }

    private void markStart() {
        tokenLine = line;
        tokenColumn = at - lineStart + 1;
    }

    /** Jackson reports these at the character's last byte. */
    private Failure unexpectedCharacter() {
        while (isUtf8 && peek() >= 0x80 && at + 1 < source.length() && (source.charAt(at + 1) & 0xC0) == 0x80) {
            at++;
        }
        return unexpected();
    }

    private Failure unexpected() {
        return failure(peek() == END ? Cause.CUT_OFF : Cause.NOT_JSON);
    }

    private Failure failure(Cause cause) {
        return new Failure(cause, new TextPosition(line, at - lineStart + 1));
    }
}
