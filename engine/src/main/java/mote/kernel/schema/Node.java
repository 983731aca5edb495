package mote.kernel.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import mote.base.json.JsonPath;
import org.jspecify.annotations.Nullable;

/**
 * A value inside a document, with its path and its type. Nodes are created on demand and are immutable. A disabled part
 * is null, as it is in the records, except in the view that {@link #includingDisabled} gives.
 */
public final class Node {
    private final Schema schema;
    private final @Nullable Node parent;
    private final @Nullable Field field;
    private final JsonPath address;
    private final ValueType type;
    private final @Nullable Object value;
    private final boolean includesDisabled;

    /** Whether the value comes from {@link UnmappedJson#disabledParts}, and not from its record. */
    private final boolean isDisabledPart;

    Node(Schema schema, ValueType type, @Nullable Object value, boolean includesDisabled) {
        this.schema = schema;
        this.type = type;
        this.value = value;
        this.includesDisabled = includesDisabled;
        parent = null;
        field = null;
        address = JsonPath.ROOT;
        isDisabledPart = false;
    }

    private Node(Node parent, @Nullable Field field, String step, ValueType type, @Nullable Object value) {
        this.parent = parent;
        this.field = field;
        this.type = type;
        schema = parent.schema;
        includesDisabled = parent.includesDisabled;
        address = parent.address.then(step);
        this.value = value == null && includesDisabled ? kept(UnmappedJson::disabledParts) : value;
        isDisabledPart = value == null && this.value != null;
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

    /** Returns this node in a view of the document where disabled parts have their values. */
    public Node includingDisabled() {
        if (includesDisabled) {
            return this;
        }
        return parent == null
                ? new Node(schema, type, value, true)
                : new Node(parent.includingDisabled(), field, address.last(), type, value);
    }

    /** Whether it is a disabled part, or inside one. Only {@link #includingDisabled} leads to such nodes. */
    public boolean isDisabled() {
        return isDisabledPart || (parent != null && parent.isDisabled());
    }

    public boolean isListEntry() {
        return parent != null && parent.value instanceof List<?>;
    }

    /** Returns a list entry's id, if it has one. */
    public Optional<Integer> entryId() {
        return Optional.ofNullable(kept(UnmappedJson::entryIds));
    }

    /** Returns the first entry of this list that has an id. */
    Optional<Node> entryWithId(int id) {
        Node keeper = keeper();
        return keeper == null
                ? Optional.empty()
                : keeper.unmapped().indexOfEntry(pathInKeeper(), id).flatMap(index -> child(index.toString()));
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

    /**
     * Returns the root's value with this node's value replaced, sharing everything that did not change. Ids, disabled
     * parts and unknown keys inside the value stay with what they belong to.
     */
    public <T> T replace(@Nullable Object replacement, Class<T> rootType) {
        return rootType.cast(store(replacement, new Replacement(detached(value), detached(replacement))));
    }

    /**
     * Returns the root's value with this list rearranged. Unlike {@link #replace}, it tells equal entries apart.
     *
     * @param change reorders or removes the entries' indices
     */
    public <T> T rearrange(Consumer<List<Integer>> change, Class<T> rootType) {
        List<?> entries = (List<?>) Objects.requireNonNull(value);
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, entries.size()).boxed().toList());
        change.accept(order);
        List<?> rearranged = order.stream().map(entries::get).toList();
        return rootType.cast(store(rearranged, new Replacement(detached(entries), detached(rearranged), order)));
    }

    /** Returns the root's value without this list entry or optional part. */
    public <T> T remove(Class<T> rootType) {
        if (parent == null || !isListEntry()) {
            return replace(null, rootType);
        }
        int index = Integer.parseInt(address.last());
        return parent.rearrange(order -> order.removeIf(each -> each == index), rootType);
    }

    /** Returns the root's value with an id given to this list entry. */
    public <T> T withEntryId(int id, Class<T> rootType) {
        return rootType.cast(store(value, isDisabledPart, kept -> kept.withEntryId(pathInKeeper(), id)));
    }

    /** Returns the root's value with this optional part, which must have a value, enabled or disabled. */
    public <T> T withEnabled(boolean enabled, Class<T> rootType) {
        return rootType.cast(store(
                Objects.requireNonNull(includingDisabled().value),
                !enabled,
                kept -> kept.withDisabledPart(pathInKeeper(), null)));
    }

    private Object store(@Nullable Object replacement, Replacement parts) {
        return store(replacement, isDisabledPart, kept -> kept.moved(pathInKeeper(), parts::follow));
    }

    /** Stores a value here, applies a change to the nearest unmapped JSON above, and returns the root's new value. */
    private Object store(@Nullable Object stored, boolean disabled, Function<UnmappedJson, UnmappedJson> change) {
        if (parent == null) {
            return Objects.requireNonNull(stored);
        }
        Function<UnmappedJson, UnmappedJson> pending =
                disabled ? change.andThen(kept -> kept.withDisabledPart(pathInKeeper(), stored)) : change;
        Object whole = Objects.requireNonNull(parent.value);
        if (whole instanceof List<?> list) {
            List<Object> entries = new ArrayList<>(list);
            entries.set(Integer.parseInt(address.last()), Objects.requireNonNull(stored));
            return parent.store(List.copyOf(entries), parent.isDisabledPart, pending);
        }
        ValueType.Struct struct = parent.struct().orElseThrow();
        UnmappedJson kept = struct.keepsUnmapped() ? pending.apply(struct.unmapped(whole)) : UnmappedJson.NONE;
        return parent.store(
                struct.with(whole, Objects.requireNonNull(field), disabled ? null : stored, kept),
                parent.isDisabledPart,
                struct.keepsUnmapped() ? Function.identity() : pending);
    }

    /** Returns the nearest record above that keeps unmapped JSON. */
    private @Nullable Node keeper() {
        return parent == null || (parent.presentType() instanceof ValueType.Struct struct && struct.keepsUnmapped())
                ? parent
                : parent.keeper();
    }

    private JsonPath pathInKeeper() {
        return address.after(Objects.requireNonNull(keeper()).address);
    }

    private <T> @Nullable T kept(Function<UnmappedJson, Map<JsonPath, T>> kind) {
        Node keeper = keeper();
        return keeper == null ? null : kind.apply(keeper.unmapped()).get(pathInKeeper());
    }

    private UnmappedJson unmapped() {
        return struct().orElseThrow().unmapped(Objects.requireNonNull(value));
    }

    /** Returns a value of this node's type, as the root of a document of its own. */
    private Node detached(@Nullable Object other) {
        return new Node(schema, type, other, false);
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
        return new Node(this, of, of.step(), of.type(), of.get(record));
    }

    private Node element(List<?> list, int index, ValueType element) {
        return new Node(this, field, Integer.toString(index), element, list.get(index));
    }
}
