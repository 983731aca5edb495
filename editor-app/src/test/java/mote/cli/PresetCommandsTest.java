package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.model.project.FileRef;
import mote.preset.Presets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PresetCommandsTest {
    @Test
    void presetsAreListedOneALine() {
        assertThat(CommandResult.of("presets").out().lines()).containsExactlyElementsOf(Presets.names());
    }

    @Test
    void anUnknownPresetNamesTheKnownOnes() {
        CommandResult outcome = CommandResult.of("trace", "preset:bonfire", "--steps", "1");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("no such preset", "campfire");
    }

    @Test
    void anExportTakesItsBuiltInImagesAndModelsAlongAndDrawsTheSame(@TempDir Path folder) throws IOException {
        String exported = folder.resolve("fire.json").toString();

        assertThat(CommandResult.of("export", "preset:explosion", "--target", "mote", "-o", exported)
                        .out())
                .containsPattern("smoke-\\w+\\.png")
                .containsPattern("rock-\\w+\\.obj");
        assertThat(Files.readString(Path.of(exported))).doesNotContain(FileRef.BUILT_IN);
        assertThat(image(exported, folder)).isEqualTo(image("preset:explosion", folder));
        assertThat(image("preset:explosion", folder, "--param", "intensity=0"))
                .isNotEqualTo(image("preset:explosion", folder));
    }

    @Test
    void lossesComeInAboutTenLinesWithErrorsFirstAndSinglyOnRequest() {
        List<String> brief = CommandResult.of("validate", "preset:lightning", "--target", "confetti")
                .err()
                .lines()
                .toList();
        List<String> all = CommandResult.of("validate", "preset:lightning", "--target", "confetti", "--all-losses")
                .err()
                .lines()
                .toList();

        assertThat(brief)
                .hasSizeBetween(5, 14)
                .anyMatch(line -> line.contains("--all-losses lists these " + (all.size() - 1)));
        assertThat(brief.getFirst()).contains(": error: ", "dropped");
        assertThat(all)
                .hasSizeGreaterThan(2 * brief.size())
                .anyMatch(
                        line -> line.matches(".*warning: emitter \"\\w+\": blend \\(additive\\) is approximated: .*"));
    }

    @Test
    void noCommandTakesRunawayNestingEvenByForce(@TempDir Path folder) throws IOException {
        String effects = IntStream.range(0, 25)
                .mapToObj(id -> "{\"id\": %d, \"innerEffects\": [{\"effectId\": %d}, {\"effectId\": %<d}]}"
                        .formatted(id, id + 1))
                .collect(Collectors.joining(
                        ", ", "{\"mote\": 1, \"assets\": {\"particleEffectDescriptors\": [\n", ", {\"id\": 25}]}}"));
        String file = Files.writeString(folder.resolve("nested.mote"), effects).toString();
        String out = folder.resolve("out").toString();

        assertThat(List.of(
                        CommandResult.of("validate", file, "--target", "confetti"),
                        CommandResult.of("trace", file, "--steps", "1"),
                        CommandResult.of("bake", file, "-o", out + ".png"),
                        CommandResult.of("export", file, "--target", "mote", "--force", "-o", out + ".json"),
                        CommandResult.of("export", file, "--target", "confetti", "--force", "-o", out + ".json")))
                .allSatisfy(outcome -> {
                    assertThat(outcome.status()).isEqualTo(1);
                    assertThat(outcome.err())
                            .startsWith(file + ":2:")
                            .contains("error: effect 0: nested effects expand");
                });
    }

    @Test
    void aDroppedFeatureStopsAnExportToConfettiUnlessItIsForced(@TempDir Path folder) throws IOException {
        String exported = folder.resolve("bolt.json").toString();
        CommandResult refused = CommandResult.of("export", "preset:lightning", "--target", "confetti", "-o", exported);

        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err())
                .containsPattern("error: effect .*: markers is dropped: ")
                .contains("warning: texturing is approximated in emitters ");
        assertThat(folder).isEmptyDirectory();
        assertThat(CommandResult.of(
                                "export",
                                "preset:lightning",
                                "--target",
                                "confetti",
                                "--force",
                                "--asset-prefix",
                                folder.getFileName(),
                                "-o",
                                exported)
                        .status())
                .isZero();
        assertThat(Files.readString(Path.of(exported))).contains("\"" + folder.getFileName() + "/bolt-assets/");
        assertThat(CommandResult.of("validate", exported, "--target", "confetti")
                        .status())
                .isZero();
    }

    private static byte[] image(String file, Path folder, String... more) throws IOException {
        Path png = folder.resolve("picture.png");
        CommandResult outcome = CommandResult.of(Stream.concat(
                        Stream.of("render", file, "--step", "5", "--size", "160x90", "-o", png.toString()),
                        Stream.of(more))
                .toArray());
        assertThat(outcome.err()).isEmpty();
        return Files.readAllBytes(png);
    }
}
