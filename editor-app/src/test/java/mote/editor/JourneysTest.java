package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.input.KeyCode;
import mote.base.file.AtomicFile;
import mote.interop.image.PngWriter;
import mote.interop.model.GltfFiles;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.module.emission.ConstantRate;
import mote.module.generator.Constant;
import mote.module.generator.RandomSize;
import mote.spi.Rgba;
import org.junit.jupiter.api.Test;

/** Whole tasks, done as a user would do them. */
class JourneysTest extends EditorWindowFixture {

    @Test
    void aLoopingTorchFromANewProject() throws Exception {
        clickOn(outlinerRow("Emitter")).type(KeyCode.F2);
        write("Flame").type(KeyCode.ENTER);
        clickOn(inRow("Launch/Loop", ".box"));
        enter("Spawn/Shape/Angle", "5");
        clickOn(inRow("Spawn/Lifetime", ".row-menu"));
        choose("Random");
        enter("Spawn/Lifetime/Minimum", "0,5");
        enter("Spawn/Lifetime/Maximum", "/2");
        clickOn(inRow("Forces", ".add"));
        search("curl");
        clickOn(inRow("Render/Sprite sheet/Image", ".drop-down"));
        search("flame");
        waitUntil(
                "the flame is in use",
                () -> context.document().history().getValue().current().name().equals("Use Flame"));

        assertThat(undoSteps())
                .containsExactly(
                        "Rename Emitter",
                        "Change loop",
                        "Change shape angle",
                        "Change lifetime to random",
                        "Change lifetime minimum",
                        "Change lifetime maximum",
                        "Add curl noise",
                        "Use Flame");
        seek(12);
        assertThat(onFx(() -> context.playback().status().getValue().particleCount()))
                .isBetween(35, 55);

        Path file = folder.resolve("torch.mote");
        willChoose(file);
        push(KeyCode.SHORTCUT, KeyCode.S);
        waitUntil("it is saved", () -> !context.document().modified().getValue());
        AssetLibrary saved = context.services().format().read(file).project().assets();
        assertThat(saved.particleEmitterDescriptors()).extracting(Asset::name).containsExactly("Flame");
        assertThat(saved.images()).extracting(image -> image.value().path()).containsExactly("builtin:flame");
        assertThat(saved.spriteSheetDescriptors().getFirst().value().frameCount())
                .isEqualTo(32);
    }

    @Test
    void bluerBiggerAndFasterOnFiveEmittersThenUndone() {
        clickOn(outlinerRow("Emitter"));
        IntStream.range(0, 4).forEach(_ -> push(KeyCode.SHORTCUT, KeyCode.D));
        enter("Emission/Rate", "30");
        Project before = project();
        clickOn(outlinerRow("Emitter"))
                .press(KeyCode.SHIFT)
                .clickOn(outlinerRow("Emitter 5"))
                .release(KeyCode.SHIFT);
        find("5 emitters");
        assertThat(onFx(inRow("Emission/Rate", ".number-field")::getAccessibleText))
                .isEqualTo("mixed");

        adjust("Adjust colours…", "190");
        adjust("Scale size…", "2");
        adjust("Change speed…", "1,5");

        assertThat(undoSteps()).endsWith("Change rate", "Adjust colours", "Scale size", "Change speed");
        assertThat(project().assets().particleSpawners())
                .hasSize(5)
                .extracting(Asset::value)
                .allSatisfy(spawner -> {
                    Rgba color = ((Constant<Rgba>) spawner.colorAttributeGenerator()).value();
                    assertThat(color.b()).isGreaterThan(color.r());
                    assertThat(((RandomSize) spawner.scaleAttributeGenerator()).maximum())
                            .isEqualTo(0.7f);
                    assertThat(((Constant<Float>) spawner.lifetimeAttributeGenerator()).value())
                            .isCloseTo(2 / 1.5f, within(1e-5f));
                });
        IntStream.range(0, 3).forEach(_ -> push(KeyCode.SHORTCUT, KeyCode.Z));
        assertThat(project()).isSameAs(before);
    }

    @Test
    void aScrubIsOneStepAndNeitherTheWheelNorTypingTriggersAnythingElse() {
        Node label = inRow("Emission/Rate", ".name");
        drag(label).dropBy(40, 0);
        assertThat(undoSteps()).containsExactly("Change rate");
        Project scrubbed = project();
        assertThat(((ConstantRate)
                                scrubbed.assets().emissionPatterns().getFirst().value())
                        .rate())
                .isGreaterThan(60);

        moveTo(inRow("Spawn/Shape/Radius", ".number-field")).scroll(2, VerticalDirection.DOWN);
        click("#property-search");
        type(KeyCode.M, KeyCode.SPACE, KeyCode.DELETE);
        assertThat(project()).isSameAs(scrubbed);
        assertThat(onFx(context.playback().playing()::get)).isFalse();
    }

