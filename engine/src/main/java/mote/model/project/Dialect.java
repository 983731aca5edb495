package mote.model.project;

import java.util.Locale;

/** Which rules an emitter plays by. Code asks the {@link #rules} instead of testing for a constant. */
public enum Dialect {
    /** Exactly what the Confetti runtime does, quirks included. */
    CONFETTI,
    /** Mote's own rules, with all of its features. */
    MOTE;

    public DialectRules rules() {
        return this == MOTE ? MoteRules.INSTANCE : ConfettiRules.INSTANCE;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
