package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mote.interop.image.PngWriter;
import mote.model.asset.RgbaImage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FolderBuildTest extends BakeFixture {
    private static final String SAVED = """
            "editor": {"bakes": {"game": {"grid": "1x1", "size": "16x16", "start": 1, "framing": "camera", "for": ["godot"], "pack": true}}},""";

    private Path sources;

    @BeforeEach
    void moveTheEffectIntoATree() throws IOException {
        sources = folder.resolve("effects");
        effect = Files.move(
                effect, Files.createDirectories(sources.resolve("fire")).resolve("-smoke.mote"));
        rewrite("\"mote\": 1,", "$0" + SAVED);
        rewrite("builtin:glow", "white.png");
        Files.write(effect.resolveSibling("white.png"), PngWriter.encode(RgbaImage.WHITE));
    }

    @Test
    void aFolderIsBakedAgainOnlyWhereSomethingHasChanged() throws IOException {
        Files.writeString(sources.resolve("broken.mote"), "{");
        CommandResult first = run(sources, "out", "");
        assertThat(first.status()).isEqualTo(1);
        assertThat(first.err()).contains("broken.mote:1", "[2/2] ", "1 built, 0 up to date, 1 failed");
        assertThat(first.out()).contains("-smoke-game.png", "-smoke-game.tres");

        Files.delete(sources.resolve("broken.mote"));
        sources = Files.move(sources, folder.resolve("another checkout"));
        assertThat(run(sources, "out", "").succeeded().err()).contains("0 built, 1 up to date");
        Files.write(
                sources.resolve("fire/white.png"), PngWriter.encode(new RgbaImage(1, 1, 4, new byte[] {-1, 0, 0, -1})));
        assertThat(run(sources, "out", "").succeeded().err()).contains("1 built");
        Files.delete(folder.resolve("out/fire/-smoke-game.tres"));
        assertThat(run(sources, "out", "").succeeded().err()).contains("1 built");
    }

    @Test
    void oneMistypedSettingLeavesTheProjectsOthersToBeBuilt() throws IOException {
        rewrite("\"game\":", "\"typo\": {\"lop\": true}, \"game\":");
        assertThat(run(sources, "out", "").err())
                .contains("\"lop\" is not an option", "1 built, 0 up to date, 1 failed");
    }

    @Test
    void bakingAgainLeavesNothingThatNoLongerFitsTheSheet() throws Exception {
        bake("one.png", "--settings game --passes normal");
        bake("one.png", "--settings game");
        assertThat(folder.resolve("one-normal.png")).doesNotExist();
        assertThat(run(effect, "one.png", "--grid 1x1 --size 16x16").err())
                .contains("one.tres would show it with the wrong alpha");
    }

    @Test
    void typedOptionsOverrideSavedOnes() throws Exception {
        bake("one.png", "--settings game --size 8x8 --loop");
        assertThat(number("one.json", "frameWidth")).isEqualTo(8);
        assertThat(folder.resolve("one.tres")).content().contains("\"loop\": true");
    }

    @Test
    void aProjectCannotChooseWhereABuildWrites() throws IOException {
        rewrite("\"pack\": true", "\"output\": \"elsewhere.png\"");
        assertThat(run(sources, "out", "").err()).contains("\"output\" is not an option that can be saved");
        rewrite("\"game\"", "\"/../../game\"");
        assertThat(run(sources, "out", "").err()).contains("the name of bake settings may have");
        assertThat(folder.toFile().list()).containsExactly("effects");
    }

    @Test
    void aFolderIsExportedOnce() {
        Object[] command = {"export", sources, "--target", "mote", "--asset-prefix", "res", "-o", folder.resolve("out")
        };
        CommandResult.of(command).succeeded();
        assertThat(folder.resolve("out/fire/-smoke.json"))
                .content()
                .contains("res/fire/-smoke-assets/")
                .doesNotContain("bakes");
        assertThat(CommandResult.of(command).succeeded().err()).contains("0 built, 1 up to date");
    }
}
