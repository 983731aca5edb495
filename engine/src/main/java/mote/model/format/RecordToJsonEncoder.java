package mote.model.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.kernel.schema.Field;
import mote.kernel.schema.MissingModule;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Schema;
import mote.kernel.schema.UnmappedJson;
import mote.kernel.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** Turns model values into JSON, with every default written out and all unmapped JSON restored. */
public final class RecordToJsonEncoder {

    private final Schema schema;
    private final boolean moteKeys;

    /** With {@code moteKeys} off, only Confetti's keys are written. */
    public RecordToJsonEncoder(Schema schema, boolean moteKeys) {
        this.schema = schema;
        this.moteKeys = moteKeys;
    }

    public Json encode(@Nullable Object value, ValueType type) {
        return encode(value, type, JsonPath.ROOT, UnmappedJson.NONE);
    }

    /** The path is relative to the record that owns the unmapped JSON. */
    Json encode(@Nullable Object value, ValueType type, JsonPath at, UnmappedJson unmapped) {
        if (moteKeys && type instanceof ValueType.Maybe(ValueType present)) {
            Object part = value == null ? unmapped.disabledParts().get(at) : value;
            return part == null
                    ? encode(null, present, at, unmapped)
                    : Tag.ENABLED.attach(
                            value == null ? Json.Literal.FALSE : null, encode(part, present, at, unmapped), present);
        }
        Json canonical = value == null ? Json.Literal.NULL : present(value, type, at, unmapped);
        UnmappedJson.OriginalValue originalValue = unmapped.originalValues().get(at);
        return originalValue != null && originalValue.canonical().equals(canonical)
                ? originalValue.original()
                : canonical;
    }

    private Json present(Object value, ValueType type, JsonPath at, UnmappedJson unmapped) {
        return switch (type) {
            case ValueType.Maybe(ValueType present) -> present(value, present, at, unmapped);
            case ValueType.Choice unused -> new Json.Text(ValueType.Choice.nameOf(value));
            case ValueType.Scalar unused -> scalar(value);
            case ValueType.Reference unused -> scalar(value);
            case ValueType.ListOf(ValueType element) -> {
                List<Json> items = new ArrayList<>();
                for (Object item : (List<?>) value) {
                    items.add(entry(item, element, at.then(items.size()), unmapped));
                }
                yield new Json.Items(items);
            }
            case ValueType.Struct struct
            when struct.keepsUnmapped() -> object(value, type, JsonPath.ROOT, struct.unmapped(value));
            case ValueType.Struct unused -> object(value, type, at, unmapped);
            case ValueType.Family unused -> object(value, type, at, unmapped);
        };
    }

    private static Json scalar(Object value) {
        return switch (value) {
            case Json opaque -> opaque;
            case String text -> new Json.Text(text);
            case Boolean flag -> Json.of(flag);
            default -> JsonNumbers.write(value);
        };
    }

    private Json entry(Object value, ValueType type, JsonPath at, UnmappedJson unmapped) {
        Json json = encode(value, type, at, unmapped);
        Integer id = unmapped.entryIds().get(at);
        return moteKeys ? Tag.ID.attach(id == null ? null : JsonNumbers.write(id), json, type) : json;
    }

    private Json object(Object value, ValueType type, JsonPath at, UnmappedJson unmapped) {
        Map<String, Json> members = new LinkedHashMap<>();
        addMembers(value, type, at, unmapped, members);
        unmapped.unknown().getOrDefault(at, Json.Members.EMPTY).members().forEach((key, kept) -> {
            String free = key;
            while (members.containsKey(free)) {
                free = Tag.UNREAD_PREFIX + free;
            }
            members.put(free, kept);
        });
        return new Json.Members(members);
    }

    private void addMembers(
            Object value, ValueType type, JsonPath at, UnmappedJson unmapped, Map<String, Json> members) {
        List<Field> fields;
        if (type instanceof ValueType.Family family) {
            if (value instanceof MissingModule missing) {
                members.put(family.tag(), new Json.Text(missing.type()));
                members.putAll(missing.properties().members());
                return;
            }
            ModuleVariant variant = schema.variantOf(family, value)
                    .orElseThrow(() -> new IllegalArgumentException(
                            value.getClass().getName() + " is listed by no plug-in, so it has no name in files"));
            members.put(family.tag(), new Json.Text(variant.name()));
            fields = variant.fields();
        } else {
            fields = ((ValueType.Struct) type).fields();
        }
        for (Field field : fields) {
            Object member = field.get(value);
            if (field.isInline()) {
                addMembers(Objects.requireNonNull(member), field.type(), at.then(field.step()), unmapped, members);
            } else if (moteKeys || !field.isMoteOnly()) {
                Json json = encode(member, field.type(), at.then(field.step()), unmapped);
                if (!isLeftOut(field, json)) {
                    members.put(field.key(), json);
                }
            }
        }
    }

    private static boolean isLeftOut(Field field, Json json) {
        return switch (field.rule()) {
            case ABSENT_IF_NULL -> json == Json.Literal.NULL;
            case ABSENT_IF_EMPTY ->
                json == Json.Literal.FALSE || json.equals(new Json.Text("")) || json.equals(new Json.Items(List.of()));
            default -> false;
        };
    }
}
