package mote.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mote.bake.options.OptionValues;
import mote.base.file.InputFiles;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.html.EffectPage;
import mote.interop.export.ExportFormat;
import mote.interop.export.Exporter;
import mote.interop.export.PreparedExport;
import mote.kernel.schema.RecordCopies;
import mote.model.asset.AssetLoader;
import mote.model.format.Diagnostic;
import mote.model.project.ExportTarget;
import mote.model.project.Project;
import mote.preset.Presets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description =
                "Writes the JSON that a game loads, with its images and models in a folder beside it, or a web page that plays it.")
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The effect to export, or a folder of projects.")
    private String file;

    @Option(
            names = "--target",
            required = true,
            paramLabel = "mote|confetti|html",
            description = "The runtime to export for, or one self-contained web page.")
    private ExportFormat format;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "Where to write.")
    private Path output;

    @Option(
            names = "--force",
            description = "Export even if features are dropped or visibly wrong, or the runtime would fail on it.")
    private boolean force;

    @Option(
            names = "--asset-prefix",
            paramLabel = "P",
            description =
                    "The JSON's folder as the game sees it. Confetti reads paths from the game's working directory.")
    private String assetPrefix = "";

    @Option(
            names = "--flare-off",
            description = "For a Confetti game that disables its lens flare, so that light can add up to white.")
    private boolean flareIsOff;

    @Option(names = "--rebuild", description = "For a folder: also export what has not changed.")
    private boolean rebuild;

    @Mixin
    private final ExportLossOptions losses = new ExportLossOptions();

    @Override
    public void run() {
        TargetRuntime target = format.runtime();
        require(assetPrefix.isEmpty() || format != ExportFormat.HTML, "--asset-prefix is not for --target html");
        require(!flareIsOff || target == TargetRuntime.CONFETTI, "--flare-off is only for --target confetti");
        if (FolderBuild.isFolder(file)) {
            new FolderBuild(this, Path.of(file), output, rebuild).run((project, _) -> List.of(() -> jobFor(project)));
        } else {
            export(target);
        }
    }

    /** A prefix is that of the whole output folder, so a project's own folders are added to it. */
    private FolderBuild.Job jobFor(Path project) {
        OptionValues options = typedOptions().without(List.of("output", "rebuild"));
        Path folder = Path.of(file).relativize(project).getParent();
        if (folder != null && !assetPrefix.isEmpty()) {
            options = options.with(
                    "asset-prefix",
                    assetPrefix.replaceFirst("/$", "") + "/" + folder.toString().replace(File.separatorChar, '/'));
        }
        return new FolderBuild.Job(format == ExportFormat.HTML ? ".html" : ".json", options);
    }

    private void export(TargetRuntime target) {
        require(!rebuild, "--rebuild is only for a folder of projects");
        require(output.getFileName() != null && !Files.isDirectory(output), "-o needs a file's name, not a folder's");
        require(
                format != ExportFormat.HTML || output.toString().matches("(?is).*\\.html?"),
                "a page's name must end in .html, or browsers will not open it");
        InputProject input = InputProject.read(services(), file, TargetRuntime.MOTE);

        requireBoundedNesting(input);
        Project project = flareIsOff
                ? RecordCopies.with(input.project(), "target", new ExportTarget(target, true))
                : input.project();
        PreparedExport export = PreparedExport.of(services().schema(), target, project, input.assets());
        List<Problem> missing = export.missingFiles();
        if (!missing.isEmpty()) {
            input.source().diagnose(missing, target).forEach(err()::println);
            throw new CommandException("mote: nothing was written, because the export would lack files");
        }
        // Only Mote reads the source's own text, so its comments and spellings do not matter to the target.
        List<Diagnostic> diagnostics = new ArrayList<>(input.diagnose(export.problems(), target, TargetRuntime.MOTE));
        diagnostics.addAll(losses.diagnose(input.source(), export.losses()));
        diagnostics.forEach(err()::println);
        losses.hint(export.losses()).ifPresent(err()::println);
        if (!force && diagnostics.stream().anyMatch(Diagnostic::isError)) {
            throw new CommandException("mote: nothing was written; fix the errors, or pass --force");
        }
        try {
            write(export, input.files()).forEach(out()::println);
        } catch (IOException e) {
            throw CommandException.cannotWrite(output, e);
        }
    }

    private List<Path> write(PreparedExport export, InputFiles inputs) throws IOException {
        AssetLoader loader = services().newAssetLoader();
        if (format != ExportFormat.HTML) {
            return new Exporter(export, loader, inputs).export(output, assetPrefix);
        }
        Path source = inputs.project();
        String name = source == null
                ? file.substring(Presets.PREFIX.length())
                : String.valueOf(source.getFileName()).replaceFirst("\\.[^.]*$", "");
        new EffectPage(export, loader, name).write(output, inputs);
        return List.of(output);
    }
}
