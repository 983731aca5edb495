package mote.interop.confetti.report;

/** How well Confetti supports a feature, at best. Lowering a particular emitter may find a worse outcome. */
public record FeatureSupport(ExportFidelity fidelity, LossCategory category, String note) {
    /** Nothing is lost, so the category is never shown. */
    public static final FeatureSupport EXACT = new FeatureSupport(ExportFidelity.EXACT, LossCategory.RANDOMNESS, "");

    public static FeatureSupport approximated(LossCategory category, String note) {
        return new FeatureSupport(ExportFidelity.APPROXIMATED, category, note);
    }

    public static FeatureSupport visiblyWrong(LossCategory category, String note) {
        return new FeatureSupport(ExportFidelity.VISIBLY_WRONG, category, note);
    }

    public static FeatureSupport dropped(LossCategory category, String note) {
        return new FeatureSupport(ExportFidelity.DROPPED, category, note);
    }
}
