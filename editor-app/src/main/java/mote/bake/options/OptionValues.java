package mote.bake.options;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Options by their command-line names without the dashes, in order. Each has a value for every time that it is given,
 * and a flag has "true" or "false".
 */
public record OptionValues(Map<String, List<String>> byName) {
    public static final OptionValues NONE = new OptionValues(Map.of());

    /** With no values, the option is left out. */
    public OptionValues with(String name, List<String> values) {
        Map<String, List<String>> all = new LinkedHashMap<>(byName);
        if (values.isEmpty()) {
            all.remove(name);
        } else {
            all.put(name, List.copyOf(values));
        }
        return new OptionValues(all);
    }

    public OptionValues with(String name, String value) {
        return with(name, List.of(value));
    }

    /** The others replace those of the same names. */
    public OptionValues with(OptionValues others) {
        Map<String, List<String>> all = new LinkedHashMap<>(byName);
        all.putAll(others.byName);
        return new OptionValues(all);
    }

    public OptionValues without(Collection<String> names) {
        Map<String, List<String>> all = new LinkedHashMap<>(byName);
        all.keySet().removeAll(names);
        return new OptionValues(all);
    }

    public List<String> all(String name) {
        return byName.getOrDefault(name, List.of());
    }

    public Optional<String> first(String name) {
        return all(name).stream().findFirst();
    }

    /** A value is joined to its name, so that it can never be read as another option. */
    public List<String> arguments() {
        return byName.keySet().stream()
                .flatMap(name -> all(name).stream().map(value -> "--" + name + "=" + value))
                .toList();
    }
}
