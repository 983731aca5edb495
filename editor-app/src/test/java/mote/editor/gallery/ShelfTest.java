package mote.editor.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.asset.Pixels;
import mote.editor.edit.Additions;
import mote.editor.edit.Draft;
import mote.editor.edit.Starter;
import mote.host.Host;
import mote.image.PngWriter;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShelfTest {
    private final Host host = Host.load("");

    @TempDir
    private Path folder;

    @Test
    void aPresetOutlivesTheImagesOfItsProjectAndAProjectOutlivesItsPreset() throws Exception {
        Path image = Files.write(folder.resolve("dot.png"), PngWriter.encode(Pixels.WHITE));
        Draft draft = new Draft(host.schema(), Starter.project());
        new Additions(draft).file(Library.IMAGES, "dot.png");
        Shelf shelf = new Shelf(host, folder.resolve("presets"));
        Path elsewhere = Files.createDirectories(folder.resolve("game/effects"));

        Preset.Own preset = shelf.put("Dots", draft.project(), folder);
        Files.delete(image);
        assertThat(shelf.presets()).containsExactly(preset);
        Project made = preset.read(host, elsewhere);
        shelf.remove(preset);

        assertThat(shelf.presets()).isEmpty();
        FileRef copy = made.assets().images().getLast().value();
        assertThat(copy.path()).endsWith("/dot.png");
        assertThat(host.newAssetLoader().load(made, elsewhere).image(copy).content())
                .isEqualTo(Pixels.WHITE);
    }

    @Test
    void aTitleMustDoAsTheNameOfAFile() {
        assertThat(List.of("Fire", "Feu 2.0", "炎")).allMatch(Shelf::accepts);
        assertThat(List.of("", "..", "a/b", "a\\b", "what?", "x".repeat(61))).noneMatch(Shelf::accepts);
    }
}
