package mote.interop.confetti.report;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.model.project.AssetLibrary;

/**
 * What became of one feature in one emitter.
 *
 * @param address its path in the authored project
 * @param emitter what messages call the emitter; empty for a feature of an effect, or of the whole project
 * @param note what is done in its place, in lower case and without a full stop; empty if it is exact
 */
public record FeatureOutcome(
        ExportFidelity fidelity, LossCategory category, JsonPath address, String emitter, String feature, String note) {
    /** Returns the losses. Where several launches of an emitter have the same loss, only the first is kept. */
    public static List<FeatureOutcome> lossesAmong(List<FeatureOutcome> outcomes) {
        Set<List<String>> seen = new HashSet<>();
        return outcomes.stream()
                .filter(outcome ->
                        outcome.isLoss() && seen.add(List.of(outcome.emitter(), outcome.feature(), outcome.note())))
                .toList();
    }

    public boolean isLoss() {
        return fidelity != ExportFidelity.EXACT;
    }

    /** In lower case and without a full stop. */
    public String sentence() {
        return feature + " is " + fidelity.word() + ": " + note;
    }

    /** An approximated feature is a warning, and anything worse an error. */
    public Problem toProblem() {
        // A diagnostic already starts with the asset that its address is in.
        boolean isNamed = emitter.isEmpty() || address.startsWith(AssetLibrary.addressOf(AssetLibrary.EMITTERS));
        return new Problem(
                fidelity.isError() ? Problem.Level.FATAL_IN_CONFETTI : Problem.Level.WARNING_IN_CONFETTI,
                address,
                feature + " is " + fidelity.word() + (isNamed ? "" : " in " + emitter) + ": " + note);
    }
}
