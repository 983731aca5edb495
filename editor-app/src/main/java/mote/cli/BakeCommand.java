package mote.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import mote.bake.BakeOptionsException;
import mote.bake.BakeSource;
import mote.bake.Staging;
import mote.bake.options.BakeOptions;
import mote.bake.options.BakePlan;
import mote.bake.options.OptionValues;
import mote.bake.options.OutputKind;
import mote.bake.options.SavedBake;
import mote.bake.options.SoloedEmitters;
import mote.bake.output.OutputDestination;
import mote.base.json.JsonWriter;
import mote.base.problem.TargetRuntime;
import mote.model.project.Project;
import mote.simulation.particle.WorkerPool;
import mote.stage.ScenarioPlayer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "bake",
        description =
                "Bakes an effect to a flipbook sheet, a sequence of PNGs, a GIF or an MP4, or a folder of projects by their saved settings. It needs OpenGL, but no display.")
final class BakeCommand extends DrawingCommand {
    /** The options that say what to run and where, and so are not among a bake's settings. */
    private static final List<String> NOT_SAVED = List.of("output", "settings", "rebuild", "help", "version");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png|exr|gif|mp4|FOLDER/",
            description =
                    "Where to write; the suffix picks the format. A sheet or a folder gets a description in JSON.")
    private String output;

    @Option(
            names = "--settings",
            paramLabel = "NAME",
            description = "Use the bake settings that the project has saved by this name. Other options override them.")
    private @Nullable String settingsName;

    @Option(
            names = "--solo",
            paramLabel = "ID|NAME",
            description = "Draw only this emitter, timed and framed as the whole effect is. Repeat it for more.")
    private List<String> soloed = new ArrayList<>();

    @Mixin
    private final BakeOptions options = new BakeOptions();

    @Option(names = "--rebuild", description = "For a folder: also bake what has not changed.")
    private boolean rebuild;

    @Override
    public void run() {
        if (FolderBuild.isFolder(file())) {
            require(
                    OutputKind.ofName(output)
                            .filter(kind -> kind != OutputKind.FRAMES)
                            .isEmpty(),
                    "a folder of projects is baked into a folder (found " + output + ")");
            checkSettings();
            new FolderBuild(this, Path.of(file()), outputPath(), rebuild).run(this::jobsFor);
        } else if (settingsName != null) {
            OptionValues all = withTyped(saved(
                    InputProject.read(services(), file(), TargetRuntime.MOTE).project(), settingsName, file()));
            if (runAgain(all, file(), output, out()) != 0) {
                throw error("nothing was baked with the settings " + JsonWriter.quote(settingsName));
            }
        } else {
            super.run();
        }
    }

    @Override
    void checkOptions() {
        checkSettings();
        require(!rebuild, "--rebuild is only for a folder of projects");
        require(
                kind().isPresent(),
                "-o must end in .png, .exr, .gif or .mp4, or in / for a folder of frames (found " + output + ")");
    }

    @Override
    void play(ScenarioPlayer player, BakeSource source, WorkerPool workers) {
        Project project = source.project();
        try (ProgressBar progressBar = new ProgressBar(err())) {
            BakePlan plan = BakePlan.of(
                    options,
                    kind().orElseThrow(),
                    project,
                    pixelsHigh -> viewpoint(project, pixelsHigh),
                    cameraWasMoved());
            BakePlan.Result result = plan.run(
                    source.hiding(SoloedEmitters.hiddenBy(soloed, project)),
                    new OutputDestination(outputPath(), inputFiles()),
                    renderer(),
                    workers,
                    progressBar);
            progressBar.clear();
            result.baked().messages().forEach(this::warn);
            result.files().forEach(out()::println);
        } catch (BakeOptionsException e) {
            require(false, String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new CommandException("mote: cannot bake: " + e.getMessage());
        } catch (OutOfMemoryError _) {
            throw new CommandException(
                    "mote: cannot bake: there is not enough memory; ask for fewer or smaller frames");
        } catch (IOException e) {
            throw CommandException.cannotWrite(outputPath(), e);
        }
    }

    private void checkSettings() {
        super.checkOptions();
        require(stage() != Staging.Use.VISIBLE, "a bake cannot show the stage; use --stage holdout");
        try {
            options.check();
        } catch (BakeOptionsException e) {
            require(false, String.valueOf(e.getMessage()));
        }
    }

    /** One for each of a project's saved settings. Without any, it is baked to a sheet by the typed options alone. */
    private List<Supplier<FolderBuild.Job>> jobsFor(Path file, Project project) {
        List<String> names = SavedBake.namesIn(project);
        if (names.isEmpty() && settingsName == null) {
            return List.of(() ->
                    new FolderBuild.Job(OutputKind.PNG.ending(), typedOptions().without(NOT_SAVED)));
        }
        return names.stream()
                .filter(name -> settingsName == null || name.equals(settingsName))
                .<Supplier<FolderBuild.Job>>map(name -> () -> {
                    SavedBake saved = saved(project, name, file.toString());
                    return new FolderBuild.Job("-" + name + saved.kind().ending(), withTyped(saved));
                })
                .toList();
    }

    private SavedBake saved(Project project, String name, String file) {
        try {
            SavedBake saved = SavedBake.read(project, name);
            for (String option : saved.options().byName().keySet()) {
                if (NOT_SAVED.contains(option) || !hasOption(option)) {
                    throw new BakeOptionsException("bake settings " + JsonWriter.quote(name) + ": "
                            + JsonWriter.quote(option) + " is not an option that can be saved");
                }
            }
            return saved;
        } catch (BakeOptionsException e) {
            throw new CommandException(file + ": error: " + e.getMessage());
        }
    }

    private OptionValues withTyped(SavedBake saved) {
        return saved.options().with(typedOptions().without(NOT_SAVED));
    }

    private Path outputPath() {
        try {
            return Path.of(output);
        } catch (InvalidPathException e) {
            throw new CommandException(output + ": error: not a usable path: " + e.getReason());
        }
    }

    private Optional<OutputKind> kind() {
        boolean isFolder = output.endsWith(File.separator) || (!output.isEmpty() && Files.isDirectory(outputPath()));
        return isFolder ? Optional.of(OutputKind.FRAMES) : OutputKind.ofName(output);
    }
}
