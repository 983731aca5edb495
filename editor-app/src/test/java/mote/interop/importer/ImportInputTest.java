package mote.interop.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import mote.interop.importer.source.ImportLimits;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sources as people save them, damaged ones, and those past the limits. */
class ImportInputTest extends ImportFixture {
    private static final List<String> ODD_NUMBERS =
            List.of("0", "-1", "1e30", "-1e30", "1e-30", "2147483648", "NaN", "", "7", "0.5");

    @Test
    void lineEndsAndByteOrderMarksChangeNothing() throws Exception {
        for (String source : SOURCES) {
            Project expected = read(source).project();
            Path file = assets.resolve(source);
            String text = Files.readString(file);
            for (byte[] variant : List.of(
                    ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
                    ("\uFEFF\n" + text.replace("\n", " \r")).getBytes(StandardCharsets.UTF_16LE))) {
                Files.write(file, variant);
                assertThat(read(source).project()).as(source).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            embers.p       | max: 20         | max: lots          | embers.p:9:1: error: Count.max must be a finite number (found "lots")
            embers.p       | - Options -     | - Other -          | has no section "- Options -"
            fountain.plist | maxParticles    | frames             | describes a sprite sheet
            whirl.pex      | <angle          | <<angle            | whirl.pex:8:1: error: this is not valid XML
            old.tscn       | CPUParticles2D  | Sprite             | this scene has no particles
            old.tscn       | [gd_scene       | RSRC               | save it from Godot as text
            rocket.tscn    | amount = 50     | amount = (         | rocket.tscn:51:1: error: expected a value
            Shell.prefab   | !u!198          | !u!199             | this prefab has no particles
            Shell.prefab   | '--- !u!'       | ~                  | set Asset Serialization to Force Text
            Shell.prefab   | 'looping: 0'    | 'looping: *shared' | Shell.prefab:17:1: error: this is a YAML alias
            """)
    void aFaultIsNamedWithItsPlace(String source, String old, String faulty, String message) {
        assertThat(refusal(source, old, faulty.replace('~', '\0'))).contains(message);
    }

    @Test
    void whatIsPastALimitIsRefused() throws IOException {
        assertThat(refusal("rocket.tscn", "amount = 50", "amount = " + "[".repeat(50_000)))
                .contains("more than 100 levels");
        assertThat(refusal("whirl.pex", "<angle", "<a>".repeat(50_000))).contains("100");
        assertThat(refusal("Shell.prefab", "looping: 0", "looping: " + "[".repeat(50_000)))
                .contains("more than 100 levels");
        assertThat(refusal("embers.p", "colorsCount: 6", "colorsCount: 2000000000"))
                .contains("more than 3,000 numbers");
        assertThat(refusal("old.tscn", "spark.png", "old.tscn", "type=\"Node2D\"", "instance=ExtResource( 1 )"))
                .contains("one that instances itself");
        try (RandomAccessFile huge =
                new RandomAccessFile(assets.resolve("huge.prefab").toFile(), "rw")) {
            huge.setLength(ImportLimits.MAX_BYTES + 1);
        }
        assertThat(refusal("huge.prefab")).contains("larger than 64 MB");
    }

    @Test
    void anExternalEntityIsNotRead() throws Exception {
        Path secret = Files.writeString(assets.resolve("secret.txt"), "spark.png");

        ImportedEffect effect = read(
                "fountain.plist",
                "\"PropertyList-1.0.dtd\"",
                "\"x.dtd\" [<!ENTITY name SYSTEM \"" + secret.toUri() + "\">]",
                "spark.png",
                "&name;");

        assertThat(effect.images().keySet()).containsExactly("builtin:glow");
    }

    /** Each mutant is refused with a message, or gives a project that reads back whole. */
    @Test
    void seededMutationsNeverCrash() throws IOException {
        SplittableRandom random = new SplittableRandom(25);
        int imported = 0;
        int rounds = Integer.getInteger("mote.imports.mutations", 25);
        for (String source : SOURCES) {
            Path file = assets.resolve(source);
            String text = Files.readString(file);
            for (int round = 0; round < rounds; round++) {
                String mutant = mutated(text, random);
                Files.writeString(file, mutant);
                try {
                    String saved = SERVICES.format().write(read(source).project());
                    assertThat(Fixtures.read(saved).problems()).as(mutant).isEmpty();
                    imported++;
                } catch (UnreadableProjectException e) {
                    assertThat(e.diagnostic().message()).as(mutant).doesNotContain("Exception", "null");
                } catch (RuntimeException e) {
                    throw new AssertionError(mutant, e);
                }
            }
            Files.writeString(file, text);
        }
        assertThat(imported).isBetween(rounds, rounds * SOURCES.size() - rounds);
    }

    private static String mutated(String text, SplittableRandom random) {
        int at = random.nextInt(text.length());
        List<String> lines = new ArrayList<>(text.lines().toList());
        return switch (random.nextInt(6)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + (char) random.nextInt(128) + text.substring(at + 1);
            case 2 -> {
                lines.set(
                        random.nextInt(lines.size()),
                        random.nextBoolean() ? "" : lines.get(random.nextInt(lines.size())));
                yield String.join("\n", lines);
            }
            default ->
                Pattern.compile("(?<![\\w.&!])\\d+(\\.\\d+)?(?!\\w)")
                        .matcher(text)
                        .replaceAll(number -> random.nextInt(25) == 0
                                ? ODD_NUMBERS.get(random.nextInt(ODD_NUMBERS.size()))
                                : number.group());
        };
    }

    private String refusal(String source, String... replacements) {
        return catchThrowableOfType(UnreadableProjectException.class, () -> read(source, replacements))
                .diagnostic()
                .toString();
    }
}
