package mote.cli;

import static mote.base.problem.Severity.ERROR;
import static mote.cli.ConfettiFaults.IMAGE;
import static mote.cli.ConfettiFaults.LINKER;
import static mote.cli.ConfettiFaults.LISTED;
import static mote.cli.ConfettiFaults.RIBBONS;
import static mote.cli.ConfettiFaults.SHEET;
import static mote.cli.ConfettiFaults.SPRITE;
import static mote.cli.ConfettiFaults.STRAIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.cli.ConfettiFaults.Fault;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each way to make Confetti refuse, crash, hang, run out of memory or give NaN is reported, and Mote survives it. */
class ConfettiTargetTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeAssets() throws IOException {
        TestEffects.writeImage(folder.resolve("rgba.png"), 2, 2, 0xFFFFFF);
        Files.copy(folder.resolve("rgba.png"), folder.resolve("rgba.PNG2"));
        Files.writeString(folder.resolve("rgb.ppm"), "P6 2 2 255 " + "x".repeat(12));
        Files.writeString(folder.resolve("triangle.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Files.writeString(folder.resolve("empty.obj"), "v 0 0 0\n");
    }

    @ParameterizedTest
    @MethodSource("mote.cli.ConfettiFaults#all")
    void isReportedWhereItStandsAndSurvived(Fault fault) throws IOException {
        Path file = Files.writeString(folder.resolve("effect.json"), fault.text());

        CommandResult validation = CommandResult.of("validate", file, "--target", "confetti");
        CommandResult trace = CommandResult.of("trace", file, "--steps=12", "--every=100000");

        Matcher diagnostic = Pattern.compile("effect\\.json:(\\d+):\\d+: "
                        + fault.severity().name().toLowerCase(Locale.ROOT) + ": .*" + Pattern.quote(fault.words()))
                .matcher(validation.err());
        assertThat(diagnostic.find()).as(validation.err()).isTrue();
        List<String> lines = fault.text()
                .lines()
                .skip(Long.parseLong(diagnostic.group(1)) - 1)
                .map(line -> line.replace(" ", ""))
                .toList();
        assertThat(String.join("", lines).indexOf(fault.line().replace(" ", "")))
                .as("it starts on the reported line: %s", validation.err())
                .isBetween(0, lines.getFirst().length() - 1);
        assertThat(validation.status()).as(validation.err()).isEqualTo(fault.severity() == ERROR ? 1 : 0);
        assertThat(trace.err()).doesNotContain("Exception");
        assertThat(trace.status() == 0 ? trace.out() : trace.err())
                .containsPattern("\"step\":12|effect\\.json:\\d+:\\d+: error: ");
    }

    @Test
    void nothingThatConfettiReallyPlayedGetsAnError() throws IOException {
        try (Stream<Path> files = Files.list(TestEffects.resource("confetti"))) {
            List<Path> cases = files.filter(
                            file -> file.toString().matches(".*(?<!\\.trace)\\.json") && !file.endsWith("index.json"))
                    .toList();

            CommandResult outcome =
                    CommandResult.of(Stream.concat(Stream.of("validate", "--target=confetti"), cases.stream())
                            .toArray());

            assertThat(outcome.succeeded().out().lines()).isNotEmpty().hasSameSizeAs(cases);
        }
    }

    @Test
    void aSoundFileGetsNoRemark() throws IOException {
        Path file = TestEffects.writeConfetti(folder, IMAGE, SHEET, SPRITE, LISTED, LINKER, STRAIGHT, RIBBONS);

        assertThat(CommandResult.of("validate", file, "--target", "confetti")
                        .succeeded()
                        .err())
                .isEmpty();
    }

    @Test
    void aFaultThatNothingUsesIsOnlyAWarning() throws IOException {
        Path file = TestEffects.writeConfetti(
                folder,
                "assets/emissionPatterns = [{id: 0, type: 'SingleBurst'}, {id: 1, type: 'PeriodicBurst', interval:"
                        + " 0}]");

        assertThat(CommandResult.of("validate", file, "--target", "confetti")
                        .succeeded()
                        .err())
                .contains("warning: emission 1: interval");
    }
}
