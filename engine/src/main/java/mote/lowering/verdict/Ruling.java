package mote.lowering.verdict;

/** The best that a feature can fare. The lowering of a particular emitter may find that it fares worse. */
public record Ruling(Fidelity fidelity, Aspect aspect, String note) {
    /** It loses nothing, so its aspect is never shown. */
    static final Ruling EXACT = new Ruling(Fidelity.EXACT, Aspect.RANDOMNESS, "");

    public static Ruling approximated(Aspect aspect, String note) {
        return new Ruling(Fidelity.APPROXIMATED, aspect, note);
    }

    public static Ruling visiblyWrong(Aspect aspect, String note) {
        return new Ruling(Fidelity.VISIBLY_WRONG, aspect, note);
    }

    public static Ruling dropped(Aspect aspect, String note) {
        return new Ruling(Fidelity.DROPPED, aspect, note);
    }
}
