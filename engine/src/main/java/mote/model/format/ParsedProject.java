package mote.model.format;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import mote.base.json.JsonPath;
import mote.base.json.JsonSyntax;
import mote.base.json.TextPosition;
import mote.base.problem.Problem;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.model.project.Project;

/**
 * A file as it was read.
 *
 * @param isMote whether it is in Mote's format rather than Confetti's
 * @param project if {@link #isDamaged}, it has defaults in place of what could not be read, and must not be saved
 * @param problems those of the text itself; what the values mean is for validation to judge
 * @param origins for each value that a migration has moved, its path in the text by its path in the project
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only searched, to locate problems.
public record ParsedProject(
        String name,
        byte[] text,
        boolean isMote,
        Project project,
        List<Problem> problems,
        Map<JsonPath, JsonPath> origins) {
    public boolean isDamaged() {
        return problems.stream().anyMatch(problem -> problem.level() == Problem.Level.ERROR);
    }

    /** Throws the first error, if there is one, for callers that can show only one message. */
    public ParsedProject requireUndamaged() throws UnreadableProjectException {
        if (isDamaged()) {
            throw new UnreadableProjectException(diagnose(problems, TargetRuntime.MOTE).stream()
                    .filter(Diagnostic::isError)
                    .findFirst()
                    .orElseThrow());
        }
        return this;
    }

    /** Returns the problems that matter to a target runtime, with their positions, in the order of the text. */
    public List<Diagnostic> diagnose(List<Problem> found, TargetRuntime runtime) {
        List<Problem> relevant = found.stream()
                .filter(problem -> problem.severity(runtime) != Severity.NONE)
                .distinct()
                .toList();
        if (relevant.isEmpty()) {
            return List.of();
        }
        Map<JsonPath, TextPosition> positions = JsonSyntax.LENIENT.locate(
                text, relevant.stream().map(this::pathInText).toList());
        Function<Problem, TextPosition> positionOf = problem -> Objects.requireNonNullElse(
                problem.position(), positions.getOrDefault(pathInText(problem), TextPosition.START));
        return relevant.stream()
                .sorted(Comparator.comparing(
                        positionOf, Comparator.comparingInt(TextPosition::line).thenComparingInt(TextPosition::column)))
                .map(problem -> new Diagnostic(
                        name,
                        positionOf.apply(problem),
                        problem.severity(runtime),
                        AssetMessageNames.explain(project, problem)))
                .toList();
    }

    private JsonPath pathInText(Problem problem) {
        JsonPath path = problem.address().inFile();
        for (JsonPath moved = path; !moved.isRoot(); moved = moved.parent()) {
            JsonPath origin = origins.get(moved);
            if (origin != null) {
                return origin.then(path.after(moved));
            }
        }
        return path;
    }
}
