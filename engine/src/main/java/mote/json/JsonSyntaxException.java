package mote.json;

/** A text that is not JSON. */
public final class JsonSyntaxException extends Exception {
    private final Position position;

    JsonSyntaxException(String message, Position position) {
        super(message);
        this.position = position;
    }

    public Position position() {
        return position;
    }
}
