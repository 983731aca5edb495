package mote.web.replacement;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import mote.base.json.JacksonTokenizer;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;
import mote.base.json.JsonTokenizer;
import mote.base.json.JsonTokenizer.Extension;
import mote.base.json.JsonWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The browser's JSON code against Jackson. */
class PlainJsonTest {
    private static final String SAMPLE =
            "{\r\n \"a\": [1, -0.5e+3, true, false, null],\n\t\"é\\n\\u00e9\": {\"\": \"😀 \\\"x\\\"\"},\r \"b\": [[], {}]\n}\n";

    private static final List<String> INSERTS = List.of(
            "",
            ",",
            ":",
            "\"",
            "{",
            "}",
            "[",
            "]",
            " ",
            "\n",
            "\\",
            "0",
            "-",
            ".",
            "x",
            "// c\n",
            "/* c\n*/",
            "'",
            "NaN",
            "“");

    private interface Opener {
        JsonTokenizer open(byte[] text, Extension extension) throws JsonTokenizer.Failure;
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "COMMENTS_AND_TRAILING_COMMAS"})
    void everySlipOfOneCharacterGivesTheSameTokensAndTheSameFailure(Extension extension) {
        List<String> differences = new ArrayList<>();
        for (int at = 0; at < SAMPLE.lastIndexOf('}'); at++) {
            List<String> texts = new ArrayList<>(List.of(SAMPLE.substring(0, at)));
            for (String insert : INSERTS) {
                texts.add(SAMPLE.substring(0, at) + insert + SAMPLE.substring(at));
                texts.add(SAMPLE.substring(0, at) + insert + SAMPLE.substring(at + 1));
            }
            for (String text : texts) {
                byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
                String jackson = read(JacksonTokenizer::open, bytes, extension);
                String plain = read(PlainJsonTokenizer::open, bytes, extension);
                if (!jackson.equals(plain)) {
                    differences.add(
                            JsonWriter.quote(text.substring(Math.max(at - 6, 0), Math.min(at + 6, text.length()))) + " "
                                    + jackson + " | " + plain);
                }
            }
        }
        assertThat(differences).isEmpty();
    }

    @Test
    void encodingsAreRecognised() {
        for (Charset charset : List.of(
                StandardCharsets.UTF_8,
                StandardCharsets.UTF_16LE,
                StandardCharsets.UTF_16BE,
                StandardCharsets.ISO_8859_1)) {
            assertSame(SAMPLE.replace("é\\n", "").replace("😀", "é").getBytes(charset), Extension.NONE);
            assertSame(("\uFEFF" + SAMPLE).getBytes(charset), Extension.NONE);
        }
    }

    @Test
    void terseTextIsRead() {
        assertSame(
                "{keys: [{time: 0, name_1: 'it\\'s \"a\"'}], 'b': \"c\"}".getBytes(StandardCharsets.UTF_8),
                Extension.BARE_KEYS_AND_SINGLE_QUOTES);
    }

    @Test
    void limitsAreTheSame() {
        for (String text : List.of(
                "[".repeat(101),
                "[" + "1".repeat(2000) + "]",
                "[" + "0,".repeat(JsonTokenizer.MAX_TOKENS) + "0]",
                "[\"" + "a".repeat(2 * JsonTokenizer.MAX_CHARACTERS) + "\"]")) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            assertThat(read(PlainJsonTokenizer::open, bytes, Extension.NONE))
                    .startsWith("TOO_")
                    .startsWith(
                            read(JacksonTokenizer::open, bytes, Extension.NONE).split(" ", 2)[0]);
        }
    }

    @Test
    void valuesAreWrittenTheSame() throws JsonSyntaxException {
        Json value = JsonSyntax.STRICT.parse(SAMPLE);
        assertThat(PlainJsonWriter.oneLine(value)).isEqualTo(JsonWriter.oneLine(value));
        for (char character = 0; character < 300; character++) {
            assertThat(PlainJsonWriter.quote("a" + character)).isEqualTo(JsonWriter.quote("a" + character));
        }
    }

    private static void assertSame(byte[] text, Extension extension) {
        assertThat(read(PlainJsonTokenizer::open, text, extension))
                .isEqualTo(read(JacksonTokenizer::open, text, extension));
    }

    /** Returns the tokens of the first value with their texts and positions, or only the failure. */
    private static String read(Opener opener, byte[] text, Extension extension) {
        StringBuilder read = new StringBuilder();
        try (JsonTokenizer tokens = opener.open(text, extension)) {
            int depth = 0;
            do {
                JsonTokenizer.Token token = tokens.next();
                switch (token) {
                    case START_OBJECT, START_ARRAY -> depth++;
                    case END_OBJECT, END_ARRAY -> depth--;
                    case KEY, STRING, NUMBER -> read.append(tokens.text());
                    default -> {}
                }
                if (token != JsonTokenizer.Token.END_OF_TEXT && read.length() < 10_000) {
                    read.append(token).append(tokens.position());
                }
            } while (depth > 0);
            return read.append(tokens.isUtf8()).toString();
        } catch (JsonTokenizer.Failure failure) {
            return failure.getMessage();
        }
    }
}
