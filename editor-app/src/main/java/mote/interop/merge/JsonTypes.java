package mote.interop.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import mote.base.json.Json;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.Tag;
import mote.model.project.AssetId;
import org.jspecify.annotations.Nullable;

/** The schema's types of the parts of a saved value. */
record JsonTypes(Schema schema) {
    static ValueType present(ValueType type) {
        return type instanceof ValueType.Maybe(ValueType present) ? present : type;
    }

    /** Whether a plain value has been wrapped in an object, to take an id or to be disabled. */
    static boolean isWrapper(@Nullable Json json) {
        Set<String> keys = Json.Members.of(json).members().keySet();
        return keys.size() == 2
                && keys.contains(Tag.VALUE_KEY)
                && (keys.contains(Tag.ID.key()) || keys.contains(Tag.ENABLED.key()));
    }

    static @Nullable Json unwrapped(@Nullable Json json) {
        return isWrapper(json) ? Json.Members.of(json).get(Tag.VALUE_KEY) : json;
    }

    /** Returns the family of the module that a type is, or that it holds inline. */
    static Optional<ValueType.Family> moduleIn(ValueType type) {
        return switch (type) {
            case ValueType.Family family -> Optional.of(family);
            case ValueType.Struct struct ->
                struct.fields().stream()
                        .filter(Field::isInline)
                        .flatMap(field -> moduleIn(field.type()).stream())
                        .findFirst();
            default -> Optional.empty();
        };
    }

    /** Returns an object's fields by key, with those of inline records. A module's count only if the object has one. */
    Map<String, Field> fields(ValueType type, Json.Members object) {
        List<Field> declared = switch (type) {
            case ValueType.Struct struct -> struct.fields();
            case ValueType.Family family
            when object.get(family.tag()) instanceof Json.Text(String name) ->
                schema.variantNamed(family, name).map(ModuleVariant::fields).orElse(List.of());
            default -> List.of();
        };
        Map<String, Field> fields = new HashMap<>();
        declared.forEach(
                field -> fields.putAll(field.isInline() ? fields(field.type(), object) : Map.of(field.key(), field)));
        return fields;
    }

    List<AssetId> referencesIn(Json json, ValueType type) {
        List<AssetId> found = new ArrayList<>();
        var _ = mapReferences(json, type, asset -> {
            found.add(asset);
            return Optional.of(asset.id());
        });
        return found;
    }

    /**
     * Changes every reference. One that is mapped to nothing takes the nearest list entry or optional part with it, and
     * if there is none, the result is empty.
     */
    Optional<Json> mapReferences(Json json, ValueType type, Function<AssetId, Optional<Integer>> change) {
        if (type instanceof ValueType.Maybe(ValueType present)) {
            return mapReferences(json, present, change).or(() -> Optional.of(Json.Literal.NULL));
        }
        return switch (json) {
            case Json.Numeral id
            when type instanceof ValueType.Reference(String list) ->
                change.apply(new AssetId(list, idOf(id))).map(JsonTypes::numeralOf);
            case Json.Items(List<Json> items)
            when type instanceof ValueType.ListOf(ValueType element) ->
                Optional.of(new Json.Items(items.stream()
                        .flatMap(item -> mapReferences(item, element, change).stream())
                        .toList()));
            case Json.Members wrapper
            when Tag.wraps(type) && isWrapper(wrapper) ->
                mapReferences(Objects.requireNonNull(unwrapped(wrapper)), type, change)
                        .map(value -> wrapper.with(Tag.VALUE_KEY, value));
            case Json.Members object -> mapMembers(object, type, change);
            default -> Optional.of(json);
        };
    }

    private Optional<Json> mapMembers(
            Json.Members object, ValueType type, Function<AssetId, Optional<Integer>> change) {
        Map<String, Field> fields = fields(type, object);
        Map<String, Json> members = new LinkedHashMap<>();
        object.members().forEach((key, member) -> {
            Field field = fields.get(key);
            (field == null ? Optional.of(member) : mapReferences(member, field.type(), change))
                    .ifPresent(mapped -> members.put(key, mapped));
        });
        return members.size() == object.members().size() ? Optional.of(new Json.Members(members)) : Optional.empty();
    }

    /** Ids are unsigned. */
    static int idOf(Json.Numeral id) {
        return (int) (long) id.value();
    }

    static Json numeralOf(int id) {
        return Json.Numeral.of(Integer.toUnsignedLong(id));
    }

    /** Returns the id of an asset or of a list entry. */
    static Optional<Integer> entryId(Json entry) {
        return Json.Members.of(entry).get(Tag.ID.key()) instanceof Json.Numeral id
                ? Optional.of(idOf(id))
                : Optional.empty();
    }

    static List<Json> itemsOf(@Nullable Json list) {
        return list instanceof Json.Items(List<Json> items) ? items : List.of();
    }
}
