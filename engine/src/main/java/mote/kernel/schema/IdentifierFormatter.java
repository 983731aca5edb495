package mote.kernel.schema;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Converts identifiers to the text that appears in files and in the editor. */
public final class IdentifierFormatter {
    private IdentifierFormatter() {}

    /**
     * {@code minimumSpawnDistance} or {@code MinimumSpawnDistance} as "Minimum spawn distance", in British spelling.
     */
    public static String sentenceCase(String identifier) {
        String words = identifier
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ")
                .toLowerCase(Locale.ROOT)
                .replace("color", "colour")
                .replace("behavior", "behaviour")
                .replace("neighbor", "neighbour")
                .replace("b spline", "b-spline")
                .replace("catmull rom", "catmull-Rom")
                .replace("cpu", "CPU")
                .replace("posterize", "posterise")
                .replace("uv", "UV")
                .replace("gpu", "GPU");
        return capitalized(words);
    }

    /** Returns the candidate that a misspelt word most likely meant, if any is close. */
    public static Optional<String> nearest(String word, Collection<String> candidates) {
        int tolerated = Math.max(1, word.length() / 3);
        return candidates.stream()
                .filter(candidate -> Math.abs(candidate.length() - word.length()) <= tolerated)
                .filter(candidate -> distance(word, candidate) <= tolerated)
                .min(Comparator.comparingInt(candidate -> distance(word, candidate)));
    }

    static String pascalCase(String constant) {
        return Arrays.stream(constant.toLowerCase(Locale.ROOT).split("_", -1))
                .map(IdentifierFormatter::capitalized)
                .collect(Collectors.joining());
    }

    private static String capitalized(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    /** Levenshtein distance, ignoring case. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.regionMatches(true, i - 1, b, j - 1, 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
