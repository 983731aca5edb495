package mote.editor;

import java.lang.management.ManagementFactory;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import mote.editor.playback.PlaybackStatus;

/**
 * With {@code -Dmote.first-frame=true} the editor prints when its window was first painted, closes the gallery, prints
 * when the viewport first showed the effect, and exits. The class data archive is made from such a run.
 */
final class StartupTimer {
    private StartupTimer() {}

    static void awaitIfAsked(EditorWindow window, Stage stage) {
        if (Boolean.getBoolean("mote.first-frame")) {
            var _ = reportOncePainted(stage, "first frame")
                    .thenRun(window.gallery()::close)
                    .thenCompose(_ -> firstEffectFrame(window))
                    .thenCompose(_ -> reportOncePainted(stage, "first picture of the effect"))
                    .thenRun(stage::hide);
        }
    }

    private static CompletableFuture<PlaybackStatus> firstEffectFrame(EditorWindow window) {
        CompletableFuture<PlaybackStatus> drawn = new CompletableFuture<>();
        window.context().playback().status().subscribe(status -> {
            if (!status.equals(PlaybackStatus.NONE)) {
                drawn.complete(status);
            }
        });
        return drawn;
    }

    private static CompletableFuture<Void> reportOncePainted(Stage stage, String what) {
        CompletableFuture<Boolean> pulse = new CompletableFuture<>();
        stage.getScene().addPostLayoutPulseListener(() -> pulse.complete(true));
        Platform.requestNextPulse();
        return pulse.thenRunAsync(
                () -> {
                    // A snapshot queues on JavaFX's render thread behind the pulse's work, so it returns once that is
                    // painted.
                    new Rectangle(1, 1).snapshot(null, null);
                    System.out.println(what + " after "
                            + ManagementFactory.getRuntimeMXBean().getUptime() + " ms");
                },
                Platform::runLater);
    }
}
