package mote.editor.panel.parameter;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import mote.editor.EditorWindowFixture;
import mote.model.project.Parameter;
import mote.model.project.Project;
import org.junit.jupiter.api.Test;

class ParametersJourneyTest extends EditorWindowFixture {
    @Test
    void aColourTakesTwoParametersWhichArePreviewedWithoutAnEdit() {
        click("Parameters");
        click("Add a parameter…");
        choose("Number");
        find(".prompt .text-field");
        type(KeyCode.ENTER);
        rightClickOn(inRow("Spawn/Colour", ".name"));
        choose("Multiplied by a parameter");
        choose("intensity");
        rightClickOn(inRow("Spawn/Colour", ".name"));
        choose("Set by a parameter");
        choose("New parameter…");
        find(".prompt .text-field");
        write("tint").type(KeyCode.ENTER);
        find("= tint × intensity");
        seek(1);
        Project bound = project();
        int[] bright = viewportPixels();

        enter(find("#parameter-intensity .number-field"), "0.1");
        seek(1);
        assertThat(viewportPixels()).isNotEqualTo(bright);
        assertThat(project()).isSameAs(bound);
        click("Set as default");
        assertThat(project().parameters().getFirst()).isEqualTo(new Parameter.Amount("intensity", 0.1f));
        assertThat(undoSteps()).hasSize(4).endsWith("Set the default of intensity");

        clickOn(inRow("Spawn/Colour/intensity", ".remap"));
        clickOn(inRow("Spawn/Colour/intensity/Remap", ".curve-thumbnail"));
        find("Colour by intensity");
        clickOn(inRow("Spawn/Colour/tint", ".remove"));
        assertThat(project().assets().particleSpawners().getFirst().bindings())
                .singleElement()
                .satisfies(binding -> assertThat(binding.remap()).isNotNull());
    }
}
