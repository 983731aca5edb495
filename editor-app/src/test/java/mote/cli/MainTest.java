package mote.cli;

import static mote.cli.TestEffects.EMITTER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeEffect() throws IOException {
        file = TestEffects.writeMote(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"validate", "export", "trace", "render", "bench", "presets"})
    void everyCommandIsListedExplainedAndDocumented(String command) throws IOException {
        CommandResult help = CommandResult.of(command, "--help").succeeded();

        assertThat(CommandResult.of("--help").succeeded().out()).contains(command);
        assertThat(help.out()).startsWith("Usage: mote " + command).contains("Exit status");
        assertThat(help.err()).isEmpty();
        assertThat(Files.readString(Path.of("../docs/command-line.md")))
                .contains(Pattern.compile("--[a-z-]+")
                        .matcher(help.out())
                        .results()
                        .map(option -> option.group())
                        .toList());
    }

    @Test
    void helpIsACommandToo() {
        assertThat(CommandResult.of("help", "trace").succeeded().out()).startsWith("Usage: mote trace");
    }

    @Test
    void numbersCannotSetAGradient() throws IOException {
        Path styled = TestEffects.writeMote(folder, "parameters = [{type: 'Gradient', name: 'colors'}]");

        assertThat(CommandResult.of("trace", styled.toString(), "--steps", "1", "--param", "colors=1")
                        .err())
                .contains("--param colors is a gradient or a curve");
    }

    @Test
    void printsItsVersion() {
        assertThat(CommandResult.of("--version").succeeded().out()).startsWith("mote ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        validate                                       | FILE
        validate FILE --target unity                   | --target must be mote or confetti (found unity)
        export FILE -o x.json                          | --target
        export FILE --target mote -o .                 | not a folder
        trace FILE                                     | --steps
        trace FILE --steps one                         | is not a whole number
        trace FILE --steps=-1                          | negative
        trace FILE --steps 1 --every 0                 | at least 1
        trace FILE --steps 1 --threads 0               | from 1 to
        trace FILE --steps 1 --param a=1,2             | one, three or four numbers
        trace FILE --steps 1 --colour                  | --colour
        render FILE --step 1 --size 64 -o x.png        | such as 640x360
        render FILE --step 1 -o x.jpg                  | PNG
        render FILE --step 1 --eye 0,0,0 -o x.png      | different points
        bench FILE --steps 0                           | from 1 to
        """)
    void wrongUsageExitsWithTwo(String line, String words) {
        CommandResult outcome = CommandResult.of(Arrays.stream(line.split(" ", -1))
                .map(word -> word.equals("FILE") ? file : word)
                .toArray());

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(words, "--help");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        validate gone.json                             | gone.json: error: cannot read it: no such file
        export gone.json --target mote -o x.json       | gone.json: error: cannot read it: no such file
        trace gone.json --steps 1                      | gone.json: error: cannot read it: no such file
        trace FILE --steps 1 --effect Smoke            | there is no effect Smoke; it has Stream
        valdate                                        | did you mean the command validate?
        """)
    void badInputExitsWithOne(String line, String words) {
        CommandResult outcome = CommandResult.of(Arrays.stream(line.split(" ", -1))
                .map(word -> word.equals("FILE") ? file : word)
                .toArray());

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(words);
    }

    @Test
    void aMisspeltCommandWithArgumentsIsNamed() {
        CommandResult outcome = CommandResult.of("valdate", file);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("did you mean validate?");
    }

    @Test
    void validateGoesOnAfterABadFile() {
        CommandResult outcome = CommandResult.of("validate", folder.resolve("gone.json"), file);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains(file + ": ok");
        assertThat(outcome.err()).contains("errors in 1 of 2 files");
    }

    @Test
    void traceSortsItsStepsAndKeepsCountsWhole() throws JsonSyntaxException {
        String out = CommandResult.of("trace", file, "--effect", "Stream", "--steps", "20,2", "--every", 4)
                .succeeded()
                .out();

        assertThat(JsonSyntax.STRICT.parse(out)).isInstanceOf(Json.Members.class);
        assertThat(out)
                .containsSubsequence(
                        "\"step\":2,\"count\":1,", "\"step\":20,\"count\":10,", "\"id\":0", "\"id\":4", "\"id\":8")
                .doesNotContain("\"id\":1,");
    }

    @Test
    void aParameterReachesTheEffectAndAnUnusedOneIsNoError() throws IOException {
        TestEffects.writeMote(
                folder,
                "assets/motionBehaviors = [{id: 0, type: 'SnapTarget', targetProvider: 'hand'}]",
                EMITTER + "motionBehaviorIds = [0]",
                TestEffects.SPAWNER + "linearVelocityAttributeGenerator = {type: 'Constant'}");

        assertThat(CommandResult.of("trace", file, "--steps=2", "--param=hand=1,2,3", "--param=foot=1")
                        .succeeded()
                        .out())
                .contains("\"position\":[1,2,3]");
    }

    @Test
    void benchPrintsJson() throws JsonSyntaxException {
        Json.Members result = (Json.Members)
                JsonSyntax.STRICT.parse(CommandResult.of("bench", file, "--warm=10", "--steps=10", "--json")
                        .succeeded()
                        .out());

        assertThat(result.members())
                .containsKeys("medianMs", "allocatedBytesPerStep")
                .containsEntry("particles", Json.Numeral.of(10));
    }

    @Test
    void benchKeepsInstancesPlayingAndMergesTheirDraws() throws JsonSyntaxException {
        Map<String, Json> one = bench("--instances=1");
        Map<String, Json> many = bench("--instances=40");

        assertThat(many).containsKey("worstFrameMs");
        assertThat(Integer.parseInt(((Json.Numeral) many.get("particles")).digits()))
                .isGreaterThan(10 * Integer.parseInt(((Json.Numeral) one.get("particles")).digits()))
                .isPositive();
        assertThat(Integer.parseInt(((Json.Numeral) many.get("drawCalls")).digits()))
                .isBetween(1, 30);
        assertThat(CommandResult.of("bench", "preset:torch", "--instances=0").status())
                .isEqualTo(2);
    }

    private static Map<String, Json> bench(String option) throws JsonSyntaxException {
        String out = CommandResult.of("bench", "preset:bullet-impact", option, "--warm=400", "--steps=5", "--json")
                .succeeded()
                .out();
        return ((Json.Members) JsonSyntax.STRICT.parse(out)).members();
    }

    @Test
    void exportWritesNothingThatConfettiWouldFailOnUnlessForced() throws IOException {
        TestEffects.writeMote(folder, "assets/emissionPatterns = [{id: 0, type: 'PeriodicBurst', interval: 0}]");
        Path out = folder.resolve("out.json");

        assertThat(CommandResult.of("export", file, "--target=confetti", "-o", out)
                        .status())
                .isEqualTo(1);
        assertThat(out).doesNotExist();
        assertThat(CommandResult.of("export", file, "--target=confetti", "-o", out, "--force")
                        .succeeded()
                        .out())
                .contains(out.toString());
    }

    @Test
    void anExportPlaysTheSameAndStandsAlone() throws IOException {
        Path original = TestEffects.resource("confetti/"
                + Files.readAllLines(TestEffects.resource("renders/index.txt")).stream()
                        .filter(row -> row.startsWith("meshes"))
                        .findFirst()
                        .orElseThrow()
                        .split(" \\| ", -1)[1]);
        Path out = folder.resolve("game/out.json");

        CommandResult.of("export", original, "--target=confetti", "-o", out).succeeded();

        assertThat(CommandResult.of("validate", out, "--target=confetti")
                        .succeeded()
                        .err())
                .doesNotContain("cannot read");
        assertThat(CommandResult.of("trace", out, "--steps=30").out())
                .isEqualTo(CommandResult.of("trace", original, "--steps=30")
                        .succeeded()
                        .out());
    }
}
