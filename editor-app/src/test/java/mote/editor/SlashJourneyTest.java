package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import mote.model.project.Asset;
import mote.model.project.Effect;
import org.junit.jupiter.api.Test;

/** Builds a sword slash through the menus. */
class SlashJourneyTest extends EditorWindowFixture {
    @Test
    void anArcIsGroupedAndGivenAMaterialThatBurnsAway() {
        push(KeyCode.SHORTCUT, KeyCode.K);
        search("add an effect");
        waitUntil(
                "the whole phrase is preferred to its words",
                () -> undoSteps().getLast().equals("Add an effect"));
        clickOn(inRow("Nested effects", ".add"));
        push(KeyCode.ENTER);
        assertThat(project()
                        .assets()
                        .particleEffectDescriptors()
                        .getLast()
                        .value()
                        .innerEffects())
                .extracting(Effect.Nested::effectId)
                .containsExactly(0);

        menu("Effect", "Add from a template", "Swept arc");
        clickOn(inRow("Launch/Group", ".drop-down"));
        choose("New group");
        Effect effect = project().assets().particleEffectDescriptors().getLast().value();
        assertThat(effect.groups()).extracting(Effect.Group::name).containsExactly("Group 1");
        assertThat(effect.emitterSpawnContexts().getLast().group()).isEqualTo("Group 1");

        // A list this short has no search field until a letter is typed.
        clickOn(inRow("Render/Shading/Blend", ".drop-down"));
        type(KeyCode.O, KeyCode.P, KeyCode.A, KeyCode.ENTER);
        assertThat(project()
                        .assets()
                        .particleEmitterDescriptors()
                        .getLast()
                        .value()
                        .shading()
                        .blend())
                .hasToString("OPAQUE");

        clickOn(inRow("Render/Shading/Material", ".box"));
        clickOn(inRow("Render/Shading/Material/Second texture", ".box"));
        Node above = inRow("Render/Shading/Material/Second texture/Warp", ".name");
        Node dissolve = inRow("Render/Shading/Material/Dissolve", ".box");
        double top = onFx(() -> above.localToScene(0, 0).getY());
        clickOn(dissolve);
        assertThat(onFx(() -> above.localToScene(0, 0).getY()))
                .as("the rows hold still")
                .isCloseTo(top, within(1.0));
        assertThat(onFx(inRow("Render/Shading/Material/Dissolve/Edge colour", ".color-field")::getAccessibleText))
                .endsWith("×6");
        int layer = project().assets().materials().getFirst().value().layer().imageId();
        assertThat(Asset.find(project().assets().images(), layer)
                        .orElseThrow()
                        .value()
                        .path())
                .isEqualTo("builtin:noise");
    }
}
