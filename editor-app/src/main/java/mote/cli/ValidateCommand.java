package mote.cli;

import java.util.ArrayList;
import java.util.List;
import mote.export.Shipment;
import mote.format.Diagnostic;
import mote.problem.Player;
import mote.problem.Problem;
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
    private Player target = Player.MOTE;

    @Mixin
    private final LossOptions losses = new LossOptions();

    @Override
    public void run() {
        List<String> failed = new ArrayList<>();
        for (String file : files) {
            try {
                Input input = Input.read(host(), file, target);
                requireBoundedNesting(input);
                Shipment shipment = Shipment.of(host().schema(), target, input.project(), input.assets());
                List<Problem> faults = new ArrayList<>(shipment.faults());
                if (!input.source().isMote()) {
                    faults.addAll(new Validator(host().schema()).checkFileFormats(input.project(), input.assets()));
                }
                List<Diagnostic> diagnostics = new ArrayList<>(input.diagnose(faults, target, target));
                diagnostics.addAll(losses.diagnose(input.source(), shipment.losses()));
                diagnostics.forEach(err()::println);
                losses.hint(shipment.losses()).ifPresent(err()::println);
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
            } catch (Refusal refusal) {
                err().println(refusal.getMessage());
                failed.add(file);
            }
        }
        if (!failed.isEmpty()) {
            throw new Refusal(
                    files.size() == 1
                            ? "mote: the file has errors"
                            : "mote: errors in " + failed.size() + " of " + files.size() + " files");
        }
    }
}
