package mote.bake;

/** The options of a bake do not suit its effect. The message says which to change, by their command-line names. */
public final class BakeOptionsException extends IllegalArgumentException {
    public BakeOptionsException(String message) {
        super(message);
    }
}
