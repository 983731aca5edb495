package mote.editor.action.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.app.AppServices;
import mote.editor.context.UserLibrary;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.ProjectTemplates;
import mote.interop.image.PngWriter;
import mote.model.asset.RgbaImage;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserPresetStoreTest {
    private final AppServices services = AppServices.load("");

    @TempDir
    private Path folder;

    @Test
    void aPresetOutlivesTheImagesOfItsProjectAndAProjectOutlivesItsPreset() throws Exception {
        Path image = Files.write(folder.resolve("dot.png"), PngWriter.encode(RgbaImage.WHITE));
        ProjectDraft draft = new ProjectDraft(services.schema(), ProjectTemplates.project());
        new AssetCreator(draft).file(AssetLibrary.IMAGES, "dot.png");
        UserPresetStore store = new UserPresetStore(services, folder.resolve("presets"));
        Path elsewhere = Files.createDirectories(folder.resolve("game/effects"));

        PresetEntry.UserPreset preset = store.put("Dots", draft.project(), folder);
        Files.delete(image);
        assertThat(store.presets()).containsExactly(preset);
        Project made = preset.read(services, elsewhere);
        store.remove(preset);

        assertThat(store.presets()).isEmpty();
        FileRef copy = made.assets().images().getLast().value();
        assertThat(copy.path()).endsWith("/dot.png");
        assertThat(services.newAssetLoader().load(made, elsewhere).image(copy).content())
                .isEqualTo(RgbaImage.WHITE);
    }

    @Test
    void aTitleMustBeAValidFileName() {
        assertThat(List.of("Fire", "Feu 2.0", "炎")).allMatch(UserLibrary::acceptsName);
        assertThat(List.of("", "..", "a/b", "a\\b", "what?", "x".repeat(61))).noneMatch(UserLibrary::acceptsName);
    }
}
