package mote.editor.file;

import java.nio.file.Path;
import java.util.List;
import mote.asset.AssetPaths;
import mote.disk.FileVersion;
import mote.editor.control.Prompts;
import mote.editor.document.Document;
import mote.editor.studio.Chores;
import mote.editor.studio.Studio;
import mote.format.Diagnostic;
import mote.format.ProjectSource;
import mote.format.UnreadableException;
import mote.host.Host;
import mote.problem.Player;
import mote.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * Follows the project's file when another program changes it, as version control does. It asks after the file's date,
 * which also works on network drives.
 */
public final class Reloading {
    private final Studio studio;
    private final Document document;
    private final Chores.Latest lane;

    /** The last version that was read, so that one that cannot be used is not read every second. */
    private @Nullable FileVersion examined;

    private record Reading(Project project, List<Diagnostic> warnings) {}

    public Reloading(Studio studio) {
        this.studio = studio;
        document = studio.document();
        lane = studio.chores().latest("mote-reload");
        studio.chores().everySecond(this::poll);
    }

    private void poll() {
        FileVersion known = document.stamp().get();
        if (known != null && isUndisturbed(known)) {
            lane.ask(() -> FileVersion.of(known.file()), now -> {
                if (now.equals(known)) {
                    // It may have come back from the bin.
                    document.fileIsLost().set(false);
                    examined = null;
                } else if (!now.equals(examined) && isUndisturbed(known)) {
                    examine(known, now);
                }
            });
        }
    }

    /** A chore that is under way may be the save that changed the file. */
    private boolean isUndisturbed(FileVersion known) {
        return known.equals(document.stamp().get())
                && studio.chores().running().isEmpty()
                && !studio.prompts().isVisible();
    }

    private void examine(FileVersion known, FileVersion now) {
        Path folder = document.origin().getValue().folder();
        String name = String.valueOf(now.file().getFileName());
        studio.chores()
                .run(
                        "Reloading " + name,
                        () -> read(now.file(), folder),
                        reading -> {
                            if (isUndisturbed(known)) {
                                reconcile(name, now, reading);
                            }
                        },
                        failure -> {
                            examined = now;
                            if (known.equals(document.stamp().get())) {
                                document.fileIsLost().set(true);
                            }
                            studio.notice()
                                    .set(
                                            now.exists()
                                                    ? name + " has changed on disk, and is not reloaded: "
                                                            + failure.getMessage()
                                                    : name
                                                            + " is no longer on disk. It is still open here, and can"
                                                            + " be saved again.");
                        });
    }

    private Reading read(Path file, Path folder) throws UnreadableException {
        Host host = studio.host();
        ProjectSource source = host.format().read(file).requireWhole();
        return new Reading(
                host.relocated(source.project(), AssetPaths.folderOf(file, source.project()), folder),
                source.diagnose(source.problems(), Player.MOTE));
    }

    private void reconcile(String name, FileVersion now, Reading reading) {
        Runnable reload = () -> {
            document.stamp().set(now);
            document.reload(reading.project(), reading.warnings());
            studio.notice().set("Reloaded " + name + ", which changed on disk");
        };
        if (document.wasSavedAs(reading.project())) {
            document.stamp().set(now);
        } else if (document.wasSavedAs(document.project()) || reading.project().equals(document.project())) {
            reload.run();
        } else {
            studio.prompts()
                    .ask(
                            name + " has changed on disk",
                            "You have changes too. Reloading replaces them, and can be undone. If you keep yours,"
                                    + " saving will replace the file.",
                            new Prompts.Answer("Reload", reload),
                            new Prompts.Answer("Keep mine", () -> {
                                document.stamp().set(now);
                                document.markUnsaved();
                            }));
        }
    }
}
