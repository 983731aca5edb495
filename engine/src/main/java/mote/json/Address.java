package mote.json;

import java.util.List;
import java.util.stream.Stream;

/**
 * The way from the root of a document to one value: keys, and indices in decimal.
 *
 * <p>The model nests some records whose keys share one object in the file. The step into such a record starts with
 * {@link #INLINE}, and {@link #inFile} leaves it out.
 */
public record Address(List<String> steps) {
    public static final Address ROOT = new Address(List.of());
    public static final String INLINE = "~";

    public Address {
        steps = List.copyOf(steps);
    }

    /** Reads what {@link #toString} writes. */
    public static Address parse(String text) {
        return text.isEmpty() ? ROOT : new Address(List.of(text.split("/", -1)));
    }

    public Address then(String key) {
        String[] longer = new String[steps.size() + 1];
        for (int i = 0; i < steps.size(); i++) {
            longer[i] = steps.get(i);
        }
        longer[steps.size()] = key;
        return new Address(List.of(longer));
    }

    public Address then(int index) {
        return then(Integer.toString(index));
    }

    public Address then(Address rest) {
        return new Address(Stream.concat(steps.stream(), rest.steps.stream()).toList());
    }

    public boolean isRoot() {
        return steps.isEmpty();
    }

    public String last() {
        return steps.getLast();
    }

    public Address parent() {
        return new Address(steps.subList(0, steps.size() - 1));
    }

    public boolean startsWith(Address prefix) {
        return steps.size() >= prefix.steps.size()
                && steps.subList(0, prefix.steps.size()).equals(prefix.steps);
    }

    /** What is left after a prefix. */
    public Address after(Address prefix) {
        return new Address(steps.subList(prefix.steps.size(), steps.size()));
    }

    public Address inFile() {
        return new Address(
                steps.stream().filter(step -> !step.startsWith(INLINE)).toList());
    }

    @Override
    public String toString() {
        return String.join("/", steps);
    }
}
