package mote.editor.panel.problem;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.base.json.TextPosition;
import mote.base.problem.Problem;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.ReferenceIndex;
import mote.interop.confetti.report.FeatureOutcome;
import mote.interop.confetti.report.LossGroup;
import mote.kernel.schema.Node;
import mote.model.format.Diagnostic;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * A problem as it is listed.
 *
 * @param location the emitter or effect that it is in, or empty
 * @param address null if it is about no property in particular
 * @param details the problems that it summarises, which a list shows on request
 */
public record ProblemRow(
        Severity severity,
        String location,
        String message,
        @Nullable JsonPath address,
        List<ProblemRow> details) {
    public ProblemRow(Severity severity, String location, String message, @Nullable JsonPath address) {
        this(severity, location, message, address, List.of());
    }

    /** The rows for the problems that matter to a target runtime, errors first. */
    public static List<ProblemRow> of(List<Problem> problems, TargetRuntime runtime, Node root) {
        Project project = Project.of(root);
        ReferenceIndex references = ReferenceIndex.of(root);
        ProblemTextFormatter formatter = new ProblemTextFormatter(root);
        return problems.stream()
                .filter(problem -> problem.severity(runtime) != Severity.NONE)
                .map(problem -> new ProblemRow(
                        problem.severity(runtime),
                        AssetKey.containing(problem.address(), project)
                                .map(asset -> Stream.of(references.ownerOf(asset), asset)
                                        .distinct()
                                        .map(leaves -> DisplayNames.of(leaves, root))
                                        .collect(Collectors.joining(" › ")))
                                .orElse(""),
                        formatter.format(problem),
                        problem.address()))
                .distinct()
                .sorted(Comparator.comparing(ProblemRow::severity).reversed())
                .toList();
    }

    /** The row for a problem in the text of a file. */
    public static ProblemRow of(Diagnostic diagnostic) {
        TextPosition at = diagnostic.position();
        return new ProblemRow(
                diagnostic.severity(),
                at == null ? "" : "Line " + at.line() + ", column " + at.column(),
                diagnostic.message(),
                null);
    }

    /** A row for each group of losses, most visible first. */
    public static List<ProblemRow> ofLosses(List<FeatureOutcome> losses) {
        return LossGroup.of(losses).stream().map(ProblemRow::of).toList();
    }

    private static ProblemRow of(LossGroup group) {
        List<ProblemRow> details = group.losses().stream()
                .map(ProblemRow::of)
                .sorted(Comparator.comparing(ProblemRow::location))
                .toList();
        return details.size() == 1
                ? details.getFirst()
                : new ProblemRow(details.getFirst().severity(), "", capitalized(group.sentence()), null, details);
    }

    private static ProblemRow of(FeatureOutcome loss) {
        String location = loss.emitter().isEmpty() ? "project" : loss.emitter();
        return new ProblemRow(
                loss.fidelity().isError() ? Severity.ERROR : Severity.WARNING,
                capitalized(location),
                loss.sentence(),
                loss.address());
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** Its details, or itself if it has none. */
    public Stream<ProblemRow> leaves() {
        return details.isEmpty() ? Stream.of(this) : details.stream();
    }

    private static String capitalized(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
