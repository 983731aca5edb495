package mote.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import mote.base.json.JsonWriter;

/** Measurements, for a person or for a program. */
final class BenchReport {
    private final Map<String, String> members = new LinkedHashMap<>();
    private final List<String> lines = new ArrayList<>();

    /** In milliseconds. It sorts the array. */
    void median(String key, String what, long[] nanos) {
        Arrays.sort(nanos);
        time(key, what + " (median)", nanos[nanos.length / 2]);
    }

    void time(String key, String what, long nanos) {
        double millis = (double) nanos / 1e6;
        members.put(key, String.format(Locale.ROOT, "%.4f", millis));
        lines.add(String.format(Locale.ROOT, "%12.3f ms %s", millis, what));
    }

    void count(String key, String what, long count) {
        members.put(key, Long.toString(count));
        lines.add(String.format(Locale.ROOT, "%,12d %s", count, what));
    }

    void text(String key, String text) {
        members.put(key, JsonWriter.quote(text));
        lines.add(text);
    }

    String toJson() {
        return members.entrySet().stream()
                .map(member -> JsonWriter.quote(member.getKey()) + ":" + member.getValue())
                .collect(Collectors.joining(",", "{", "}"));
    }

    String toTable() {
        return String.join("\n", lines);
    }
}
