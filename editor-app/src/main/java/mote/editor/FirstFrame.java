package mote.editor;

import java.lang.management.ManagementFactory;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.stage.Stage;
import mote.editor.playback.Status;

/**
 * With {@code -Dmote.first-frame=true} the editor says how long its first picture took to appear, and ends. The class
 * archive is made from such a run.
 */
final class FirstFrame {
    private FirstFrame() {}

    static void awaitIfAsked(EditorWindow window, Stage stage) {
        if (Boolean.getBoolean("mote.first-frame")) {
            AtomicBoolean seen = new AtomicBoolean();
            window.studio().transport().status().subscribe(status -> {
                if (!status.equals(Status.NONE) && !seen.getAndSet(true)) {
                    // The picture is on the screen once the pulse that takes it there is over.
                    stage.getScene().addPostLayoutPulseListener(() -> Platform.runLater(() -> report(stage)));
                    Platform.requestNextPulse();
                }
            });
        }
    }

    private static void report(Stage stage) {
        if (stage.isShowing()) {
            System.out.println(
                    "first frame after " + ManagementFactory.getRuntimeMXBean().getUptime() + " ms");
            stage.hide();
        }
    }
}
