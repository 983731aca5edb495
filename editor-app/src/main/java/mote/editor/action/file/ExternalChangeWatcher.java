package mote.editor.action.file;

import java.nio.file.Path;
import java.util.List;
import mote.app.AppServices;
import mote.base.file.FileVersion;
import mote.base.problem.TargetRuntime;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.ui.control.PromptOverlay;
import mote.model.asset.AssetPathResolver;
import mote.model.format.Diagnostic;
import mote.model.format.ParsedProject;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * Reloads the project's file when another program changes it, as version control does. It polls the modification time,
 * which also works on network drives.
 */
public final class ExternalChangeWatcher {
    private final EditorContext context;
    private final Document document;
    private final BackgroundTasks.LatestOnly polls;

    /** The last version that was read, so that one that cannot be used is not read every second. */
    private @Nullable FileVersion examined;

    private record Reloaded(Project project, List<Diagnostic> warnings) {}

    public ExternalChangeWatcher(EditorContext context) {
        this.context = context;
        document = context.document();
        polls = context.tasks().latestOnly("mote-reload");
        context.tasks().everySecond(this::poll);
    }

    private void poll() {
        FileVersion known = document.fileVersion().get();
        if (known != null && isIdle(known)) {
            polls.submit(() -> FileVersion.of(known.file()), now -> {
                if (now.equals(known)) {
                    // It may have been restored from the recycle bin.
                    document.fileIsLost().set(false);
                    examined = null;
                } else if (!now.equals(examined) && isIdle(known)) {
                    examine(known, now);
                }
            });
        }
    }

    /** A running task may be the save that changed the file. */
    private boolean isIdle(FileVersion known) {
        return known.equals(document.fileVersion().get())
                && context.tasks().running().isEmpty()
                && !context.prompts().isVisible();
    }

    private void examine(FileVersion known, FileVersion now) {
        Path folder = document.location().getValue().folder();
        String name = String.valueOf(now.file().getFileName());
        context.tasks()
                .run(
                        "Reloading " + name,
                        () -> read(now.file(), folder),
                        reloaded -> {
                            if (isIdle(known)) {
                                reconcile(name, now, reloaded);
                            }
                        },
                        failure -> {
                            examined = now;
                            if (known.equals(document.fileVersion().get())) {
                                document.fileIsLost().set(true);
                            }
                            context.notice()
                                    .set(
                                            now.exists()
                                                    ? name + " has changed on disk, and is not reloaded: "
                                                            + failure.getMessage()
                                                    : name
                                                            + " is no longer on disk. It is still open here, and can"
                                                            + " be saved again.");
                        });
    }

    private Reloaded read(Path file, Path folder) throws UnreadableProjectException {
        AppServices services = context.services();
        ParsedProject source = services.format().read(file).requireUndamaged();
        return new Reloaded(
                services.relocated(source.project(), AssetPathResolver.folderOf(file, source.project()), folder),
                source.diagnose(source.problems(), TargetRuntime.MOTE));
    }

    private void reconcile(String name, FileVersion now, Reloaded reloaded) {
        Runnable reload = () -> {
            document.fileVersion().set(now);
            document.reload(reloaded.project(), reloaded.warnings());
            context.notice().set("Reloaded " + name + ", which changed on disk");
        };
        if (document.wasSavedAs(reloaded.project())) {
            document.fileVersion().set(now);
        } else if (document.wasSavedAs(document.project()) || reloaded.project().equals(document.project())) {
            reload.run();
        } else {
            context.prompts()
                    .ask(
                            name + " has changed on disk",
                            "You have changes too. Reloading replaces them, and can be undone. If you keep yours,"
                                    + " saving will replace the file.",
                            new PromptOverlay.Answer("Reload", reload),
                            new PromptOverlay.Answer("Keep mine", () -> {
                                document.fileVersion().set(now);
                                document.markUnsaved();
                            }));
        }
    }
}
