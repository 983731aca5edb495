package mote.kernel.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import mote.base.json.JsonPath;
import org.jspecify.annotations.Nullable;

/** A value inside a document, with its path and its type. Nodes are created on demand and are immutable. */
public final class Node {
    private final Schema schema;
    private final @Nullable Node parent;
    private final @Nullable Field field;
    private final JsonPath address;
    private final ValueType type;
    private final @Nullable Object value;

    Node(Schema schema, ValueType type, Object value) {
        this(schema, null, null, JsonPath.ROOT, type, value);
    }

    private Node(
            Schema schema,
            @Nullable Node parent,
            @Nullable Field field,
            JsonPath address,
            ValueType type,
            @Nullable Object value) {
        this.schema = schema;
        this.parent = parent;
        this.field = field;
        this.address = address;
        this.type = type;
        this.value = value;
    }

    public @Nullable Node parent() {
        return parent;
    }

    /** Returns the property that holds this value, or that holds its list. Returns null at the root. */
    public @Nullable Field field() {
        return field;
    }

    /**
     * Returns the property whose unit and range apply. A generator's values take those of the attribute that it
     * generates.
     */
    public @Nullable Field unitField() {
        return field != null && field.isGeneric() && !field.isInline() && parent != null ? parent.unitField() : field;
    }

    public JsonPath address() {
        return address;
    }

    /** Returns the declared type, which may be a {@link ValueType.Maybe}. */
    public ValueType type() {
        return type;
    }

    /** The type of the value when there is one. */
    public ValueType presentType() {
        return type instanceof ValueType.Maybe(ValueType present) ? present : type;
    }

    public @Nullable Object value() {
        return value;
    }

    /** Returns the module type, if the value is a module that the schema knows. */
    public Optional<ModuleVariant> variant() {
        return value != null && presentType() instanceof ValueType.Family family
                ? schema.variantOf(family, value)
                : Optional.empty();
    }

    /** A record's or module's properties, or a list's elements. */
    public List<Node> children() {
        Object whole = value;
        List<Node> children = new ArrayList<>();
        if (whole instanceof List<?> list && presentType() instanceof ValueType.ListOf(ValueType element)) {
            for (int i = 0; i < list.size(); i++) {
                children.add(element(list, i, element));
            }
        } else if (whole != null) {
            fields().forEach(each -> children.add(property(whole, each)));
        }
        return Collections.unmodifiableList(children);
    }

    /** Returns a child. The step may skip inline records, as a path in a file does. */
    public Optional<Node> child(String step) {
        Object whole = value;
        if (whole == null) {
            return Optional.empty();
        }
        if (whole instanceof List<?> list && presentType() instanceof ValueType.ListOf(ValueType element)) {
            int index = step.matches("\\d{1,9}") ? Integer.parseInt(step) : list.size();
            return index < list.size() ? Optional.of(element(list, index, element)) : Optional.empty();
        }
        List<Field> fields = fields();
        return fields.stream()
                .filter(each -> each.step().equals(step))
                .findFirst()
                .map(each -> property(whole, each))
                .or(() -> fields.stream()
                        .filter(Field::isInline)
                        .flatMap(each -> property(whole, each).child(step).stream())
                        .findFirst());
    }

    /** The node at an address relative to this one, if the document has one there. */
    public Optional<Node> find(JsonPath relative) {
        Optional<Node> node = Optional.of(this);
        for (String step : relative.steps()) {
            node = node.flatMap(found -> found.child(step));
        }
        return node;
    }

    /** Visits this node and all beneath it, parents first. Vectors and colours count as one value. */
    public void walk(Consumer<Node> visitor) {
        visitor.accept(this);
        if (!(presentType() instanceof ValueType.Struct struct && struct.isTuple())) {
            children().forEach(child -> child.walk(visitor));
        }
    }

    /** Returns the root's value with this node's value replaced, sharing everything that did not change. */
    public <T> T replace(@Nullable Object replacement, Class<T> rootType) {
        if (parent == null) {
            return rootType.cast(Objects.requireNonNull(replacement));
        }
        Object owner = Objects.requireNonNull(parent.value);
        if (owner instanceof List<?> list) {
            List<Object> changed = new ArrayList<>(list);
            changed.set(Integer.parseInt(address.last()), Objects.requireNonNull(replacement));
            return parent.replace(List.copyOf(changed), rootType);
        }
        return parent.replace(
                parent.struct().orElseThrow().with(owner, Objects.requireNonNull(field), replacement), rootType);
    }

    private Optional<ValueType.Struct> struct() {
        if (presentType() instanceof ValueType.Family family
                && value instanceof Record module
                && !(module instanceof MissingModule)) {
            return Optional.of(new ValueType.Struct(
                    module.getClass(), module.getClass().getTypeParameters().length > 0 ? family.argument() : null));
        }
        return presentType() instanceof ValueType.Struct struct ? Optional.of(struct) : Optional.empty();
    }

    private List<Field> fields() {
        return struct().map(ValueType.Struct::fields).orElse(List.of());
    }

    private Node property(Object record, Field of) {
        return new Node(schema, this, of, address.then(of.step()), of.type(), of.get(record));
    }

    private Node element(List<?> list, int index, ValueType element) {
        return new Node(schema, this, field, address.then(index), element, list.get(index));
    }
}
