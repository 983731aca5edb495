package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.model.project.TransformKeyframe;
import org.junit.jupiter.api.Test;

/** Rearranges modules, emitters and panels with the mouse. */
class DragAndDropTest extends EditorWindowFixture {

    @Test
    void modulesAreReorderedSharedAndDisabledWithoutLosingTheirValues() {
        clickOn(inRow("Forces", ".add"));
        search("directional");
        clickOn(inRow("Forces", ".add"));
        search("vortex");
        Node vortex = inRow("Forces/2/Vortex", ".name");
        drag(vortex).dropBy(0, -110);
        clickOn(inRow("Forces/1/Vortex", ".box"));
        assertThat(emitter(0).forceFieldIds())
                .isEqualTo(ids(AssetLibrary.FORCES).reversed());
        assertThat(project().assets().forceFields()).extracting(Asset::enabled).containsExactly(true, false);

        clickOn(inRow("Trail", ".box"));
        enter("Trail/Persistence", "0.75");
        clickOn(inRow("Trail", ".box"));
        assertThat(emitter(0).trailConfiguration()).isNull();
        clickOn(inRow("Trail", ".box"));
        assertThat(emitter(0).trailConfiguration().persistenceLifetime()).isEqualTo(0.75f);
        assertThat(emitter(0).trailConfiguration().maximumSegmentCount())
                .as("a new trail ends")
                .isNotNull();

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A);
        find(
                "the new emitter",
                () -> lookup(".inspector .heading").queryAll().stream()
                        .filter(title -> ((Label) title).getText().equals("Emitter 2")));
        clickOn(inRow("Forces", ".add"));
        search("directional existing");
        assertThat(onFx(inRow("Forces/1/Directional", ".badge")::getAccessibleText))
                .isEqualTo("Also used by Emitter.");
        clickOn(inRow("Forces/1/Directional", ".row-menu"));
        choose("Make unique");
        assertThat(emitter(1).forceFieldIds())
                .doesNotContainAnyElementsOf(emitter(0).forceFieldIds());

        rightClickOn(inRow("Forces/1/Directional/Strength", ".name"));
        choose("Multiplied by a parameter");
        choose("New parameter…");
        find(".prompt .text-field");
        write("weight").type(KeyCode.ENTER);
        find("× weight");
        assertThat(project().assets().forceFields().getLast().bindings())
                .containsExactly(new ParameterBinding("strength", "weight", ParameterBinding.Mode.MULTIPLY));
    }

    @Test
    void anEmitterIsDraggedAboveAnotherAndHidingItChangesOnlyTheFrame() {
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A);
        drag(outlinerRow("Emitter 2")).dropTo(outlinerRow("Effect"));
        Project arranged = project();
        assertThat(arranged.assets()
                        .particleEffectDescriptors()
                        .getFirst()
                        .value()
                        .emitterSpawnContexts())
                .extracting(EmitterLaunch::emitterDescriptorId)
                .isEqualTo(ids(AssetLibrary.EMITTERS).reversed());

        seek(1);
        int[] both = viewportPixels();
        Map<Integer, Integer> counts =
                onFx(() -> context.playback().status().getValue().particles());
        type(KeyCode.H);
        int[] hidden = viewportPixels();
        type(KeyCode.H).clickOn(outlinerRow("Emitter")).type(KeyCode.S);
        assertThat(viewportPixels()).isEqualTo(hidden).isNotEqualTo(both);
        assertThat(onFx(() -> context.playback().status().getValue().particles()))
                .isEqualTo(counts);
        assertThat(project()).isSameAs(arranged);
    }

    @Test
    void aGroupRowTakesEmittersAndIsKeyframedRenamedAndDeleted() {
        push(KeyCode.SHORTCUT, KeyCode.G);
        find(".prompt .text-field");
        write("Arm").type(KeyCode.ENTER);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A);
        drag(outlinerRow("Emitter 2")).dropTo(outlinerRow("Arm"));

        clickOn(outlinerRow("Arm"));
        seek(1);
        type(KeyCode.K, KeyCode.F2).write("Sword").type(KeyCode.ENTER);
        outlinerRow("Sword");
        assertThat(effect().emitterSpawnContexts())
                .extracting(EmitterLaunch::group)
                .containsExactly("Sword", "Sword");
        assertThat(effect().groups().getFirst().keys())
                .extracting(TransformKeyframe::time)
                .containsExactly(0f, 1f);

        type(KeyCode.H);
        assertThat(onFx(() -> Set.copyOf(context.visibility().hidden())))
                .containsExactlyInAnyOrderElementsOf(ids(AssetLibrary.EMITTERS))
                .hasSize(2);
        menu("Effect", "Add from a template", "Flash");
        assertThat(effect().emitterSpawnContexts().getLast().group()).isEqualTo("Sword");

        clickOn(outlinerRow("Sword")).type(KeyCode.DELETE);
        assertThat(effect().groups()).isEmpty();
        assertThat(effect().emitterSpawnContexts())
                .extracting(EmitterLaunch::group)
                .containsExactly("", "", "");
    }

    @Test
    void anEffectIsNestedInAnotherByDraggingAndFromTheMenu() {
        menu("Effect", "Add an effect");
        drag(outlinerRow("Effect 2")).dropTo(outlinerRow("Effect"));
        menu("Effect", "Add a nested effect…");
        choose("Effect 2");

        int nested = ids(AssetLibrary.EFFECTS).getLast();
        assertThat(effect().innerEffects()).extracting(Effect.Nested::effectId).containsExactly(nested, nested);
        assertThat(onFx(() -> context.selection().carriers())).hasSize(1);
    }

    @Test
    void aKeyThatIsHeldAddsOneEmitterButGoesOnStepping() {
        Node target = window.viewport();
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        interact(() -> {
            context.playback().seek(0);
            Stream.of(
                            new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.A, true, !mac, false, mac),
                            new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.PERIOD, false, false, false, false))
                    .flatMap(press -> Collections.nCopies(3, press).stream())
                    .forEach(target::fireEvent);
        });

        assertThat(undoSteps()).containsExactly("Add an emitter");
        assertThat(onFx(() -> context.playback().time().get())).isCloseTo(3 / 60.0, within(1e-6));
    }

    @Test
    void aPanelIsDockedElsewhereAndIsThereTheNextTime() {
        drag(find("History")).dropTo(find("Inspector"));
        menu("Window", "Light theme");
        interact(() -> {
            stop();
            start(null);
        });

        assertThat(onFx(() -> stage.getScene().getStylesheets())).anyMatch(sheet -> sheet.endsWith("light.css"));
        assertThat(dockOf(find("History"))).isSameAs(dockOf(find("Inspector")));
        menu("Window", "Reset layout");
        assertThat(dockOf(find("History"))).isNotSameAs(dockOf(find("Inspector")));
    }

    private static Node dockOf(Node tab) {
        return Stream.iterate(tab, Node::getParent)
                .filter(TabPane.class::isInstance)
                .findFirst()
                .orElseThrow();
    }

    private Effect effect() {
        return project().assets().particleEffectDescriptors().getFirst().value();
    }

    private Emitter emitter(int index) {
        return project().assets().particleEmitterDescriptors().get(index).value();
    }
}
