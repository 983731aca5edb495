package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import mote.preset.Presets;
import mote.project.FileRef;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PresetCommandsTest {
    @Test
    void presetsAreListedOneALine() {
        assertThat(Outcome.of("presets").out().lines()).containsExactlyElementsOf(Presets.names());
    }

    @Test
    void anUnknownPresetNamesTheKnownOnes() {
        Outcome outcome = Outcome.of("trace", "preset:bonfire", "--steps", "1");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("no such preset", "campfire");
    }

    @Test
    void anExportTakesItsBuiltInImagesAndModelsAlongAndDrawsTheSame(@TempDir Path folder) throws IOException {
        String exported = folder.resolve("fire.json").toString();

        assertThat(Outcome.of("export", "preset:campfire", "--target", "mote", "-o", exported)
                        .out())
                .containsPattern("flame-\\w+\\.png")
                .containsPattern("log-\\w+\\.obj");
        assertThat(Files.readString(Path.of(exported))).doesNotContain(FileRef.BUILT_IN);
        assertThat(picture(exported, folder)).isEqualTo(picture("preset:campfire", folder));
        assertThat(picture("preset:campfire", folder, "--param", "intensity=0"))
                .isNotEqualTo(picture("preset:campfire", folder));
    }

    @Test
    void aDroppedFeatureStopsAnExportToConfettiUnlessItIsForced(@TempDir Path folder) throws IOException {
        String exported = folder.resolve("slash.json").toString();
        Outcome refused = Outcome.of("export", "preset:sword-slash", "--target", "confetti", "-o", exported);

        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err())
                .containsPattern("error: effect .*: markers is dropped: ")
                .containsPattern("warning: emitter \"\\w+\": blend \\(additive\\) is approximated: ");
        assertThat(folder).isEmptyDirectory();
        assertThat(Outcome.of(
                                "export",
                                "preset:sword-slash",
                                "--target",
                                "confetti",
                                "--force",
                                "--asset-prefix",
                                folder.getFileName(),
                                "-o",
                                exported)
                        .status())
                .isZero();
        assertThat(Files.readString(Path.of(exported))).contains("\"" + folder.getFileName() + "/slash-assets/");
        assertThat(Outcome.of("validate", exported, "--target", "confetti").status())
                .isZero();
    }

    private static byte[] picture(String file, Path folder, String... more) throws IOException {
        Path png = folder.resolve("picture.png");
        Outcome outcome = Outcome.of(Stream.concat(
                        Stream.of("render", file, "--step", "5", "--size", "160x90", "-o", png.toString()),
                        Stream.of(more))
                .toArray());
        assertThat(outcome.err()).isEmpty();
        return Files.readAllBytes(png);
    }
}
