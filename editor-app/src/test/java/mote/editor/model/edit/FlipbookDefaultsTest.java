package mote.editor.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.app.AppServices;
import mote.editor.model.document.Document;
import mote.interop.image.PngWriter;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.RenderMode;
import mote.model.project.SpriteSheet;
import mote.module.catalog.ModuleCatalog;
import mote.preset.texture.BuiltInTexture;
import mote.preset.texture.BuiltInTextures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void aBakedSheetBringsItsGridItsRateAndItsMotionVectors(@TempDir Path folder) throws IOException {
        Path images = Files.createDirectory(folder.resolve("baked"));
        byte[] png = PngWriter.encode(new RgbaImage(8, 4, 4, new byte[128]));
        Files.write(images.resolve("fire.png"), png);
        Files.write(images.resolve("fire-motion.png"), png);
        Files.writeString(images.resolve("fire.json"), """
        {"moteFlipbook": 1, "image": "fire.png", "columns": 4, "rows": 2, "frameCount": 8, "framesPerSecond": 12,
         "passes": {"motion": {"image": "fire-motion.png", "green": "up", "strength": 0.25}}}""");

        document.edit("Use", draft -> {
            draft.set(
                    SHEET,
                    "imageId",
                    new AssetCreator(draft)
                            .file(AssetLibrary.IMAGES, "baked/fire.png")
                            .id());
            FlipbookDefaults.applyBaked(
                    draft, SHEET, AppServices.load("").newAssetLoader().load(draft.project(), folder));
        });

        AssetLibrary assets = document.project().assets();
        SpriteSheet sheet = assets.spriteSheetDescriptors().getFirst().value();
        assertThat(sheet.rowFrameCount()).isEqualTo(4);
        assertThat(rate()).isEqualTo(12);
        assertThat(sheet.motionVectors().strength()).isEqualTo(0.25f);
        assertThat(Asset.find(assets.images(), sheet.motionVectors().imageId())
                        .orElseThrow()
                        .value()
                        .path())
                .isEqualTo("baked/fire-motion.png");
        assertThat(sprite().blendFrames()).isTrue();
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
