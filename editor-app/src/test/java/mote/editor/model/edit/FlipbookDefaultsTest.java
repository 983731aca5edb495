package mote.editor.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mote.editor.model.document.Document;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.RenderMode;
import mote.module.catalog.ModuleCatalog;
import mote.preset.texture.BuiltInTexture;
import mote.preset.texture.BuiltInTextures;
import org.junit.jupiter.api.Test;

class FlipbookDefaultsTest {
    private static final AssetKey SHEET = new AssetKey(AssetLibrary.SPRITE_SHEETS, 0);

    private final Document document = new Document(ModuleCatalog.builtIn());

    @Test
    void everyBuiltInSheetPlaysAsItsDescriptionSaysWhateverCameBefore() {
        List<BuiltInTexture> sheets = BuiltInTextures.all().stream()
                .filter(texture -> texture.columns() * texture.rows() > 1)
                .toList();
        for (BuiltInTexture earlier : sheets) {
            for (BuiltInTexture texture : sheets) {
                choose(earlier.name());
                choose(texture.name());

                String advice = texture.description();
                if (advice.endsWith("play it over life.")) {
                    assertThat(sprite().frameOverLife()).as(advice).isNotNull();
                    assertThat(sprite().randomStartFrame()).as(advice).isFalse();
                } else {
                    assertThat(sprite().frameOverLife()).as(advice).isNull();
                    assertThat(rate() > 0).as(advice).isEqualTo(advice.endsWith("it loops."));
                    assertThat(rate() > 0 || sprite().randomStartFrame())
                            .as(advice)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void aLoopKeepsTheRateThatWasSet() {
        document.edit("Slow", draft -> draft.set(SHEET, "animationSpeed", 5f));
        choose("bird");
        assertThat(rate()).isEqualTo(5);
    }

    private void choose(String texture) {
        document.edit(
                "Use",
                draft -> draft.set(
                        SHEET,
                        "imageId",
                        new AssetCreator(draft)
                                .file(AssetLibrary.IMAGES, FileRef.BUILT_IN + texture)
                                .id()));
    }

    private RenderMode.Sprite sprite() {
        return ((RenderMode.Billboard) document.project()
                        .assets()
                        .particleEmitterDescriptors()
                        .getFirst()
                        .value()
                        .renderConfiguration())
                .configurationData();
    }

    private float rate() {
        return document.project()
                .assets()
                .spriteSheetDescriptors()
                .getFirst()
                .value()
                .animationSpeed();
    }
}
