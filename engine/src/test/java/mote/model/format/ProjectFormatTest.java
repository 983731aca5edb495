package mote.model.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.module.emission.SingleBurst;
import mote.testing.Fixtures;
import mote.testing.RandomProjects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFormatTest {
    @Property(tries = 150, seed = "20261225")
    void whatIsWrittenReadsBackTheSame(@ForAll long seed) {
        Project project = RandomProjects.project(seed);

        ParsedProject source = Fixtures.read(Fixtures.FORMAT.write(project));

        assertThat(source.problems()).isEmpty();
        assertThat(source.project()).isEqualTo(project);
    }

    @Test
    void everyErrorIsReportedAtOnceWithItsPosition() {
        ParsedProject source = Fixtures.read("""
            {"mote": 1, "assets": {
              "emissionPatterns": [{"id": 0, "type": "ConstantRat"}],
              "forceFields": [{"id": 4, "name": "Gravity", "type": "Directional",
                "strength": "high",
                "direction": {"x": 0, "y": [], "z": 0}}],
              "images": [{"id": 1}]}}\
            """);

        assertThat(source.isDamaged()).isTrue();
        assertThat(source.diagnose(source.problems(), TargetRuntime.MOTE))
                .map(Diagnostic::toString)
                .containsExactly(
                        "effect.json:2:42: error: emission 0: unknown type \"ConstantRat\"; did you mean ConstantRate?",
                        "effect.json:4:17: error: force \"Gravity\": strength must be a number (found \"high\")",
                        "effect.json:5:32: error: force \"Gravity\": direction.y must be a number (found a list)",
                        "effect.json:6:14: error: image 1: path is missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                           | 1:1: error: the file is empty
        [1]                          | 1:1: error: this is not an effect
        {"assets": {}} 1             | 1:16: error: there is more after the end
        {"assets": {                 | 1:13: error: the file ends too soon
        {"mote": 3, "assets": {}}    | 1:10: error: this file is in format 3
        {"mote": 3, "parts": []}     | 1:10: error: this file is in format 3
        {"seed": NaN, "assets": {}}  | 1:13: error: this is not valid JSON near {"seed": NaN
        <<<<<<< HEAD                 | 1:1: error: version control has left a conflict
        """)
    void aTextThatIsNoEffectIsRefused(String text, String diagnostic) {
        assertThatThrownBy(() -> Fixtures.FORMAT.read("f", text.getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(UnreadableProjectException.class)
                .hasMessageStartingWith("f:" + diagnostic);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkIsUnderstood(Charset charset) throws UnreadableProjectException {
        assertThat(Fixtures.FORMAT
                        .read("f", "\uFEFF{\"seed\": 7, \"assets\": {}}".getBytes(charset))
                        .project()
                        .seed())
                .isEqualTo(7);
    }

    static Stream<Named<UnaryOperator<String>>> handEdits() {
        return Stream.of(
                Named.of("CRLF", text -> text.replace("\n", "\r\n")),
                Named.of("comments", text -> "/* Mine. */" + text.replace(",\n", ", // Why.\n")),
                Named.of("trailing commas", text -> text.replaceAll("(?<![\\[{,])\n(?= *[\\]}])", ",\n")),
                Named.of(
                        "capitals",
                        text -> Pattern.compile("(?<=\"(type|dialect|blend)\": \")\\w+")
                                .matcher(text)
                                .replaceAll(word -> word.group().toUpperCase(Locale.ROOT))),
                Named.of("defaults left out", text -> text.replaceAll(" *\"(name\": \"\"|enabled\": true),\n", "")));
    }

    @ParameterizedTest
    @MethodSource("handEdits")
    void aFileAsPeopleTypeItIsTheSameEffect(UnaryOperator<String> handEdit) {
        Project project = Fixtures.recorded("trigger-all-three");
        String clean = Fixtures.FORMAT.write(project);
        ParsedProject typed = Fixtures.read(handEdit.apply(clean));

        assertThat(typed.text()).isNotEqualTo(clean);
        assertThat(typed.problems()).isEmpty();
        assertThat(typed.project()).isEqualTo(project);
    }

    @Test
    void anotherEncodingIsRefusedWhereItShows() {
        assertThatThrownBy(() -> Fixtures.FORMAT.read(
                        "f", "{\"assets\": {},\n\"by\": \"Zoé\"}".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessage("f:2:12: error: this is not UTF-8 text; save the file as UTF-8");
    }

    @Test
    void anUnknownOrRepeatedKeyIsWarnedOf() {
        ParsedProject source =
                Fixtures.read("{\"mote\": 1, \"seed\": 1, \"seed\": 2, \"stepsPerSeconds\": 3, \"assets\": {},}");

        assertThat(source.project().seed()).isEqualTo(2);
        assertThat(source.diagnose(source.problems(), TargetRuntime.MOTE))
                .map(Diagnostic::toString)
                .containsExactly(
                        "effect.json:1:32: warning: the key \"seed\" is repeated; this value counts, and a save drops"
                                + " the earlier one",
                        "effect.json:1:54: warning: unknown key \"stepsPerSeconds\" is kept but not used; did you mean"
                                + " stepsPerSecond?");
    }

    static Stream<Arguments> oversizedFiles() {
        String longList = "[" + "0,".repeat(99_999) + "0]";
        return Stream.of(
                Arguments.of("larger than 64 MB", (Supplier<String>) () -> " ".repeat(ProjectFormat.MAX_BYTES)),
                Arguments.of("nest more than 100 deep", (Supplier<String>) () -> "[".repeat(100)),
                Arguments.of("far too long", (Supplier<String>) () -> '"' + "a".repeat(1_000_001) + '"'),
                Arguments.of("more than 100,000 entries", (Supplier<String>) () -> longList.replace("[", "[0,")),
                Arguments.of("more than 2,000,000 keys, values", (Supplier<String>)
                        () -> Collections.nCopies(20, longList).toString()),
                Arguments.of("20,001 assets", (Supplier<String>)
                        () -> Collections.nCopies(20_001, "{}").toString()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("oversizedFiles")
    void aFilePastALimitIsRefusedByIt(String refusal, Supplier<String> images) {
        byte[] file = ("{\"assets\": {\"images\": " + images.get() + "}}").getBytes(StandardCharsets.UTF_8);

        assertThatThrownBy(() -> Fixtures.FORMAT.read("f", file))
                .isInstanceOf(UnreadableProjectException.class)
                .hasMessageContaining(refusal);
    }

    @Test
    void aFloodOfWarningsIsCutShortAndHidesNoError() {
        String unknown =
                IntStream.range(0, 1500).mapToObj(i -> "\"k" + i + "\": 0,").collect(Collectors.joining());
        ParsedProject source = Fixtures.read(
                "{\"mote\": 1, \"assets\": {\"images\": [{" + unknown + "\"id\": 0, \"path\": \"a\"}, {\"id\": 1}]}}");

        assertThat(source.isDamaged()).isTrue();
        assertThat(source.problems()).hasSize(1002).map(Problem::message).contains("500 more problems are not listed");
    }

    @Test
    void oddValuesAndUnreadKeysSurviveSavingAndExport() {
        Project project = Fixtures.read("""
            {"seed": -1, "studio": {"by": ["Ana"]}, "meshRendererImageIds": null, "assets": {
              "forceFields": [{"id": 0, "type": "LinearDrag", "strength": true, "note": "kept"},
                {"id": 0, "type": "Turbulence", "strength": 0.1234567891, "seed": 18446744073709551615}],
              "emissionPatterns": [{"id": 0, "type": "SingleBurst", "count": 2.9}],
              "particleSpawners": [{"id": 0, "spawnShape": {"type": "Sphere", "radius": 1, "hollow": 1},
                "positionAttributeGenerator": "never read"}]}}\
            """).project();
        String saved = Fixtures.FORMAT.write(project);
        String exported = Fixtures.FORMAT.writeFor(
                TargetRuntime.CONFETTI, Fixtures.read(saved).project());

        assertThat(project.seed()).isEqualTo(-1);
        assertThat(project.assets().emissionPatterns().getFirst().value()).isEqualTo(new SingleBurst(2));
        assertThat(List.of(saved, exported))
                .allSatisfy(text -> assertThat(text)
                        .contains(
                                "\"seed\": -1",
                                "\"Ana\"",
                                "\"meshRendererImageIds\": null",
                                "\"strength\": true",
                                "\"note\": \"kept\"",
                                "0.1234567891",
                                "18446744073709551615",
                                "\"count\": 2.9",
                                "\"hollow\": 1",
                                "\"never read\""));
    }

    @Test
    void anEditReplacesTheOriginalValue() {
        Project project = Fixtures.read(
                        "{\"assets\": {\"forceFields\": [{\"id\": 0, \"type\": \"LinearDrag\", \"strength\": true}]}}")
                .project();

        assertThat(Fixtures.FORMAT.write(Fixtures.with(project, "forceFields/0/strength", "0.25")))
                .contains("\"strength\": 0.25");
    }

    @Test
    void motesKeysCountOnlyInAMoteFile() {
        assertThat(Fixtures.read("{\"stepsPerSecond\": 30, \"assets\": {}}")
                        .project()
                        .stepsPerSecond())
                .isEqualTo(60);
        assertThat(Fixtures.read("{\"mote\": 1, \"stepsPerSecond\": 30, \"assets\": {}}")
                        .project()
                        .stepsPerSecond())
                .isEqualTo(30);
    }

    @Test
    void aMissingPluginsModuleIsKeptVerbatim() {
        Json force = Fixtures.json("{id: 0, type: 'acme:Lift', power: 1.50, path: [{x: 1}, null]}");
        ParsedProject source =
                Fixtures.read("{\"mote\": 1, \"assets\": {\"forceFields\": [" + JsonWriter.oneLine(force) + "]}}");

        Json saved = Fixtures.items(
                        Fixtures.at(Fixtures.json(Fixtures.FORMAT.write(source.project())), "assets"), "forceFields")
                .getFirst();

        assertThat(source.problems()).isEmpty();
        assertThat(((Json.Members) saved).members()).containsAllEntriesOf(((Json.Members) force).members());
    }

    @Test
    void aSchemaKeyIsAcceptedAndKeptAtTheTop() {
        ParsedProject source = Fixtures.read("{\"mote\": 1, \"assets\": {}, \"$schema\": \"mote.schema.json\"}");

        assertThat(source.problems()).isEmpty();
        assertThat(new ProjectFormat(ModuleCatalog.builtIn()).write(source.project()))
                .startsWith("{\n  \"$schema\": \"mote.schema.json\",");
    }
}
