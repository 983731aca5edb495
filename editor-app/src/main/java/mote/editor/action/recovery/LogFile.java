package mote.editor.action.recovery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import mote.app.AppServices;
import mote.base.file.FileErrors;
import mote.editor.context.EditorContext;
import mote.editor.model.settings.EditorSettings;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.PromptOverlay;

/** The log file that a user attaches to a bug report. Editors that run at once each write their own. */
public final class LogFile {
    private static final int FILE_BYTES = 1 << 20;
    private static final int FILES_KEPT = 2;

    /** Held, because a logger that nothing refers to forgets its level. */
    private static final Logger MOTE = Logger.getLogger("mote");

    private LogFile() {}

    /** Sends all that this process logs to a file, and only warnings to the terminal. */
    public static void open(EditorSettings settings) {
        MOTE.setLevel(Level.FINE);
        Logger root = Logger.getLogger("");
        Arrays.stream(root.getHandlers()).forEach(terminal -> terminal.setLevel(Level.WARNING));
        try {
            String folder = Files.createDirectories(folderIn(settings)).toString();
            FileHandler file =
                    new FileHandler(folder.replace("%", "%%") + "/editor-%u.%g.log", FILE_BYTES, FILES_KEPT, true);
            file.setEncoding("UTF-8");
            file.setFormatter(new SimpleFormatter());
            root.addHandler(file);
        } catch (IOException e) {
            root.warning("cannot keep a log in " + folderIn(settings) + ": " + FileErrors.explain(e));
        }
        root.info("Mote %s on Java %s, %s %s (%s), with %s MB"
                .formatted(
                        AppServices.version(),
                        Runtime.version(),
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch"),
                        Runtime.getRuntime().maxMemory() >> 20));
    }

    /** The command that shows where the log is. */
    public static Command command(EditorContext context) {
        String folder = folderIn(context.settings()).toString();
        return new Command(
                "Find the log…",
                () -> context.prompts()
                        .ask(
                                "The log",
                                "To report a bug, attach the newest file in " + folder
                                        + ". It may name your files, and is sent nowhere by itself.",
                                new PromptOverlay.Answer(
                                        "Copy the path",
                                        () -> Clipboard.getSystemClipboard()
                                                .setContent(Map.of(DataFormat.PLAIN_TEXT, folder))),
                                PromptOverlay.Answer.CLOSE));
    }

    private static Path folderIn(EditorSettings settings) {
        return settings.folder().toAbsolutePath().resolve("logs");
    }
}
