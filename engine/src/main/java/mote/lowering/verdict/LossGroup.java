package mote.lowering.verdict;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import mote.format.Names;
import mote.json.Address;
import mote.problem.Problem;
import mote.project.Library;

/**
 * Losses that are told in one line: all approximations of one aspect, or all errors with one cause.
 *
 * @param losses at least one
 */
public record LossGroup(List<Verdict> losses) {
    private static final int MOST_NAMED = 3;

    /** Errors first, and then by aspect. */
    public static List<LossGroup> of(List<Verdict> losses) {
        Map<List<Object>, List<Verdict>> groups = new LinkedHashMap<>();
        losses.stream()
                .sorted(Comparator.comparing(Verdict::fidelity).reversed().thenComparing(Verdict::aspect))
                .forEachOrdered(loss -> groups.computeIfAbsent(
                                List.of(
                                        loss.fidelity(),
                                        loss.aspect(),
                                        loss.fidelity().isError() ? loss.note() : ""),
                                _ -> new ArrayList<>())
                        .add(loss));
        return groups.values().stream().map(List::copyOf).map(LossGroup::new).toList();
    }

    public Fidelity fidelity() {
        return losses.getFirst().fidelity();
    }

    /** In lower case and without a full stop. */
    public String sentence() {
        Aspect aspect = losses.getFirst().aspect();
        List<String> features = distinct(Verdict::feature);
        List<String> notes = distinct(Verdict::note);
        return (features.size() == 1 ? features.getFirst() : aspect.title())
                + (features.size() > 1 && fidelity().isError() ? " (" + String.join(", ", features) + ")" : "")
                + " is " + fidelity().word() + where() + ": "
                + (notes.size() == 1 ? notes.getFirst() : aspect.summary());
    }

    /** A single loss has its own place, and several belong to the whole project. */
    public Problem toProblem() {
        Problem first = losses.getFirst().toProblem();
        return losses.size() == 1 ? first : new Problem(first.level(), Address.ROOT, sentence());
    }

    private String where() {
        List<String> emitters = distinct(Verdict::emitter);
        if (emitters.size() <= 1) {
            return emitters.isEmpty() ? "" : " in " + emitters.getFirst();
        }
        List<String> names = new ArrayList<>(emitters.stream()
                .limit(MOST_NAMED)
                .map(emitter -> emitter.substring(Names.kindOf(Library.EMITTERS).length() + 1))
                .toList());
        String last = emitters.size() > MOST_NAMED ? (emitters.size() - MOST_NAMED) + " more" : names.removeLast();
        return " in emitters " + String.join(", ", names) + " and " + last;
    }

    private List<String> distinct(Function<Verdict, String> part) {
        return losses.stream()
                .map(part)
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }
}
