package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import mote.app.AppServices;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import org.junit.jupiter.api.Test;

public class PluginInEditorTest extends EditorWindowFixture {

    /** A plug-in's force, which can be set to throw while playing. */
    @ModuleType(help = "Blows along X.")
    public record Gust(
            @Property(help = "How hard.", unit = "m/s²", initial = "2")
            float power,

            @Property(help = "Whether it throws.") boolean broken)
            implements ForceField {
        @Override
        public Kernel compile(Setup setup) {
            return (bodies, acceleration) -> {
                if (broken) {
                    throw new IllegalStateException("the gust is broken");
                }
                for (int i = bodies.start(); i < bodies.end(); i++) {
                    acceleration.set(i, power, 0, 0);
                }
            };
        }
    }

    @Override
    protected AppServices services() {
        return SingleTypePlugin.servicesWith(Gust.class);
    }

    @Test
    void itsTypeIsOfferedAndEditableAndItsFailureCostsOnlyThePreview() throws IOException {
        open(fixture("fountain.json"));
        seek(1);
        clickOn(inRow("Forces", ".add"));
        search("gust");
        enter("Forces/2/Gust (acme)/Power", "7");
        assertThat(project().assets().forceFields().getLast().value().field()).isEqualTo(new Gust(7, false));

        clickOn(inRow("Forces/2/Gust (acme)/Broken", ".box"));
        Label error = (Label) find(".error-message");
        assertThat(onFx(error::getText)).contains("the gust is broken");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        waitUntil("the preview is back", () -> !error.isVisible());
        assertThat(undoSteps()).startsWith("Add gust (acme)", "Change gust (acme) power");
    }
}
