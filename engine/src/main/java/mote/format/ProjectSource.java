package mote.format;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import mote.json.Address;
import mote.json.Position;
import mote.json.Syntax;
import mote.problem.Player;
import mote.problem.Problem;
import mote.problem.Severity;
import mote.project.Project;

/**
 * A file as it was read.
 *
 * @param isMote whether it is in Mote's format rather than Confetti's
 * @param project if {@link #isDamaged}, it has defaults in place of what could not be read, and must not be saved
 * @param problems those of the text itself; what the values mean is for validation to judge
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only searched, to place problems in them.
public record ProjectSource(String name, byte[] text, boolean isMote, Project project, List<Problem> problems) {
    public boolean isDamaged() {
        return problems.stream().anyMatch(problem -> problem.level() == Problem.Level.ERROR);
    }

    /** For a reader with room for only one complaint, which is the first error. */
    public ProjectSource requireWhole() throws UnreadableException {
        if (isDamaged()) {
            throw new UnreadableException(diagnose(problems, Player.MOTE).stream()
                    .filter(Diagnostic::isError)
                    .findFirst()
                    .orElseThrow());
        }
        return this;
    }

    /** The problems that matter to a player, placed in this text and in its order. */
    public List<Diagnostic> diagnose(List<Problem> found, Player player) {
        List<Problem> relevant = found.stream()
                .filter(problem -> problem.severity(player) != Severity.NONE)
                .distinct()
                .toList();
        if (relevant.isEmpty()) {
            return List.of();
        }
        Map<Address, Position> positions = Syntax.LENIENT.locate(
                text, relevant.stream().map(Problem::address).toList());
        Function<Problem, Position> place = problem -> Objects.requireNonNullElse(
                problem.position(), positions.getOrDefault(problem.address(), Position.START));
        return relevant.stream()
                .sorted(Comparator.comparing(
                        place, Comparator.comparingInt(Position::line).thenComparingInt(Position::column)))
                .map(problem -> new Diagnostic(
                        name, place.apply(problem), problem.severity(player), Names.explain(project, problem)))
                .toList();
    }
}
