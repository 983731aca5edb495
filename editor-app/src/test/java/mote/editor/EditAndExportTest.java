package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import mote.base.json.JsonPath;
import mote.base.problem.TargetRuntime;
import mote.editor.panel.problem.ProblemList;
import mote.editor.panel.problem.ProblemRow;
import mote.editor.playback.PlayableProject;
import mote.editor.viewport.camera.OrbitCamera;
import mote.model.asset.LoadedAssets;
import mote.model.format.ParsedProject;
import mote.model.project.Project;
import mote.module.force.DirectionalForce;
import org.junit.jupiter.api.Test;

/** The main workflow, through the real window and real OpenGL. */
class EditAndExportTest extends EditorWindowFixture {

    @Test
    void anEditShowsAtOnceIsUndoneAndRedoneAndEndsUpInTheExport() throws Exception {
        Path original = fixture("fountain.json");
        String originalText = Files.readString(original);
        open(original);
        waitUntil(
                "the effect is framed",
                () -> !window.viewport().projection().getValue().viewpoint().equals(OrbitCamera.HOME.viewpoint()));
        seek(1);
        int[] before = viewportPixels();

        enter("Forces/1/Directional/Strength", "1,25*2");
        int[] after = viewportPixels();
        assertThat(after).isNotEqualTo(before);
        assertThat(onFx(() -> context.playback().time().get())).isEqualTo(1);
        assertThat(undoSteps()).containsExactly("Change directional strength");

        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(viewportPixels()).isEqualTo(before);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        assertThat(viewportPixels()).isEqualTo(after);

        Path exported = folder.resolve("game/fountain.json");
        willChoose(exported);
        menu("File", "Export for Confetti…");
        click("Export…");
        waitUntil("it is exported", () -> context.notice().get().startsWith("Exported"));
        ParsedProject written = context.services().format().read(exported);
        assertThat(written.isMote()).isFalse();
        assertThat(((DirectionalForce) written.project()
                                .assets()
                                .forceFields()
                                .getFirst()
                                .value()
                                .field())
                        .strength())
                .isEqualTo(2.5f);
        assertThat(original).hasContent(originalText);
    }

    @Test
    void aMoteProjectIsBadgedComparedAndExportedOnEverySave() throws Exception {
        Path exported = folder.resolve("game.json");
        interact(() -> context.document()
                .edit(
                        "Set target runtime to Confetti",
                        draft -> draft.set(JsonPath.parse("target/player"), TargetRuntime.CONFETTI)));
        find("≈");
        seek(1);
        int[] authored = viewportPixels();
        push(KeyCode.SHIFT, KeyCode.C);
        click("As Confetti plays it");
        waitUntil(
                "the export is visible",
                () -> !context.comparison()
                        .activeSource()
                        .getValue()
                        .derive()
                        .apply(new PlayableProject(context.document().project(), LoadedAssets.NONE))
                        .origins()
                        .isEmpty());
        assertThat(viewportPixels()).isNotEqualTo(authored);

        willChoose(exported);
        push(KeyCode.SHORTCUT, KeyCode.E);
        click("#export-on-save");
        ProblemList losses = (ProblemList) find(".prompt .problem-list");
        waitUntil("the losses are listed", () -> !losses.getItems().isEmpty());
        assertThat(losses.getItems()).hasSize(4);
        ProblemRow blending = losses.getItems().getFirst();
        assertThat(blending.message()).startsWith("Blending is approximated in emitter");
        click(blending.message());
        assertThat(losses.getItems())
                .containsSequence(blending.details())
                .anyMatch(loss -> loss.location().startsWith("Emitter"));
        click("Export…");
        waitUntil("it is exported", () -> context.notice().get().startsWith("Exported"));
        String first = Files.readString(exported);
        enter("Emission/Rate", "75");
        willChoose(folder.resolve("torch.mote"));
        push(KeyCode.SHORTCUT, KeyCode.S);

        waitUntil(
                "the save has exported again", () -> !Files.readString(exported).equals(first));
    }

    @Test
    void savingAConfettiFileAsksForAMoteFileAndClosingAsksAboutEdits() throws Exception {
        Path original = fixture("fountain.json");
        String originalText = Files.readString(original);
        open(original);
        enter("Emission/Rate", "75");

        push(KeyCode.SHORTCUT, KeyCode.Q);
        click("Cancel");
        assertThat(onFx(stage::isShowing)).isTrue();

        willChoose(original);
        push(KeyCode.SHORTCUT, KeyCode.Q);
        Project edited = project();
        click("Save");
        waitUntil("the window has closed", () -> !stage.isShowing());
        assertThat(original).hasContent(originalText);
        assertThat(folder.resolve("fountain.json.mote"))
                .hasContent(context.services().format().write(edited));
    }

    @Test
    void anUnreadableFileIsExplainedWithItsLineAndLosesNothing() throws IOException {
        enter("Emission/Rate", "75");
        Project edited = project();
        willChoose(Files.writeString(folder.resolve("broken.json"), "{\"assets\": {\n  \"forceFields\": [oops]}}"));

        push(KeyCode.SHORTCUT, KeyCode.O);
        find("Cannot open broken.json");
        ProblemList errors = (ProblemList) find(".prompt .problem-list");
        assertThat(onFx(() -> errors.getItems().getFirst().location())).startsWith("Line 2, column ");
        type(KeyCode.ESCAPE);
        assertThat(project()).isSameAs(edited);
    }

    @Test
    void aWebPageIsExportedAndExportedAgain() throws Exception {
        Path page = folder.resolve("torch.html");
        willChoose(page);
        menu("File", "Export as a web page…");
        find("No problems: a browser can play this effect.");
        click("Export…");
        waitUntil("it is exported", () -> context.notice().get().startsWith("Exported"));
        String first = Files.readString(page);
        assertThat(first).startsWith("<!doctype html>");

        enter("Emission/Rate", "75");
        push(KeyCode.SHORTCUT, KeyCode.E);
        waitUntil("it is exported again", () -> !Files.readString(page).equals(first));
    }

    @Test
    void anExportWithErrorsIsWrittenOnlyIfTheUserInsists() throws IOException {
        Path file = fixture("fountain.json");
        Files.writeString(file, Files.readString(file).replace("\"forceFieldIds\": [4]", "\"forceFieldIds\": [5]"));
        open(file);
        Path exported = folder.resolve("out.json");
        willChoose(exported);

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.E);
        find("Export anyway…");
        type(KeyCode.ENTER, KeyCode.ESCAPE);
        assertThat(exported).doesNotExist();

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.E);
        click("Export anyway…");
        waitUntil("it is exported", () -> Files.exists(exported));
    }
}
