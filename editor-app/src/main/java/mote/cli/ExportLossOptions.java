package mote.cli;

import java.util.List;
import java.util.Optional;
import mote.base.problem.TargetRuntime;
import mote.interop.confetti.report.FeatureOutcome;
import mote.interop.confetti.report.LossGroup;
import mote.model.format.Diagnostic;
import mote.model.format.ParsedProject;
import picocli.CommandLine.Option;

/** How much a command says of what an export to Confetti loses. */
final class ExportLossOptions {
    @Option(
            names = "--all-losses",
            description = "List every loss in Confetti with its place, instead of a line for each kind.")
    private boolean all;

    /** In groups with the most visible first, or singly in the order of the text. */
    List<Diagnostic> diagnose(ParsedProject source, List<FeatureOutcome> losses) {
        return all
                ? source.diagnose(losses.stream().map(FeatureOutcome::toProblem).toList(), TargetRuntime.CONFETTI)
                : LossGroup.of(losses).stream()
                        .flatMap(group -> source.diagnose(List.of(group.toProblem()), TargetRuntime.CONFETTI).stream())
                        .toList();
    }

    /** The line that offers the whole list, if there is more to see. */
    Optional<String> hint(List<FeatureOutcome> losses) {
        return all || LossGroup.of(losses).size() == losses.size()
                ? Optional.empty()
                : Optional.of("mote: --all-losses lists these " + losses.size() + " losses one by one");
    }
}
