package mote.editor.problem;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.editor.edit.AssetKey;
import mote.editor.edit.References;
import mote.editor.edit.Titles;
import mote.format.Diagnostic;
import mote.json.Address;
import mote.json.Position;
import mote.lowering.verdict.LossGroup;
import mote.lowering.verdict.Verdict;
import mote.problem.Player;
import mote.problem.Problem;
import mote.problem.Severity;
import mote.project.Project;
import mote.schema.Node;
import org.jspecify.annotations.Nullable;

/**
 * A problem as it is listed.
 *
 * @param place the emitter or effect that it is in, or empty
 * @param address null if it is about no property in particular
 * @param details the findings that it sums up, which a list shows on request
 */
public record Finding(
        Severity severity,
        String place,
        String message,
        @Nullable Address address,
        List<Finding> details) {
    public Finding(Severity severity, String place, String message, @Nullable Address address) {
        this(severity, place, message, address, List.of());
    }

    /** Those that matter to a player, errors first. */
    public static List<Finding> of(List<Problem> problems, Player player, Node root) {
        Project project = Project.of(root);
        References references = References.of(root);
        Wording wording = new Wording(root);
        return problems.stream()
                .filter(problem -> problem.severity(player) != Severity.NONE)
                .map(problem -> new Finding(
                        problem.severity(player),
                        AssetKey.around(problem.address(), project)
                                .map(asset -> Stream.of(references.homeOf(asset), asset)
                                        .distinct()
                                        .map(each -> Titles.of(each, root))
                                        .collect(Collectors.joining(" › ")))
                                .orElse(""),
                        wording.of(problem),
                        problem.address()))
                .distinct()
                .sorted(Comparator.comparing(Finding::severity).reversed())
                .toList();
    }

    /** One that is about the text of a file. */
    public static Finding of(Diagnostic diagnostic) {
        Position at = diagnostic.position();
        return new Finding(
                diagnostic.severity(),
                at == null ? "" : "Line " + at.line() + ", column " + at.column(),
                diagnostic.message(),
                null);
    }

    /** A line for each group, most visible first. */
    public static List<Finding> ofLosses(List<Verdict> losses) {
        return LossGroup.of(losses).stream().map(Finding::of).toList();
    }

    private static Finding of(LossGroup group) {
        List<Finding> details = group.losses().stream()
                .map(Finding::of)
                .sorted(Comparator.comparing(Finding::place))
                .toList();
        return details.size() == 1
                ? details.getFirst()
                : new Finding(details.getFirst().severity(), "", capitalized(group.sentence()), null, details);
    }

    private static Finding of(Verdict loss) {
        String place = loss.emitter().isEmpty() ? "project" : loss.emitter();
        return new Finding(
                loss.fidelity().isError() ? Severity.ERROR : Severity.WARNING,
                capitalized(place),
                loss.sentence(),
                loss.address());
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** Its details, or itself if it has none. */
    public Stream<Finding> each() {
        return details.isEmpty() ? Stream.of(this) : details.stream();
    }

    private static String capitalized(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
