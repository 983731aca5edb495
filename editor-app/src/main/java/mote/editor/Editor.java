package mote.editor;

import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import mote.editor.studio.Settings;
import mote.editor.studio.SystemDialogs;
import mote.host.Host;
import org.jspecify.annotations.Nullable;

/** Starts the editor. */
public final class Editor {
    private Editor() {}

    /** Blocks until the window is closed. A program can call it only once. */
    public static void launch(Host host, @Nullable String file) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Platform.startup(() -> {
            try {
                Stage stage = new Stage();
                EditorWindow window =
                        new EditorWindow(stage, host, new Settings(Settings.usualFolder()), new SystemDialogs(stage));
                Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> {
                    System.getLogger(Editor.class.getName())
                            .log(System.Logger.Level.ERROR, "the editor failed", failure);
                    window.studio()
                            .notice()
                            .set("That went wrong inside Mote, and your project can still be saved: " + failure);
                });
                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> closed.complete(true));
                if (file != null) {
                    window.open(file);
                }
                stage.show();
            } catch (RuntimeException | Error e) {
                closed.completeExceptionally(e);
            }
        });
        try {
            closed.join();
        } finally {
            Platform.exit();
        }
    }
}
