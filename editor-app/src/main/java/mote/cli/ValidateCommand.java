package mote.cli;

import java.util.ArrayList;
import java.util.List;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.interop.export.PreparedExport;
import mote.model.format.Diagnostic;
import mote.validation.Validator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "validate", description = "Reports what is wrong with effects. Fails on an error, not on a warning.")
final class ValidateCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "The effects to check.")
    private List<String> files;

    @Option(names = "--target", paramLabel = "mote|confetti", description = "The runtime to check for (default: mote).")
    private TargetRuntime target = TargetRuntime.MOTE;

    @Mixin
    private final ExportLossOptions losses = new ExportLossOptions();

    @Override
    public void run() {
        List<String> failed = new ArrayList<>();
        for (String file : files) {
            try {
                InputProject input = InputProject.read(services(), file, target);
                requireBoundedNesting(input);
                PreparedExport export = PreparedExport.of(services().schema(), target, input.project(), input.assets());
                List<Problem> problems = new ArrayList<>(export.problems());
                if (!input.source().isMote()) {
                    problems.addAll(
                            new Validator(services().schema()).checkFileFormats(input.project(), input.assets()));
                }
                List<Diagnostic> diagnostics = new ArrayList<>(input.diagnose(problems, target, target));
                diagnostics.addAll(losses.diagnose(input.source(), export.losses()));
                diagnostics.forEach(err()::println);
                losses.hint(export.losses()).ifPresent(err()::println);
                if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
                    failed.add(file);
                    continue;
                }
                out().println(file + ": ok"
                        + (diagnostics.isEmpty()
                                ? ""
                                : ", with " + diagnostics.size()
                                        + (diagnostics.size() == 1 ? " warning" : " warnings")));
                out().flush();
            } catch (CommandException failure) {
                err().println(failure.getMessage());
                failed.add(file);
            }
        }
        if (!failed.isEmpty()) {
            throw new CommandException(
                    files.size() == 1
                            ? "mote: the file has errors"
                            : "mote: errors in " + failed.size() + " of " + files.size() + " files");
        }
    }
}
