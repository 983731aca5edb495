package mote.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.model.asset.RgbaImage;
import mote.model.project.AssetLibrary;
import mote.module.catalog.ModuleCatalog;
import mote.testing.TestProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteSheetChecksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            4   | 4   | 50  | 60 | frameWidth    | 4 columns of 50 px frames do not fit the image's width of 100 px
            5   | 2   | 50  | 30 | frameHeight   | 3 rows of 30 px frames do not fit the image's height of 60 px
            1   | 1   | 101 | 0  | frameWidth    | a frame of 101 px does not fit
            2   | 2   | 2000000000 | 0 | frameWidth | 2 columns of 2000000000 px frames
            200 | 200 | 0   | 0  | rowFrameCount | 200 columns of frames do not fit
            61  | 1   | 0   | 0  | frameCount    | 61 rows of frames do not fit
            """)
    void framesThatLeaveTheImageAreReported(
            int frames, int columns, int width, int height, String key, String message) {
        assertThat(check(frames, columns, width, height)).singleElement().satisfies(problem -> {
            assertThat(problem.address().last()).isEqualTo(key);
            assertThat(problem.message()).startsWith(message);
        });
    }

    @ParameterizedTest
    @CsvSource({"4, 2, 50, 30", "3, 3, 0, 0", "2, 8, 50, 60", "3, 2, 40, 20"})
    void framesWithinItAreNot(int frames, int columns, int width, int height) {
        assertThat(check(frames, columns, width, height)).isEmpty();
    }

    private static List<Problem> check(int frames, int columns, int width, int height) {
        TestProject rig = TestProject.singleEmitter()
                .with("renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: 0}}")
                .owner()
                .image(new RgbaImage(100, 60, 4, new byte[4 * 100 * 60]))
                .asset(
                        AssetLibrary.SPRITE_SHEETS,
                        "imageId: 0, frameCount: %d, rowFrameCount: %d, frameWidth: %d, frameHeight: %d"
                                .formatted(frames, columns, width, height));
        return new Validator(ModuleCatalog.builtIn()).checkFor(TargetRuntime.MOTE, rig.project(), rig.assets());
    }
}
