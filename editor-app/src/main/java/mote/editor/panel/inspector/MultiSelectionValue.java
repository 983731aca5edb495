package mote.editor.panel.inspector;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import mote.base.json.JsonPath;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** The same property in each of the items being edited together. There is at least one node, and no duplicates. */
public record MultiSelectionValue(List<Node> nodes) {

    public MultiSelectionValue {
        Set<JsonPath> seen = new HashSet<>();
        nodes = nodes.stream().filter(node -> seen.add(node.address())).toList();
    }

    public static MultiSelectionValue of(Node node) {
        return new MultiSelectionValue(List.of(node));
    }

    public Node first() {
        return nodes.getFirst();
    }

    /** The first node's value, which must be there. */
    public Object value() {
        return Objects.requireNonNull(first().value());
    }

    public ValueType type() {
        return first().presentType();
    }

    public Field field() {
        return Objects.requireNonNull(first().field());
    }

    public List<JsonPath> addresses() {
        return nodes.stream().map(Node::address).toList();
    }

    public boolean isMixed() {
        return differsIn(Node::value);
    }

    public boolean differsIn(Function<Node, @Nullable Object> aspect) {
        Object expected = aspect.apply(first());
        return nodes.stream().anyMatch(node -> !Objects.equals(aspect.apply(node), expected));
    }

    boolean isOptional() {
        return first().type() instanceof ValueType.Maybe;
    }

    boolean isPresent() {
        return nodes.stream().allMatch(node -> node.value() != null);
    }

    boolean isElement() {
        return first().isListEntry();
    }

    /** Maps each node; empty unless every node has a result. */
    Optional<MultiSelectionValue> map(Function<Node, Optional<Node>> step) {
        List<Node> reached =
                nodes.stream().flatMap(node -> step.apply(node).stream()).toList();
        return reached.size() == nodes.size() ? Optional.of(new MultiSelectionValue(reached)) : Optional.empty();
    }

    Optional<MultiSelectionValue> child(String step) {
        return map(node -> node.child(step));
    }

    /** The children that all nodes have. Modules of different types have none in common. */
    List<MultiSelectionValue> children() {
        return differsIn(Node::variant)
                ? List.of()
                : first().children().stream()
                        .flatMap(child -> child(child.address().last()).stream())
                        .toList();
    }
}
