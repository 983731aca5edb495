package mote.base.json;

/**
 * Splits a text into JSON's tokens, and checks its grammar. Jackson does this on the JVM; the web player has its own.
 */
public interface JsonTokenizer extends AutoCloseable {
    /** Keys, values and brackets. A real effect has a few thousand; this many take up to 200 MB once parsed. */
    int MAX_TOKENS = 2_000_000;

    /** The longest string. */
    int MAX_CHARACTERS = 1_000_000;

    /** How far a text may depart from the standard. */
    enum Extension {
        NONE,
        COMMENTS_AND_TRAILING_COMMAS,
        BARE_KEYS_AND_SINGLE_QUOTES
    }

    /** The kinds of token. */
    enum Token {
        START_OBJECT,
        END_OBJECT,
        START_ARRAY,
        END_ARRAY,
        KEY,
        STRING,
        NUMBER,
        TRUE,
        FALSE,
        NULL,
        END_OF_TEXT
    }

    /** Why a text cannot be read on. */
    enum Cause {
        UNKNOWN_ENCODING,
        NOT_JSON,
        CUT_OFF,
        TOO_MANY_TOKENS,
        TOO_DEEP,
        TOO_LONG
    }

    /** Thrown where a text cannot be read on. */
    final class Failure extends Exception {
        private final Cause reason;
        private final TextPosition position;

        public Failure(Cause reason, TextPosition position) {
            super(reason + " at " + position.line() + ":" + position.column());
            this.reason = reason;
            this.position = position;
        }

        public Cause reason() {
            return reason;
        }

        public TextPosition position() {
            return position;
        }
    }

    Token next() throws Failure;

    /** Returns the current key or string, or the current number as it is written. */
    String text() throws Failure;

    /** Returns where the current token starts. In UTF-8, columns count bytes. */
    TextPosition position();

    boolean isUtf8();

    @Override
    void close();
}
