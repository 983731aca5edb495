package mote.base.json;

/** Thrown for a text that is not valid JSON. */
public final class JsonSyntaxException extends Exception {
    private final TextPosition position;

    JsonSyntaxException(String message, TextPosition position) {
        super(message);
        this.position = position;
    }

    public TextPosition position() {
        return position;
    }
}
