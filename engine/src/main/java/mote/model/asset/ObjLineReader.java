package mote.model.asset;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the statements of an OBJ file, without comments, and with the odd numbers of modelling programs made plain. */
final class ObjLineReader extends BufferedReader {
    /** How C libraries print what is not a number. Windows' "-1.#IND00" starts a comment, and so shortens its line. */
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan|inf)\\S*");

    private int lineNumber;

    ObjLineReader(byte[] file) {
        super(new InputStreamReader(new ByteArrayInputStream(file), StandardCharsets.UTF_8));
    }

    @Override
    public @Nullable String readLine() throws IOException {
        String line = withoutComment(countedLine());
        if (line == null) {
            return null;
        }
        StringBuilder joined = new StringBuilder();
        while (line != null && line.endsWith("\\")) {
            joined.append(line, 0, line.length() - 1).append(' ');
            line = withoutComment(countedLine());
        }
        return withPlainNumbers(joined.append(line == null ? "" : line).toString());
    }

    /** Returns the number of the last line that was read, counting from 1. */
    int lineNumber() {
        return lineNumber;
    }

    private @Nullable String countedLine() throws IOException {
        String line = super.readLine();
        lineNumber += line == null ? 0 : 1;
        return line;
    }

    /** A decimal comma becomes a point. A normal or a UV that is no number becomes 0; a position cannot be guessed. */
    private static String withPlainNumbers(String line) {
        if (!line.startsWith("v")) {
            return line;
        }
        String numbers = line.replace(',', '.');
        boolean isPosition = !numbers.startsWith("vn") && !numbers.startsWith("vt");
        boolean hasLetters = numbers.indexOf('n', 2) >= 0 || numbers.indexOf('N') >= 0;
        return isPosition || !hasLetters ? numbers : NOT_FINITE.matcher(numbers).replaceAll("0");
    }

    private static @Nullable String withoutComment(@Nullable String line) {
        if (line == null) {
            return null;
        }
        int comment = line.indexOf('#');
        return (comment < 0 ? line : line.substring(0, comment))
                .replace('\uFEFF', ' ')
                .replace('\t', ' ')
                .strip();
    }
}
