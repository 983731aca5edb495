package mote.editor.action.help;

import java.nio.file.Path;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.ui.command.Command;

/** Opens pages of the manual in the user's browser, with no network. */
public final class HelpCommands {
    private final EditorContext context;

    public HelpCommands(EditorContext context) {
        this.context = context;
        context.commands()
                .add(
                        "Help",
                        command("Manual", ManualWriter.CONTENTS).keys("F1"),
                        command("Your first effect", "tutorial.md"),
                        command("The editor and its shortcuts", "editor.md"),
                        command("Module reference", "modules.md"));
    }

    private Command command(String name, String page) {
        Path folder = context.settings().folder().toAbsolutePath().resolve("manual");
        return new Command(
                name,
                () -> context.tasks()
                        .run(
                                "Opening the manual",
                                () -> {
                                    ManualWriter.writeTo(folder);
                                    return folder.resolve(ManualWriter.htmlNameOf(page));
                                },
                                file -> {
                                    context.notice().set("Opened " + file + " in your browser");
                                    context.files().showInBrowser(file);
                                },
                                failure -> context.prompts()
                                        .showMessage(
                                                "Cannot open the manual",
                                                "Writing to " + folder + " failed: " + BackgroundTasks.describe(failure)
                                                        + ".")));
    }
}
