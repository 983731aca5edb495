package mote.web.expected;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Versions of a file as people and programs really damage it. */
final class DamagedFiles {
    private static final int RANDOM_EDITS = 36;
    private static final List<String> WRONG_VALUES = List.of(
            "null",
            "\"Nothing\"",
            "[]",
            "{}",
            "-1",
            "1e39",
            "0",
            "true",
            "99999999999999999999",
            "0.1234567890123456789",
            "[1, 2]",
            "-2.5e-7");

    private DamagedFiles() {}

    static Map<String, byte[]> from(String text) {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("empty", "");
        texts.put("cut-off", text.substring(0, text.length() / 2));
        texts.put("page", "<!doctype html>\n<title>Not found</title>");
        texts.put("conflict", text.replaceFirst("\n", "\n<<<<<<< HEAD\n"));
        texts.put("no-comma", text.replaceFirst("\\},", "}"));
        texts.put("not-a-number", text.replaceFirst(": 0\\.\\d+", ": NaN"));
        texts.put("newer", text.replaceFirst("\"mote\": 2", "\"mote\": 3"));
        texts.put("deep", "[".repeat(200));
        texts.put(
                "by-hand",
                "\uFEFF// é\r\n"
                        + text.replaceFirst(
                                "\"mote\": 2,", "\"mote\": 2, /* ü */ \"seed\": 1, \"seed\": 2, \"größe\": [1,],"));
        texts.put("missing-image", text.replaceFirst("\\.png", "-gone.png"));
        texts.put("outside", text.replaceFirst("\"[^\"]*\\.png", "\"https://elsewhere.invalid/a.png"));

        Random random = new Random(1);
        List<MatchResult> members = Pattern.compile("\"(\\w+)\": (\"[^\"]*\"|[-\\w.]+)")
                .matcher(text)
                .results()
                .toList();
        for (int edit = 0; edit < RANDOM_EDITS; edit++) {
            MatchResult member = members.get(random.nextInt(members.size()));
            int part = edit % 6 == 0 ? 1 : 2;
            String wrong = part == 1 ? member.group(1) + "s" : WRONG_VALUES.get(random.nextInt(WRONG_VALUES.size()));
            texts.put("edit-" + edit, text.substring(0, member.start(part)) + wrong + text.substring(member.end(part)));
        }

        Map<String, byte[]> files = new LinkedHashMap<>();
        texts.forEach((name, damaged) -> files.put(name, damaged.getBytes(StandardCharsets.UTF_8)));
        files.put(
                "utf-16",
                ("\uFEFF" + text.replaceFirst("\"mote\"", "\"é\": 1, \"mote\"")).getBytes(StandardCharsets.UTF_16LE));
        files.put("latin-1", text.replaceFirst("\"name\": \"", "\"name\": \"é ").getBytes(StandardCharsets.ISO_8859_1));
        return files;
    }
}
