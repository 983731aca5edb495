package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import mote.editor.context.LibraryActions;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.SelectedItem;
import mote.editor.ui.control.HdrColor;
import mote.kernel.curve.Gradient;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.Spawner;
import mote.module.emission.RateCurve;
import mote.module.emission.SingleBurst;
import mote.module.generator.Constant;
import mote.module.generator.RandomRange;
import mote.module.visual.ColorOverLife;
import mote.spi.EmissionPattern;
import mote.spi.Rgba;
import org.junit.jupiter.api.Test;

/** The inspector's shortcuts, in the real window. */
class InspectorJourneyTest extends EditorWindowFixture {
    private void openCampfire(String emitter) {
        interact(() -> window.open("preset:campfire"));
        outlinerRow("Flames");
        select(emitter);
        interact(() -> context.playback().playing().set(false));
    }

    private void select(String... names) {
        List<SelectedItem> items = project().assets().particleEmitterDescriptors().stream()
                .filter(asset -> List.of(names).contains(asset.name()))
                .map(asset -> SelectedItem.of(AssetKey.emitter(asset.id())))
                .toList();
        interact(() -> context.selection().select(items));
    }

    private Emitter emitter(String name) {
        return project().assets().particleEmitterDescriptors().stream()
                .filter(asset -> asset.name().equals(name))
                .findFirst()
                .orElseThrow()
                .value();
    }

    private Gradient gradientOf(String name) {
        return emitter(name).visualBehaviorIds().stream()
                .map(id -> Asset.find(project().assets().visualBehaviors(), id)
                        .orElseThrow()
                        .value())
                .flatMap(module ->
                        module instanceof ColorOverLife overLife ? Stream.of(overLife.gradient()) : Stream.empty())
                .findFirst()
                .orElseThrow();
    }

    private Node gradientRow() {
        return find(
                "a gradient",
                () -> lookup(".row.module").queryAll().stream()
                        .flatMap(row -> Stream.ofNullable(row.lookup(".gradient-thumbnail"))));
    }

    private void showAppearance() {
        inRow("Appearance", ".name");
    }

    @Test
    void aGradientIsCopiedToAnotherEmitterAndKeptInTheLibrary() {
        openCampfire("Embers");
        int emitters = ids(AssetLibrary.EMITTERS).size();
        Gradient embers = gradientOf("Embers");
        Gradient smoke = gradientOf("Smoke");
        showAppearance();
        clickOn(gradientRow()).push(KeyCode.CONTROL, KeyCode.C);
        select("Smoke");
        showAppearance();
        clickOn(gradientRow()).push(KeyCode.CONTROL, KeyCode.V);
        waitUntil("it is pasted", () -> gradientOf("Smoke").equals(embers));
        assertThat(ids(AssetLibrary.EMITTERS)).hasSize(emitters);

        rightClickOn(gradientRow());
        choose(LibraryActions.SAVE);
        write("Sparks").type(KeyCode.ENTER);
        waitUntil("it is saved", () -> !context.library().entries().isEmpty());
        assertThat(context.library().folder().resolve("Sparks.gradient.json")).exists();
        interact(context.document()::undo);
        assertThat(gradientOf("Smoke")).isEqualTo(smoke);
        clickOn(find(".gradients .tool-strip").lookup(".button"));
        search("Sparks");
        waitUntil("it is used", () -> gradientOf("Smoke").equals(embers));
    }

    @Test
    void aSearchOffersAModuleWhichThenShows() {
        int before = project().assets().forceFields().size();
        clickOn("#property-search").write("vortex");
        clickOn(find("Add Vortex to Forces"));

        waitUntil("it is added", () -> project().assets().forceFields().size() == before + 1);
        Node row = find(
                "its strength",
                () -> lookup(".row").queryAll().stream()
                        .filter(each -> each.getId().contains("/Vortex/")));
        Node sheet = find(".inspector .scroll-pane");
        assertThat(onFx(() -> sheet.localToScene(sheet.getLayoutBounds()).contains(row.localToScene(4, 4))))
                .isTrue();
    }

    @Test
    void aHexCodeIsTypedStraightIntoAColourAndSavedAsASwatch() {
        clickOn(inRow("Spawn/Colour", ".value-label"));
        find(".color-panel");
        write("3080FF");
        waitUntil("the colour changes", () -> undoSteps().size() == 1);
        Constant<?> color = (Constant<?>)
                project().assets().particleSpawners().getFirst().value().colorAttributeGenerator();
        assertThat(HdrColor.of((Rgba) color.value()).hex()).isEqualTo("#3080FF");

        click(".swatches .add");
        waitUntil("it is saved", () -> new LibraryActions(context).colors().equals(List.of(color.value())));
        type(KeyCode.ESCAPE);
    }

    @Test
    void aRangeIsOneRowAndWarnsWhenItIsReversed() {
        openCampfire("Embers");
        enter(inRow("Spawn/Lifetime", ".minimum"), "50");

        Spawner spawner = Asset.find(
                        project().assets().particleSpawners(), emitter("Embers").particleSpawnerId())
                .orElseThrow()
                .value();
        assertThat(((RandomRange<?>) spawner.lifetimeAttributeGenerator()).minimum())
                .isEqualTo(50f);
        find(".range:reversed");
    }

    @Test
    void emittersWithDifferentEmissionsAreHalvedTogether() {
        interact(() -> window.open("preset:explosion"));
        outlinerRow("Debris");
        Function<String, EmissionPattern> pattern = name -> Asset.find(
                        project().assets().emissionPatterns(), emitter(name).emissionPatternId())
                .orElseThrow()
                .value();
        float rate = ((RateCurve) pattern.apply("Smoke")).rate();
        select("Burning rocks", "Smoke");
        enter("Emission/Count or rate", "*0.5");

        assertThat(((RateCurve) pattern.apply("Smoke")).rate()).isCloseTo(rate / 2, within(1e-4f));
        assertThat(((SingleBurst) pattern.apply("Burning rocks")).count()).isEqualTo(6);
    }

    @Test
    void anEmitterFromTheLibraryJoinsAnotherProject() {
        openCampfire("Embers");
        Gradient embers = gradientOf("Embers");
        menu("Edit", LibraryActions.SAVE);
        type(KeyCode.ENTER);
        waitUntil("it is saved", () -> !context.library().entries().isEmpty());
        menu("File", "New");
        menu("Effect", "Add from my library…");
        choose("Embers");

        waitUntil("it is added", () -> ids(AssetLibrary.EMITTERS).size() == 2);
        assertThat(gradientOf("Embers")).isEqualTo(embers);
    }
}
