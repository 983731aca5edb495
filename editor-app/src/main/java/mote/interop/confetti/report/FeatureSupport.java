package mote.interop.confetti.report;

/** The best that a feature can fare. The lowering of a particular emitter may find that it fares worse. */
public record FeatureSupport(Fidelity fidelity, LossCategory category, String note) {
    /** It loses nothing, so its aspect is never shown. */
    public static final FeatureSupport EXACT = new FeatureSupport(Fidelity.EXACT, LossCategory.RANDOMNESS, "");

    public static FeatureSupport approximated(LossCategory category, String note) {
        return new FeatureSupport(Fidelity.APPROXIMATED, category, note);
    }

    public static FeatureSupport visiblyWrong(LossCategory category, String note) {
        return new FeatureSupport(Fidelity.VISIBLY_WRONG, category, note);
    }

    public static FeatureSupport dropped(LossCategory category, String note) {
        return new FeatureSupport(Fidelity.DROPPED, category, note);
    }
}
