package mote.film;

/** The options of a bake do not suit its effect. The message says which to change, by their command-line names. */
public final class OptionsException extends IllegalArgumentException {
    public OptionsException(String message) {
        super(message);
    }
}
