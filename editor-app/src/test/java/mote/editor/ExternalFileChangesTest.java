package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import mote.base.file.AtomicFile;
import mote.base.file.FileVersion;
import mote.interop.image.PngWriter;
import mote.model.asset.RgbaImage;
import org.junit.jupiter.api.Test;

class ExternalFileChangesTest extends EditorWindowFixture {
    @Test
    void theEditorFollowsItsFilesAndOverwritesNoneUnasked() throws Exception {
        Path file = writeExternally(1);
        open(file);
        findsMovedImagesTogether();

        writeExternally(22);
        click("Reload");
        assertThat(project().seed()).isEqualTo(22);
        assertThat(undoSteps()).containsExactly("Relink dot.png", "Reload fire.mote");

        writeExternally(333);
        waitUntil(
                "it reloads without a question",
                () -> context.document().project().seed() == 333);

        Files.writeString(file, "<<<<<<< HEAD\n");
        waitUntil("the conflict is noticed", () -> context.notice().get().contains("is not reloaded"));
        interact(context.document()::undo);
        push(KeyCode.SHORTCUT, KeyCode.S);
        find("Replace fire.mote?");
        assertThat(file).content().startsWith("<<<<<<<");
        click("Replace");
        waitUntil("it is saved", () -> !context.document().modified().getValue());
        assertThat(context.services().format().read(file).project().seed()).isEqualTo(22);

        aFailedSaveKeepsTheWindowOpen(file);
    }

    private void findsMovedImagesTogether() throws IOException {
        byte[] png = PngWriter.encode(RgbaImage.WHITE);
        AtomicFile.write(folder.resolve("new art/dot.png"), png);
        AtomicFile.write(folder.resolve("new art/smoke/puff.png"), png);
        willChoose(folder.resolve("new art/dot.png"));
        menu("File", "Find missing files…");
        waitUntil(
                "both are found",
                () -> context.document().assets().get().missing().isEmpty());
        assertThat(project().assets().images())
                .map(image -> image.value().path())
                .containsExactly("new art/dot.png", "new art/smoke/puff.png");
    }

    private void aFailedSaveKeepsTheWindowOpen(Path file) throws IOException {
        interact(context.document()::redo);
        Files.delete(file);
        Files.createDirectory(file);
        interact(() -> context.document().fileVersion().set(FileVersion.of(file)));
        push(KeyCode.SHORTCUT, KeyCode.Q);
        find("Save the changes to fire.mote?");
        type(KeyCode.ENTER);
        find("Cannot save fire.mote");
        assertThat(onFx(stage::isShowing)).isTrue();
    }

    private Path writeExternally(int seed) throws IOException {
        Path file = folder.resolve("fire.mote");
        AtomicFile.write(file, """
            {"mote": 1, "seed": %s, "assets": {"images": [{"id": 0, "path": "art/dot.png"}, {"id": 1, "path": "art/smoke/puff.png"}]}}
            """.formatted(seed));
        return file;
    }

    @Test
    void quittingAsksFirstIfTheOpenFileHasBeenDeleted() throws Exception {
        Path file = writeExternally(7);
        open(file);
        Files.delete(file);

        push(KeyCode.SHORTCUT, KeyCode.Q);
        find("Save fire.mote?");
        type(KeyCode.ENTER);

        waitUntil("it has quit", () -> !stage.isShowing());
        assertThat(context.services().format().read(file).project().seed()).isEqualTo(7);
    }
}
