package mote.cli;

import java.util.List;
import java.util.Optional;
import mote.format.Diagnostic;
import mote.format.ProjectSource;
import mote.lowering.verdict.LossGroup;
import mote.lowering.verdict.Verdict;
import mote.problem.Player;
import picocli.CommandLine.Option;

/** How much a command says of what an export to Confetti loses. */
final class LossOptions {
    @Option(
            names = "--all-losses",
            description = "List every loss in Confetti with its place, instead of a line for each kind.")
    private boolean all;

    /** In groups with the most visible first, or singly in the order of the text. */
    List<Diagnostic> diagnose(ProjectSource source, List<Verdict> losses) {
        return all
                ? source.diagnose(losses.stream().map(Verdict::toProblem).toList(), Player.CONFETTI)
                : LossGroup.of(losses).stream()
                        .flatMap(group -> source.diagnose(List.of(group.toProblem()), Player.CONFETTI).stream())
                        .toList();
    }

    /** The line that offers the whole list, if there is more to see. */
    Optional<String> hint(List<Verdict> losses) {
        return all || LossGroup.of(losses).size() == losses.size()
                ? Optional.empty()
                : Optional.of("mote: --all-losses lists these " + losses.size() + " losses one by one");
    }
}
