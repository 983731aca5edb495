package mote.lowering.verdict;

/** The best that a feature can fare. The lowering of a particular emitter may find that it fares worse. */
public record Ruling(Fidelity fidelity, String note) {
    static final Ruling EXACT = new Ruling(Fidelity.EXACT, "");

    static Ruling approximated(String note) {
        return new Ruling(Fidelity.APPROXIMATED, note);
    }

    static Ruling dropped(String note) {
        return new Ruling(Fidelity.DROPPED, note);
    }
}
