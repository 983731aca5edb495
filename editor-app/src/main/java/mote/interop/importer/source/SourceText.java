package mote.interop.importer.source;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Turns a source's bytes into text. */
public final class SourceText {
    private static final Pattern LINE_END = Pattern.compile("\\r++\\n?");

    private SourceText() {}

    /** Reads UTF-8, or UTF-16 with its mark. Every line of the result ends in a line feed alone. */
    public static String decode(byte[] bytes) {
        boolean isUtf16 = bytes.length >= 2 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1;
        String text = new String(bytes, isUtf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        return LINE_END.matcher(text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replaceAll("\n");
    }
}
