package mote.model.project;

import java.util.Locale;

/** Which rules an emitter plays by. */
public enum Dialect {
    /** Exactly what the Confetti runtime does, quirks included. */
    CONFETTI,
    /** What a designer expects. */
    MOTE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
