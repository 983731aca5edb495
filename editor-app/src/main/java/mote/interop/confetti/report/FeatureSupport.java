package mote.interop.confetti.report;

/** How well Confetti supports a feature, at best. Lowering a particular emitter may find a worse outcome. */
public record FeatureSupport(Fidelity fidelity, LossCategory category, String note) {
    /** Nothing is lost, so the category is never shown. */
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
