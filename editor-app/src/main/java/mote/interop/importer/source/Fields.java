package mote.interop.importer.source;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The named values of one object of a source. It remembers which have been asked for, so that the rest can be reported.
 * A value is a {@link Scalar}, a list or a map of values, or something of the format's own.
 */
public final class Fields {
    private final String prefix;
    private final Map<?, ?> values;
    private final Set<Object> ruled = new HashSet<>();
    private final Map<String, Fields> children = new LinkedHashMap<>();

    /** The name is put before each key in messages, unless it is empty. */
    public Fields(String name, Map<?, ?> values) {
        prefix = name.isEmpty() ? "" : name + ".";
        this.values = values;
    }

    public String nameOf(String key) {
        return prefix + key;
    }

    public List<String> keys() {
        return values.keySet().stream().map(String::valueOf).toList();
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    public Optional<Object> value(String key) {
        ruled.add(key);
        return Optional.ofNullable(values.get(key));
    }

    public double number(String key, double fallback) {
        return value(key)
                .map(value -> value instanceof Scalar scalar ? scalar : new Scalar("several values", 0))
                .map(scalar -> scalar.number(nameOf(key)))
                .orElse(fallback);
    }

    public int integer(String key, int fallback) {
        return (int) number(key, fallback);
    }

    public boolean flag(String key, boolean fallback) {
        return number(key, fallback ? 1 : 0) != 0;
    }

    public String text(String key, String fallback) {
        return value(key).orElse(null) instanceof Scalar scalar ? scalar.text() : fallback;
    }

    /** Returns an object, which is empty if there is none. Its unread fields count among this one's. */
    public Fields child(String key) {
        return children.computeIfAbsent(key, this::part);
    }

    /** Returns an object that is ruled on as a whole, such as a vector or a curve. */
    public Fields part(String key) {
        return of(nameOf(key), value(key).orElse(Map.of()));
    }

    /** Returns a list of objects that is ruled on as a whole. */
    public List<Fields> parts(String key) {
        return value(key).orElse(null) instanceof List<?> list
                ? list.stream().map(item -> of(nameOf(key), item)).toList()
                : List.of();
    }

    /** Rules that the fields whose keys match a pattern need no import. */
    public void ignore(String pattern) {
        keys().stream().filter(Pattern.compile(pattern).asMatchPredicate()).forEach(ruled::add);
    }

    public void ignoreAll() {
        ruled.addAll(values.keySet());
    }

    /** Returns the names of the fields that nothing has read or ignored. */
    public Stream<String> unread() {
        return Stream.concat(
                keys().stream().filter(key -> !ruled.contains(key)).map(this::nameOf),
                children.values().stream().flatMap(Fields::unread));
    }

    private static Fields of(String name, Object value) {
        return new Fields(name, value instanceof Map<?, ?> map ? map : Map.of());
    }
}
