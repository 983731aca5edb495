package mote.editor;

import com.sun.glass.ui.Application;
import java.io.File;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import javafx.application.Platform;

/**
 * Receives double-clicked files on macOS, which sends them as events and not as arguments. JavaFX has no public
 * listener for them, and AWT's is not called while JavaFX runs the event loop. So this uses Glass, which the bundle
 * exports.
 */
final class OpenFileEvents extends Application.EventHandler {
    private final Application.EventHandler toolkit;
    private final Consumer<String> open;

    private OpenFileEvents(Application.EventHandler toolkit, Consumer<String> open) {
        this.toolkit = toolkit;
        this.open = open;
    }

    /** Call it on the JavaFX thread. Glass repeats the event that started the application. */
    static void listen(Consumer<String> open) {
        Application glass = Application.GetApplication();
        glass.setEventHandler(new OpenFileEvents(glass.getEventHandler(), open));
    }

    /** Opens only the first file, since a window holds one project. Other command-line arguments arrive here too. */
    @Override
    public void handleOpenFilesAction(Application glass, long time, String[] files) {
        Arrays.stream(files)
                .filter(file -> new File(file).isFile())
                .findFirst()
                .ifPresent(file -> Platform.runLater(() -> open.accept(file)));
    }

    // This and the next are the only events that JavaFX's own handler takes.

    @Override
    public void handleQuitAction(Application glass, long time) {
        toolkit.handleQuitAction(glass, time);
    }

    @Override
    public void handlePreferencesChanged(Map<String, Object> preferences) {
        toolkit.handlePreferencesChanged(preferences);
    }
}
