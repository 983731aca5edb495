package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Label;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class WithoutOpenGlTest extends EditorWindowFixture {

    @BeforeAll
    static void disableOpenGl() {
        System.setProperty("mote.gl.context", "none");
    }

    @AfterAll
    static void enableOpenGl() {
        System.clearProperty("mote.gl.context");
    }

    @Test
    void theViewportSaysWhatIsMissingWhileEditingAndExportStillWork() throws IOException {
        open(fixture("fountain.json"));
        Label error = (Label) find(".error-message");
        assertThat(onFx(error::getText)).contains("OpenGL");

        enter("Forces/1/Directional/Strength", "3.5");
        Path exported = folder.resolve("out.json");
        willChoose(exported);
        menu("File", "Export for Mote…");
        click("Export…");
        waitUntil("it is exported", () -> Files.exists(exported));
        assertThat(exported).content().contains("\"strength\": 3.5");
    }
}
