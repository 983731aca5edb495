package mote.kernel.schema;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.json.JsonPath;

/** A value and the one that replaces it. It finds where each part of the first is in the second. */
final class Replacement {
    private final Node before;
    private final Node after;

    /** For each list that has been compared, by its old address: the new index of each old entry that stays. */
    private final Map<JsonPath, Map<Integer, Integer>> newIndices = new HashMap<>();

    Replacement(Node before, Node after) {
        this.before = before;
        this.after = after;
    }

    /** For a list whose new order is known, as the old index of each new entry. */
    Replacement(Node before, Node after, List<Integer> order) {
        this(before, after);
        Map<Integer, Integer> indices = new HashMap<>();
        IntStream.range(0, order.size()).forEach(index -> indices.putIfAbsent(order.get(index), index));
        newIndices.put(before.address(), indices);
    }

    /** Returns a part's new path, or empty if it is gone. Both paths are relative to the replaced value. */
    Optional<JsonPath> follow(JsonPath part) {
        return follow(before, after, part.steps()).map(JsonPath::new);
    }

    private Optional<List<String>> follow(Node old, Node now, List<String> steps) {
        if (!old.type().equals(now.type()) || (old.value() == null) != (now.value() == null)) {
            return Optional.empty();
        } else if (steps.isEmpty() || old.value() == null) {
            return Optional.of(steps);
        }
        return old.child(steps.getFirst())
                .flatMap(from -> counterpart(old, now, steps.getFirst())
                        .flatMap(to -> follow(from, to, steps.subList(1, steps.size()))
                                .map(rest -> Stream.concat(
                                                Stream.of(to.address().last()), rest.stream())
                                        .toList())));
    }

    private Optional<Node> counterpart(Node old, Node now, String step) {
        if (!(old.value() instanceof List<?> oldEntries && now.value() instanceof List<?> newEntries)) {
            return now.child(step);
        }
        Map<Integer, Integer> indices =
                newIndices.computeIfAbsent(old.address(), address -> match(oldEntries, newEntries));
        return Optional.ofNullable(indices.get(Integer.parseInt(step))).flatMap(index -> now.child(index.toString()));
    }

    /**
     * Pairs equal entries. If as many others are left on both sides, they have been edited, and are paired in order.
     */
    private static Map<Integer, Integer> match(List<?> old, List<?> now) {
        Map<Integer, Integer> pairs = new HashMap<>();
        Map<Object, Deque<Integer>> unpaired = new HashMap<>();
        for (int i = 0; i < now.size(); i++) {
            if (old.size() == now.size() && old.get(i).equals(now.get(i))) {
                pairs.put(i, i);
            } else {
                unpaired.computeIfAbsent(now.get(i), entry -> new ArrayDeque<>())
                        .add(i);
            }
        }
        List<Integer> oldLeft = new ArrayList<>();
        for (int i = 0; i < old.size(); i++) {
            Deque<Integer> equal = unpaired.get(old.get(i));
            if (pairs.computeIfAbsent(i, index -> equal == null ? null : equal.poll()) == null) {
                oldLeft.add(i);
            }
        }
        List<Integer> newLeft =
                unpaired.values().stream().flatMap(Deque::stream).sorted().toList();
        for (int i = 0; oldLeft.size() == newLeft.size() && i < oldLeft.size(); i++) {
            pairs.put(oldLeft.get(i), newLeft.get(i));
        }
        return pairs;
    }
}
