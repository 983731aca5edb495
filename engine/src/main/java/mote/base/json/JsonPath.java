package mote.base.json;

import java.util.List;
import java.util.stream.Stream;

/**
 * The path from the root of a document to one value: keys, and indices in decimal.
 *
 * <p>The model nests some records whose keys share one object in the file. The step into such a record starts with
 * {@link #INLINE}, and {@link #inFile} leaves it out.
 */
public record JsonPath(List<String> steps) {
    public static final JsonPath ROOT = new JsonPath(List.of());
    public static final String INLINE = "~";

    public JsonPath {
        steps = List.copyOf(steps);
    }

    /** Reads what {@link #toString} writes. */
    public static JsonPath parse(String text) {
        return text.isEmpty() ? ROOT : new JsonPath(List.of(text.split("/", -1)));
    }

    public JsonPath then(String key) {
        String[] longer = new String[steps.size() + 1];
        for (int i = 0; i < steps.size(); i++) {
            longer[i] = steps.get(i);
        }
        longer[steps.size()] = key;
        return new JsonPath(List.of(longer));
    }

    public JsonPath then(int index) {
        return then(Integer.toString(index));
    }

    public JsonPath then(JsonPath rest) {
        return new JsonPath(Stream.concat(steps.stream(), rest.steps.stream()).toList());
    }

    public boolean isRoot() {
        return steps.isEmpty();
    }

    public String last() {
        return steps.getLast();
    }

    public JsonPath parent() {
        return new JsonPath(steps.subList(0, steps.size() - 1));
    }

    public boolean startsWith(JsonPath prefix) {
        return steps.size() >= prefix.steps.size()
                && steps.subList(0, prefix.steps.size()).equals(prefix.steps);
    }

    /** Returns the rest of the path after a prefix. */
    public JsonPath after(JsonPath prefix) {
        return new JsonPath(steps.subList(prefix.steps.size(), steps.size()));
    }

    public JsonPath inFile() {
        return new JsonPath(
                steps.stream().filter(step -> !step.startsWith(INLINE)).toList());
    }

    @Override
    public String toString() {
        return String.join("/", steps);
    }
}
