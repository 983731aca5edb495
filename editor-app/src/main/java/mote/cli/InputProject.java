package mote.cli;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import mote.app.AppServices;
import mote.base.file.InputFiles;
import mote.base.problem.Problem;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.interop.merge.MergeConflicts;
import mote.model.asset.AssetPathResolver;
import mote.model.asset.LoadedAssets;
import mote.model.format.Diagnostic;
import mote.model.format.ParsedProject;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.preset.Presets;

/** An effect named on the command line, read whole and with its images and models. */
record InputProject(ParsedProject source, LoadedAssets assets, InputFiles files) {
    static boolean exists(String file) {
        return file.startsWith(Presets.PREFIX) || new File(file).exists();
    }

    /** Refuses, with every diagnostic, if any part of the file cannot be read. */
    static InputProject read(AppServices services, String file, TargetRuntime runtime) {
        try {
            boolean isPreset = file.startsWith(Presets.PREFIX);
            ParsedProject source = isPreset
                    ? services.preset(file.substring(Presets.PREFIX.length()))
                    : services.format().read(Path.of(file));

            if (source.isDamaged()) {
                throw new CommandException(lines(source.diagnose(source.problems(), runtime)));
            }
            Path folder = isPreset ? Path.of("") : AssetPathResolver.folderOf(Path.of(file), source.project());
            LoadedAssets assets = services.newAssetLoader().load(source.project(), folder);
            return new InputProject(source, assets, new InputFiles(isPreset ? null : Path.of(file), assets.files()));
        } catch (UnreadableProjectException e) {
            throw new CommandException(e.diagnostic().toString());
        } catch (InvalidPathException e) {
            throw new CommandException(file + ": error: not a usable path: " + e.getReason());
        }
    }

    Project project() {
        return source.project();
    }

    /** Returns the problems found for a runtime, together with those of the file's text as its reader sees them. */
    List<Diagnostic> diagnose(List<Problem> found, TargetRuntime runtime, TargetRuntime reader) {
        List<Problem> all = new ArrayList<>(found);
        all.addAll(MergeConflicts.warnings(project()));
        for (Problem problem : source.problems()) {
            if (runtime == reader) {
                all.add(problem);
            } else if (problem.severity(reader) != Severity.NONE) {
                all.add(new Problem(Problem.Level.WARNING, problem.address(), problem.message()));
            }
        }
        return source.diagnose(all, runtime);
    }

    static String lines(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
    }
}
