package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.editor.Jvm;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command line in a process of its own, under conditions that can only be set at its start. */
class ProcessEnvironmentTest {
    private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final String OLD = "{\"exportedBy\": \"Mote\"}";

    @TempDir
    Path folder;

    private Path file;
    private Path out;

    @BeforeEach
    void writeEffect() throws IOException {
        file = write("1234.5", "");
        out = folder.resolve("out.json");
    }

    @ParameterizedTest
    @CsvSource({"de, DE", "tr, TR", "ar, EG"})
    void theSameBytesAreWrittenInEveryLocale(String language, String country) throws Exception {
        Path here = folder.resolve("here.json");
        CommandResult.of("export", file, "--target", "mote", "-o", here).succeeded();

        run(export("-Duser.language=" + language, "-Duser.country=" + country)).succeeded();

        assertThat(out).hasSameBinaryContentAs(here).content().contains("1234.5", "\"Directional\"");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDiskThatFillsUpLeavesTheOldFileWhole() throws Exception {
        Files.writeString(out, OLD);
        ProcessBuilder export = export("-XX:-UsePerfData");
        export.command().addAll(0, List.of("sh", "-c", "ulimit -f 1 && exec \"$@\"", "sh"));
        export.environment().put("LC_ALL", "C");

        CommandResult outcome = run(export);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("out.json", "file too large");
        assertThat(out).hasContent(OLD);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("effect.mote", "out.json");
    }

    /** Root may write anywhere, so its process first gives that right up, with util-linux's {@code setpriv}. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFolderLeavesTheOldFileWhole() throws Exception {
        Files.writeString(out, OLD);
        assertThat(folder.toFile().setWritable(false)).isTrue();
        ProcessBuilder export = export();
        if (Files.isWritable(folder)) {
            export.command().addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }

        CommandResult outcome = run(export);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("out.json", "permission denied");
        assertThat(out).hasContent(OLD);
    }

    @Test
    void aRunawayEffectMeetsItsBudgetsBeforeASmallHeapIsFull() throws Exception {
        write("1e9", "\"trailConfiguration\": {},");

        CommandResult outcome = run(Jvm.running(
                Main.class,
                List.of("-Xmx512m"),
                List.of("trace", file.toString(), "--steps", "2", "--every", "100000000")));

        assertThat(outcome.succeeded().out())
                .contains(
                        "live particles; the rest were left out",
                        "points of trails and ribbons; the rest were left out");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullStandardOutputIsAFailure() throws Exception {
        Process process = Jvm.running(Main.class, QUICK_START, List.of("trace", file.toString(), "--steps", "5"))
                .redirectOutput(new File("/dev/full"))
                .start();

        assertThat(process.getErrorStream())
                .asString(StandardCharsets.UTF_8)
                .contains("cannot write to standard output");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void waylandWithoutXWaylandIsExplained() throws Exception {
        ProcessBuilder editor = Jvm.running(Main.class, QUICK_START, List.of());
        editor.environment().remove("DISPLAY");
        editor.environment().put("WAYLAND_DISPLAY", "wayland-0");

        CommandResult outcome = run(editor);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("needs XWayland").doesNotContain("Exception");
    }

    /** Each is 4 MB once decoded, and a heap of 64 MB keeps four of them. */
    @Test
    void imagesThatDoNotFitInMemoryTogetherAreAllExported() throws Exception {
        List<String> changes = new ArrayList<>();
        for (int id = 0; id < 6; id++) {
            TestEffects.writeImage(folder.resolve(id + ".png"), 1024, 1024, id);
        }
        changes.add("assets/images = " + sixOf("{id: #, path: '#.png'}"));
        changes.add("assets/spriteSheetDescriptors = " + sixOf("{id: #, imageId: #}"));
        changes.add("assets/particleEmitterDescriptors = "
                + sixOf("{id: #, dialect: 'mote', particleSpawnerId: 0, emissionPatternId: 0,"
                        + " renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: #}}}"));
        changes.add("assets/particleEffectDescriptors/0/emitterSpawnContexts = " + sixOf("{emitterDescriptorId: #}"));
        TestEffects.writeMote(folder, changes.toArray(String[]::new));

        assertThat(run(export("-Xmx64m")).succeeded().out()).contains("MB of memory there is for them");
        assertThat(folder.resolve("out-assets").toFile().list()).hasSize(6);
    }

    private static List<String> sixOf(String entry) {
        return IntStream.range(0, 6).mapToObj(id -> entry.replace("#", "" + id)).toList();
    }

    private ProcessBuilder export(String... options) {
        return Jvm.running(
                Main.class,
                Stream.concat(QUICK_START.stream(), Arrays.stream(options)).toList(),
                List.of("export", file.toString(), "--target", "mote", "-o", out.toString()));
    }

    /** Both streams are in its {@code out}. */
    private static CommandResult run(ProcessBuilder command) throws Exception {
        Process process = command.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new CommandResult(process.waitFor(), output, output);
    }

    /** Turkish has two more ways than English to change the case of an I. */
    private Path write(String rate, String more) throws IOException {
        return Files.writeString(folder.resolve("effect.mote"), """
            {"mote": 1, "assets": {
              "forceFields": [{"id": 0, "type": "DIRECTIONAL", "applyMode": "impulse"}],
              "particleSpawners": [{"id": 0}],
              "emissionPatterns": [{"id": 0, "type": "ConstantRate", "rate": %s}],
              "particleEmitterDescriptors": [{"id": 0, "dialect": "mote", %s
                 "particleSpawnerId": 0, "emissionPatternId": 0, "forceFieldIds": [0]}],
              "particleEffectDescriptors": [{"id": 0, "emitterSpawnContexts": [{"emitterDescriptorId": 0}]}]}}
            """.formatted(rate, more));
    }
}
