package mote.interop.confetti.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.model.format.AssetMessageNames;
import mote.model.project.AssetLibrary;

/**
 * Losses that are reported in one line: all approximations of one category, or all errors with one cause.
 *
 * @param losses at least one
 */
public record LossGroup(List<FeatureOutcome> losses) {
    private static final int MAX_NAMED = 3;

    /** Groups losses, errors first and then by category. */
    public static List<LossGroup> of(List<FeatureOutcome> losses) {
        Map<List<Object>, List<FeatureOutcome>> groups = new LinkedHashMap<>();
        losses.stream()
                .sorted(Comparator.comparing(FeatureOutcome::fidelity)
                        .reversed()
                        .thenComparing(FeatureOutcome::category))
                .forEachOrdered(loss -> groups.computeIfAbsent(
                                List.of(
                                        loss.fidelity(),
                                        loss.category(),
                                        loss.fidelity().isError() ? loss.note() : ""),
                                _ -> new ArrayList<>())
                        .add(loss));
        return groups.values().stream().map(List::copyOf).map(LossGroup::new).toList();
    }

    public ExportFidelity fidelity() {
        return losses.getFirst().fidelity();
    }

    /** In lower case and without a full stop. */
    public String sentence() {
        LossCategory category = losses.getFirst().category();
        List<String> features = distinct(FeatureOutcome::feature);
        List<String> notes = distinct(FeatureOutcome::note);
        return (features.size() == 1 ? features.getFirst() : category.title())
                + (features.size() > 1 && fidelity().isError() ? " (" + String.join(", ", features) + ")" : "")
                + " is " + fidelity().word() + where() + ": "
                + (notes.size() == 1 ? notes.getFirst() : category.summary());
    }

    /** A single loss keeps its own path, and a group belongs to the whole project. */
    public Problem toProblem() {
        Problem first = losses.getFirst().toProblem();
        return losses.size() == 1 ? first : new Problem(first.level(), JsonPath.ROOT, sentence());
    }

    private String where() {
        List<String> emitters = distinct(FeatureOutcome::emitter);
        if (emitters.size() <= 1) {
            return emitters.isEmpty() ? "" : " in " + emitters.getFirst();
        }
        List<String> names = new ArrayList<>(emitters.stream()
                .limit(MAX_NAMED)
                .map(emitter -> emitter.substring(
                        AssetMessageNames.kindOf(AssetLibrary.EMITTERS).length() + 1))
                .toList());
        String last = emitters.size() > MAX_NAMED ? (emitters.size() - MAX_NAMED) + " more" : names.removeLast();
        return " in emitters " + String.join(", ", names) + " and " + last;
    }

    private List<String> distinct(Function<FeatureOutcome, String> part) {
        return losses.stream()
                .map(part)
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }
}
