package mote.model.project;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;

/** Removes values from a project, each with its nearest ancestor that is optional or a list entry. */
public final class ProjectNodeRemover {
    private ProjectNodeRemover() {}

    public static Project without(Schema schema, Project project, Predicate<Node> unwanted) {
        Set<JsonPath> paths = new LinkedHashSet<>();
        schema.root(project).walk(node -> {
            if (unwanted.test(node)) {
                paths.add(removable(node).address());
            }
        });
        Project smaller = project;
        // In reverse order, so that removing a list entry does not shift those still to be removed.
        for (JsonPath path : List.copyOf(paths).reversed()) {
            if (Stream.iterate(path.parent(), ancestor -> !ancestor.isRoot(), JsonPath::parent)
                    .noneMatch(paths::contains)) {
                smaller = rebind(schema, smaller, path);
                smaller = remove(schema.root(smaller).find(path).orElseThrow());
            }
        }
        return smaller;
    }

    /** Returns the nearest list entry or optional value that contains a node. */
    private static Node removable(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        return node.type() instanceof ValueType.Maybe || parent.value() instanceof List<?> ? node : removable(parent);
    }

    private static Project remove(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        if (!(parent.value() instanceof List<?> list)) {
            return node.replace(null, Project.class);
        }
        List<?> shorter = new ArrayList<>(list);
        shorter.remove(Integer.parseInt(node.address().last()));
        return parent.replace(List.copyOf(shorter), Project.class);
    }

    /**
     * Updates bindings, which name list entries by index: those after the removed entry shift down, and its own are
     * removed.
     */
    private static Project rebind(Schema schema, Project project, JsonPath removed) {
        Node owner = schema.root(project).find(removed).orElseThrow().parent();
        while (owner != null && !(owner.value() instanceof Asset<?>)) {
            owner = owner.parent();
        }
        if (owner == null
                || !(owner.value() instanceof Asset<?> asset)
                || asset.bindings().isEmpty()) {
            return project;
        }
        JsonPath removedPath = removed.after(owner.address()).inFile();
        List<ParameterBinding> kept = asset.bindings().stream()
                .filter(binding -> !JsonPath.parse(binding.property()).startsWith(removedPath))
                .map(binding -> binding.withProperty(
                        shifted(JsonPath.parse(binding.property()), removedPath).toString()))
                .toList();
        return owner.child("bindings").orElseThrow().replace(kept, Project.class);
    }

    private static JsonPath shifted(JsonPath property, JsonPath removedPath) {
        JsonPath list = removedPath.parent();
        if (!property.startsWith(list) || property.equals(list) || !isIndex(removedPath.last())) {
            return property;
        }
        String entry = property.after(list).steps().getFirst();
        return isIndex(entry) && Integer.parseInt(entry) > Integer.parseInt(removedPath.last())
                ? list.then(Integer.parseInt(entry) - 1).then(property.after(list.then(entry)))
                : property;
    }

    private static boolean isIndex(String step) {
        return step.matches("\\d{1,9}");
    }
}
