package mote.editor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import mote.app.AppServices;
import mote.editor.action.recovery.LogFile;
import mote.editor.context.NativeFileDialogs;
import mote.editor.model.edit.ProjectTemplates;
import mote.editor.model.settings.EditorSettings;
import org.jspecify.annotations.Nullable;

/** Starts the editor. */
public final class Editor {
    private Editor() {}

    /**
     * Blocks until the window is closed. A program can call it only once.
     *
     * @throws UnsupportedOperationException if the display cannot be opened
     */
    public static void launch(AppServices services, @Nullable String file) {
        launch(services, file, _ -> {});
    }

    /** The observer is given the window once it is showing, on the JavaFX thread. */
    static void launch(AppServices services, @Nullable String file, Consumer<EditorWindow> observer) {
        // Reading the first project is slow, so this one is read while the toolkit starts.
        var _ = CompletableFuture.runAsync(ProjectTemplates::project);
        EditorSettings settings = new EditorSettings(EditorSettings.defaultFolder());
        LogFile.open(settings);
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Platform.startup(() -> {
            try {
                Stage stage = new Stage();
                EditorWindow window = new EditorWindow(stage, services, settings, new NativeFileDialogs(stage));
                Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> reportUncaught(window, thread, failure));
                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> closed.complete(true));
                if (file != null) {
                    window.open(file);
                } else {
                    window.gallery().open();
                }
                stage.show();
                if (Stage.class.getModule().isExported("com.sun.glass.ui", Editor.class.getModule())) {
                    // A file on the command line comes as an event too.
                    AtomicReference<@Nullable String> opened = new AtomicReference<>(file);
                    OpenFileEvents.listen(asked -> {
                        if (!asked.equals(opened.getAndSet(null))) {
                            window.open(asked);
                        }
                    });
                }
                observer.accept(window);
                StartupTimer.awaitIfAsked(window, stage);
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

    private static void reportUncaught(EditorWindow window, Thread thread, Throwable failure) {
        System.getLogger(Editor.class.getName()).log(System.Logger.Level.ERROR, thread.getName() + " failed", failure);
        Platform.runLater(() -> window.context()
                .notice()
                .set("An internal error occurred. Your project can still be saved, and the log has more: " + failure));
    }
}
