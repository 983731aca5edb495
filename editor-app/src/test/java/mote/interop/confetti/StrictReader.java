package mote.interop.confetti;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;
import mote.model.format.ProjectFormat;

/** Holds a file to {@code confetti.grammar}. It is stricter than Confetti in one way: it allows no other keys. */
final class StrictReader {
    /** By a pattern for the name. */
    private final Map<String, List<String>> grammar = new LinkedHashMap<>();

    private final Map<String, Optional<List<String>>> found = new HashMap<>();
    private final List<String> faults = new ArrayList<>();

    private StrictReader() throws IOException {
        try (InputStream in = Objects.requireNonNull(StrictReader.class.getResourceAsStream("confetti.grammar"))) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> List.of(line.split(" ")))
                    .forEach(words -> grammar.put(
                            words.getFirst()
                                    .replace(".", "\\.")
                                    .replace("*", "\\*")
                                    .replace(',', '|'),
                            words.subList(1, words.size())));
        }
    }

    static List<String> faultsOf(String text) throws IOException, JsonSyntaxException {
        StrictReader reader = new StrictReader();
        // Confetti ignores unknown keys. Any but an export's mark would be a slip of Mote's.
        reader.read(Json.Members.of(JsonSyntax.STRICT.parse(text)).without(ProjectFormat.EXPORT_KEY), "Root", "", "");
        return reader.faults;
    }

    private void read(Json json, String type, String argument, String at) {
        if (type.endsWith("?")) {
            if (json != Json.Literal.NULL) {
                read(json, type.substring(0, type.length() - 1), argument, at);
            }
        } else if (type.endsWith("[]") && json instanceof Json.Items(List<Json> items)) {
            items.forEach(item -> read(item, type.substring(0, type.length() - 2), argument, at + "[]"));
        } else if (type.endsWith(">")) {
            read(
                    json,
                    type.substring(0, type.indexOf('<')),
                    type.substring(type.indexOf('<') + 1, type.length() - 1),
                    at);
        } else if (type.equals("V")) {
            read(json, argument, "", at);
        } else if (json instanceof Json.Members(Map<String, Json> members)) {
            readObject(new HashMap<>(members), type, argument, at);
        } else if (!isScalar(json, type)) {
            faults.add(at + " is not a " + type);
        }
    }

    private void readObject(Map<String, Json> members, String type, String argument, String at) {
        List<String> keys = new ArrayList<>(keysOf(type + ".*").orElse(List.of()));
        String name = keysOf(type + ".*").isPresent()
                        && members.remove(type.equals("Render") ? "renderType" : "type")
                                instanceof Json.Text(String member)
                ? type + "." + member
                : type;
        keysOf(name).ifPresentOrElse(keys::addAll, () -> faults.add(at + " is an unknown " + name));
        if (type.equals("Spawner")) {
            String unused = members.containsKey("spawnShape") ? "positionAttributeGenerator" : "spawnShape";
            keys.removeIf(key -> key.startsWith(unused) && !members.containsKey(unused));
        }
        for (String key : keys) {
            String[] parts = (key + ":f").split(":", -1);
            Optional.ofNullable(members.remove(parts[0]))
                    .ifPresentOrElse(
                            value -> read(value, parts[1], argument, at + "/" + parts[0]),
                            () -> faults.add(at + " lacks " + parts[0]));
        }
        members.keySet().forEach(key -> faults.add(at + " has " + key));
    }

    private Optional<List<String>> keysOf(String name) {
        return found.computeIfAbsent(
                name,
                _ -> grammar.entrySet().stream()
                        .filter(line -> name.matches(line.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    private static boolean isScalar(Json json, String type) {
        return switch (type) {
            case "f" -> json instanceof Json.Numeral number && Float.isFinite((float) number.value());
            case "u", "seed" ->
                json instanceof Json.Numeral number && number.digits().matches("\\d+");
            case "bool" -> json == Json.Literal.TRUE || json == Json.Literal.FALSE;
            case "text" -> json instanceof Json.Text;
            default -> type.contains("|") && json instanceof Json.Text(String option) && option.matches(type);
        };
    }
}
