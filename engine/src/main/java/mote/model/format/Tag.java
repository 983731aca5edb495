package mote.model.format;

import java.util.Objects;
import mote.base.json.Json;
import mote.kernel.schema.Field;
import mote.kernel.schema.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * A key that the file adds to a value of any type. In an object it stands beside the value's own keys. A number, a
 * vector or any other plain value is wrapped: {@code {"enabled": false, "value": 32}}.
 */
public enum Tag {
    /** On a list entry: the id by which bindings refer to it. */
    ID("id"),
    /** On an optional part: false if it is disabled. */
    ENABLED("enabled");

    public static final String VALUE_KEY = "value";

    /** The prefix for a preserved unknown key that would otherwise be taken for one of Mote's own. */
    static final String UNREAD_PREFIX = "unread:";

    private final String key;

    /** The spelling in an object that has a property of the same name, or is a plug-in's module and so may have. */
    private final String escapedKey;

    /** A value, and its tag's value if it had one. */
    record Split(Json value, @Nullable Json tag) {}

    Tag(String key) {
        this.key = key;
        escapedKey = "$" + key;
    }

    public String key() {
        return key;
    }

    /** Whether a value of this type has to be wrapped to take a tag. */
    public static boolean wraps(ValueType type) {
        return !(type instanceof ValueType.Family || (type instanceof ValueType.Struct struct && !struct.isTuple()));
    }

    static boolean isDisabled(Json part) {
        Json.Members object = Json.Members.of(part);
        return object.get(ENABLED.key) == Json.Literal.FALSE || object.get(ENABLED.escapedKey) == Json.Literal.FALSE;
    }

    Split split(Json json, ValueType type) {
        if (!(json instanceof Json.Members object && isIn(object, type))) {
            return new Split(json, null);
        }
        String written = keyIn(object, type);
        Json value = wraps(type) ? object.get(VALUE_KEY) : object.without(written);
        return value == null ? new Split(json, null) : new Split(value, object.get(written));
    }

    /** Tags a value, unless the tag is null. Either way, an unknown key of the tag's name is renamed. */
    Json attach(@Nullable Json tag, Json value, ValueType type) {
        Json untagged = value instanceof Json.Members object && isIn(object, type)
                ? renamed(object, keyIn(object, type))
                : value;
        if (tag == null) {
            return untagged;
        } else if (untagged instanceof Json.Members object && !wraps(type)) {
            return object.withFirst(keyIn(object, type), tag);
        }
        return Json.Members.EMPTY.with(key, tag).with(VALUE_KEY, untagged);
    }

    private boolean isIn(Json.Members object, ValueType type) {
        return (object.get(key) != null || object.get(escapedKey) != null) && object.get(keyIn(object, type)) != null;
    }

    private String keyIn(Json.Members object, ValueType type) {
        boolean isTaken = switch (type) {
            case ValueType.Struct struct ->
                struct.fields().stream().map(Field::key).anyMatch(key::equals);
            // The schema refuses a module with a property called id.
            case ValueType.Family family ->
                this != ID && object.get(family.tag()) instanceof Json.Text(String name) && name.contains(":");
            default -> false;
        };
        return isTaken ? escapedKey : key;
    }

    private static Json.Members renamed(Json.Members object, String unknown) {
        String free = unknown;
        while (object.get(free) != null) {
            free = UNREAD_PREFIX + free;
        }
        return object.without(unknown).with(free, Objects.requireNonNull(object.get(unknown)));
    }
}