    @Test
    void aDroppedImageBecomesASpriteReloadsWhenRepaintedAndTravelsWithACopy() throws Exception {
        Path image = Files.createDirectory(folder.resolve("art")).resolve("my spark.png");
        paint(image, 4);
        interact(() -> window.dropHandler().handleDrop(image));
        waitUntil("it is the sprite", () -> spriteWidth() == 4);
        paint(image, 16);
        waitUntil("it is reloaded", () -> spriteWidth() == 16);

        clickOn(outlinerRow("Emitter")).push(KeyCode.SHORTCUT, KeyCode.C);
        willChoose(fixture("fountain.json"));
        push(KeyCode.SHORTCUT, KeyCode.O);
        click("Don't save");
        interact(() -> context.playback().playing().set(false));
        clickOn(outlinerRow("Emitter 1")).push(KeyCode.SHORTCUT, KeyCode.V);
        waitUntil("the copy has its texture", () -> spriteWidth() == 16);
        assertThat(project().assets().images().getFirst().value().path()).isEqualTo("art/my spark.png");

        Path saved = folder.resolve("effects/both.mote");
        willChoose(saved);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        waitUntil("it is saved", () -> !context.document().modified().getValue());
        Project reopened = context.services().format().read(saved).project();
        assertThat(context.services()
                        .newAssetLoader()
                        .load(reopened, saved.getParent())
                        .image(reopened, reopened.assets().images().getFirst().id()))
                .isPresent();
    }

    @Test
    void aDroppedModelBecomesAMeshAndIsExportedWithItsTexture() throws Exception {
        Files.write(folder.resolve("rock.png"), PngWriter.encode(new RgbaImage(1, 1, 4, new byte[] {-1, 0, 0, -1})));
        Path model = Files.write(folder.resolve("rock.glb"), GltfFiles.textured("rock.png"));
        interact(() -> window.dropHandler().handleDrop(model));
        click("As particles");
        waitUntil("it is used", () -> context.document().modified().getValue());

        willChoose(folder.resolve("game/rocks"));
        menu("File", "Export for Mote…");
        click("Export…");
        waitUntil("it is exported", () -> context.notice().get().startsWith("Exported"));

        assertThat(context.services()
                        .format()
                        .read(folder.resolve("game/rocks.json"))
                        .project()
                        .assets()
                        .files())
                .map(file -> file.path().replaceFirst("-\\p{XDigit}{12}", ""))
                .containsExactly("rocks-assets/rock.png", "rocks-assets/rock.obj");
    }

    @Test
    void aProblemLeadsToItsPropertyAndAProviderCanBeDragged() {
        clickOn(inRow("Forces", ".add"));
        search("follow target");
        drag(find(".provider .ikonli-font-icon")).dropBy(80, 0);
        assertThat(onFx(() -> context.playback()
                        .parameterPreview()
                        .numbers()
                        .getValue()
                        .get("mouseCursor")
                        .getFirst()))
                .isGreaterThan(0.3f);

        enter("Emission/Rate", "-5");
        clickOn(outlinerRow("Project settings"));
        click(".summary");
        clickOn(find(
                "a problem",
                () -> lookup(".problem-list .list-cell").queryAll().stream()
                        .filter(cell -> !((Cell<?>) cell).isEmpty())));
        find(
                "the revealed rate",
                () -> lookup(".row").queryAll().stream()
                        .filter(row -> row.getId().equals("Emission/Rate")
                                && row.getPseudoClassStates().contains(PseudoClass.getPseudoClass("revealed"))));
    }

    private void adjust(String command, String amount) {
        push(KeyCode.SHORTCUT, KeyCode.K);
        search(command.replace("…", ""));
        find(".prompt .text-field");
        write(amount).type(KeyCode.ENTER);
    }

    private int spriteWidth() {
        Project project = context.document().project();
        return project.assets().spriteSheetDescriptors().stream()
                .flatMap(sheet -> context
                        .document()
                        .assets()
                        .get()
                        .image(project, sheet.value().imageId())
                        .stream())
                .mapToInt(RgbaImage::width)
                .sum();
    }

    private void paint(Path file, int side) throws IOException {
        byte[] white = new byte[4 * side * side];
        Arrays.fill(white, (byte) -1);
        AtomicFile.write(file, PngWriter.encode(new RgbaImage(side, side, 4, white)));
    }
}
