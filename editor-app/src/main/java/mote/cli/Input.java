package mote.cli;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import mote.asset.AssetPaths;
import mote.asset.Assets;
import mote.disk.InputFiles;
import mote.format.Diagnostic;
import mote.format.ProjectSource;
import mote.format.UnreadableException;
import mote.host.Host;
import mote.preset.Presets;
import mote.problem.Player;
import mote.problem.Problem;
import mote.problem.Severity;
import mote.project.Project;

/** An effect named on the command line, read whole and with its images and models. */
record Input(ProjectSource source, Assets assets, InputFiles files) {
    static boolean exists(String file) {
        return file.startsWith(Presets.PREFIX) || new File(file).exists();
    }

    /** Refuses, with every diagnostic, if any part of the file cannot be read. */
    static Input read(Host host, String file, Player player) {
        try {
            boolean isPreset = file.startsWith(Presets.PREFIX);
            ProjectSource source = isPreset
                    ? host.preset(file.substring(Presets.PREFIX.length()))
                    : host.format().read(Path.of(file));

            if (source.isDamaged()) {
                throw new Refusal(lines(source.diagnose(source.problems(), player)));
            }
            Path folder = isPreset ? Path.of("") : AssetPaths.folderOf(Path.of(file), source.project());
            Assets assets = host.newAssetLoader().load(source.project(), folder);
            return new Input(source, assets, new InputFiles(isPreset ? null : Path.of(file), assets.files()));
        } catch (UnreadableException e) {
            throw new Refusal(e.diagnostic().toString());
        } catch (InvalidPathException e) {
            throw new Refusal(file + ": error: not a usable path: " + e.getReason());
        }
    }

    Project project() {
        return source.project();
    }

    /** The problems found, for a player, together with those of the text as the one who will read it sees them. */
    List<Diagnostic> diagnose(List<Problem> found, Player player, Player reader) {
        List<Problem> all = new ArrayList<>(found);
        for (Problem problem : source.problems()) {
            if (player == reader) {
                all.add(problem);
            } else if (problem.severity(reader) != Severity.NONE) {
                all.add(new Problem(Problem.Level.WARNING, problem.address(), problem.message()));
            }
        }
        return source.diagnose(all, player);
    }

    static String lines(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
    }
}
