package mote.lowering.verdict;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mote.json.Address;
import mote.problem.Problem;
import mote.project.Library;

/**
 * What became of one feature in one emitter.
 *
 * @param address its place in the authored project
 * @param emitter what messages call the emitter; empty for a feature of an effect, or of the whole project
 * @param note what is done in its place, in lower case and without a full stop; empty if it is exact
 */
public record Verdict(Fidelity fidelity, Aspect aspect, Address address, String emitter, String feature, String note) {
    /** Where an emitter has several launches that fare alike, the first speaks for all. */
    public static List<Verdict> lossesAmong(List<Verdict> verdicts) {
        Set<List<String>> said = new HashSet<>();
        return verdicts.stream()
                .filter(verdict ->
                        verdict.isLoss() && said.add(List.of(verdict.emitter(), verdict.feature(), verdict.note())))
                .toList();
    }

    public boolean isLoss() {
        return fidelity != Fidelity.EXACT;
    }

    /** In lower case and without a full stop. */
    public String sentence() {
        return feature + " is " + fidelity.word() + ": " + note;
    }

    /** An approximated feature is a warning, and anything worse an error. */
    public Problem toProblem() {
        // A diagnostic already starts with the asset that its address is in.
        boolean isNamed = emitter.isEmpty() || address.startsWith(Library.addressOf(Library.EMITTERS));
        return new Problem(
                fidelity.isError() ? Problem.Level.FATAL_IN_CONFETTI : Problem.Level.WARNING_IN_CONFETTI,
                address,
                feature + " is " + fidelity.word() + (isNamed ? "" : " in " + emitter) + ": " + note);
    }
}
