package mote.model.project;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.StablePath;
import mote.kernel.schema.ValueType;

/**
 * Removes values from a project, each with its nearest ancestor that is optional or a list entry, and with the bindings
 * into that. Disabled parts are searched too.
 */
public final class ProjectNodeRemover {
    private ProjectNodeRemover() {}

    public static Project without(Schema schema, Project project, Predicate<Node> unwanted) {
        Set<JsonPath> paths = new LinkedHashSet<>();
        // An asset's bindings come after its value.
        schema.root(project).includingDisabled().walk(node -> {
            if (unwanted.test(node) || isBoundInto(paths, node)) {
                paths.add(removable(node).address());
            }
        });
        Project smaller = project;
        // In reverse order, so that removing a list entry does not shift those still to be removed.
        for (JsonPath path : List.copyOf(paths).reversed()) {
            if (!isInside(paths, path.parent())) {
                smaller = schema.root(smaller)
                        .includingDisabled()
                        .find(path)
                        .orElseThrow()
                        .remove(Project.class);
            }
        }
        return smaller;
    }

    /** Returns the nearest list entry or optional value that contains a node. */
    private static Node removable(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        return node.type() instanceof ValueType.Maybe || node.isListEntry() ? node : removable(parent);
    }

    private static boolean isBoundInto(Set<JsonPath> paths, Node node) {
        return node.value() instanceof ParameterBinding binding
                && StablePath.resolve(
                                Objects.requireNonNull(
                                        Objects.requireNonNull(node.parent()).parent()),
                                binding.property())
                        .filter(property -> isInside(paths, property.address()))
                        .isPresent();
    }

    private static boolean isInside(Set<JsonPath> paths, JsonPath path) {
        return Stream.iterate(path, ancestor -> !ancestor.isRoot(), JsonPath::parent)
                .anyMatch(paths::contains);
    }
}
