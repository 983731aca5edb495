package mote.kernel.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import mote.base.json.JsonPath;

/**
 * Paths that lead to the same value however lists are reordered or merged, such as
 * {@code emitterSpawnContexts/#7/timeRange/duration}. Their steps are the keys in the file, and the ids of list
 * entries.
 */
public final class StablePath {
    private static final String ID_PREFIX = "#";
    private static final Pattern ID_STEP = Pattern.compile(ID_PREFIX + "\\d{1,10}");

    private StablePath() {}

    /** Returns the value that a path leads to. If entries of a list share an id, the first counts. */
    public static Optional<Node> resolve(Node from, String path) {
        Optional<Node> node = Optional.of(from);
        for (String step : JsonPath.parse(path).steps()) {
            node = node.flatMap(whole ->
                    whole.value() instanceof List<?> ? idIn(step).flatMap(whole::entryWithId) : whole.child(step));
        }
        return node;
    }

    /** Returns the path from a node to one inside it, or empty if a list entry on the way has no id. */
    public static Optional<String> between(Node from, Node to) {
        List<String> steps = new ArrayList<>();
        for (Node node = to; !node.address().equals(from.address()); node = Objects.requireNonNull(node.parent())) {
            Optional<String> step = stepTo(node);
            if (step.isEmpty()) {
                return Optional.empty();
            }
            steps.addFirst(step.get());
        }
        return Optional.of(new JsonPath(steps).inFile().toString());
    }

    /** Returns the step to the list entry with an id. */
    public static String stepTo(int id) {
        return ID_PREFIX + Integer.toUnsignedString(id);
    }

    private static Optional<String> stepTo(Node node) {
        return node.isListEntry()
                ? node.entryId().map(StablePath::stepTo)
                : Optional.of(node.address().last());
    }

    private static Optional<Integer> idIn(String step) {
        return Optional.of(step).filter(text -> ID_STEP.matcher(text).matches()).map(id ->
                (int) Long.parseLong(id.substring(ID_PREFIX.length())));
    }
}
