package mote.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.export.Exporter;
import mote.export.Shipment;
import mote.format.Diagnostic;
import mote.preset.Presets;
import mote.problem.Player;
import mote.project.Project;
import mote.project.Target;
import mote.schema.Records;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Writes the JSON that a game loads, with its images and models in a folder beside it.")
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The effect to export.")
    private String file;

    @Option(
            names = "--target",
            required = true,
            paramLabel = "mote|confetti",
            description = "The runtime to export for.")
    private Player target;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.json",
            description = "Where to write.")
    private Path output;

    @Option(
            names = "--force",
            description = "Export even if features are dropped or the runtime would fail on it, or over FILE itself.")
    private boolean force;

    @Option(
            names = "--asset-prefix",
            paramLabel = "P",
            description =
                    "The JSON's folder as the game sees it. Confetti reads paths from the game's working directory.")
    private String assetPrefix = "";

    @Option(
            names = "--flare-off",
            description = "For a Confetti game that switches its lens flare off, so that light can add up to white.")
    private boolean flareIsOff;

    @Override
    public void run() {
        require(output.getFileName() != null && !Files.isDirectory(output), "-o needs a file's name, not a folder's");
        require(!flareIsOff || target == Player.CONFETTI, "--flare-off is only for --target confetti");
        Input input = Input.read(host(), file, Player.MOTE);
        require(
                force || !wouldReplaceInput(),
                "-o names the effect's own file, which would lose all that the runtime does not read; choose another,"
                        + " or pass --force");
        Project project =
                flareIsOff ? Records.with(input.project(), "target", new Target(target, true)) : input.project();
        Shipment shipment = Shipment.of(host().schema(), target, project, input.assets());
        // Only Mote reads the source's own text, so its comments and spellings do not matter to the target.
        List<Diagnostic> diagnostics = input.diagnose(shipment.problems(), target, Player.MOTE);
        diagnostics.forEach(err()::println);
        if (!force && diagnostics.stream().anyMatch(Diagnostic::isError)) {
            throw new Refusal("mote: nothing was written; mend the errors, or pass --force");
        }
        try {
            new Exporter(host().codec()).export(shipment, output, assetPrefix).forEach(out()::println);
        } catch (IOException e) {
            throw Refusal.cannotWrite(output, e);
        }
    }

    private boolean wouldReplaceInput() {
        try {
            return !file.startsWith(Presets.PREFIX) && Files.isSameFile(Path.of(file), output);
        } catch (IOException _) {
            return false;
        }
    }
}
