package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Sends the editor the events that macOS would, on any system. */
class MacOsEventsTest extends EditorWindowFixture {

    @Test
    void backspaceDeletesInTheOutliner() throws IOException {
        open(fixture("/mote/bake/layers.mote"));
        click("Steam");
        type(KeyCode.BACK_SPACE);

        assertThat(project()
                        .assets()
                        .particleEffectDescriptors()
                        .getFirst()
                        .value()
                        .emitterSpawnContexts())
                .hasSize(2);
    }

    @Test
    void anOpenFileEventOpensTheFile() throws IOException {
        Path file = fixture("/mote/bake/layers.mote");
        interact(() -> {
            Application glass = Application.GetApplication();
            Application.EventHandler original = glass.getEventHandler();
            OpenFileEvents.listen(window::open);
            glass.getEventHandler().handleOpenFilesAction(glass, 0, new String[] {"mote.cli.Main", file.toString()});
            glass.setEventHandler(original);
        });

        waitUntil(
                "it is open",
                () -> file.equals(context.document().location().getValue().file()));
    }
}
