package mote.web.replacement;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Work on text that TeaVM lacks, or would need too much code for. */
public final class JdkText {
    private JdkText() {}

    @Replaces(String.class)
    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            lines.add(text.substring(start, end));
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return lines.stream();
    }

    @Replaces(Matcher.class)
    @SuppressWarnings("JdkObsolete") // TeaVM's matcher takes no StringBuilder.
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
        StringBuffer out = new StringBuffer();
        while (matcher.find()) {
            matcher.appendReplacement(out, replacer.apply(matcher));
        }
        return matcher.appendTail(out).toString();
    }

    /**
     * Formats with {@code %s}, {@code %d}, {@code %.Nf} and the flag for thousands, as in the root locale. That is all
     * that the engine uses, and TeaVM's formatter brings every locale's data.
     */
    @Replaces(String.class)
    public static String format(Locale locale, String format, Object... arguments) {
        StringBuilder out = new StringBuilder();
        int next = 0;
        for (int at = 0; at < format.length(); ) {
            char character = format.charAt(at++);
            if (character != '%') {
                out.append(character);
                continue;
            }
            boolean groups = format.charAt(at) == ',';
            at += groups ? 1 : 0;
            int decimals = format.charAt(at) == '.' ? format.charAt(at + 1) - '0' : 0;
            at += format.charAt(at) == '.' ? 2 : 0;
            Object argument = arguments[next++];
            out.append(
                    switch (format.charAt(at++)) {
                        case 's' -> String.valueOf(argument);
                        case 'd' -> decimal(((Number) argument).longValue(), 0, groups);
                        case 'f' ->
                            decimal(
                                    Math.round(NumberText.timesTenTo(((Number) argument).doubleValue(), decimals)),
                                    decimals,
                                    groups);
                        default -> throw new IllegalArgumentException("the web player cannot format " + format);
                    });
        }
        return out.toString();
    }

    private static String decimal(long units, int decimals, boolean groups) {
        StringBuilder text = new StringBuilder(Long.toString(Math.abs(units)));
        while (text.length() <= decimals) {
            text.insert(0, '0');
        }
        int point = text.length() - decimals;
        text.insert(point, decimals > 0 ? "." : "");
        for (int comma = point - 3; groups && comma > 0; comma -= 3) {
            text.insert(comma, ',');
        }
        return (units < 0 ? "-" : "") + text;
    }
}
