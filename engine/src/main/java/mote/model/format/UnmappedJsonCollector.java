package mote.model.format;

import java.util.HashMap;
import java.util.Map;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.kernel.schema.UnmappedJson;
import mote.kernel.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** Collects the {@link UnmappedJson} of one record while it is read. */
final class UnmappedJsonCollector {
    private final JsonPath owner;
    private final Map<JsonPath, Json.Members> unknown = new HashMap<>();
    private final Map<JsonPath, UnmappedJson.OriginalValue> originalValues = new HashMap<>();

    private final Map<JsonPath, Integer> entryIds = new HashMap<>();
    private final Map<JsonPath, Object> disabledParts = new HashMap<>();

    UnmappedJsonCollector(JsonPath owner) {
        this.owner = owner;
    }

    void keepUnknown(JsonPath object, Json.Members keys) {
        unknown.put(object.after(owner), keys);
    }

    void keepOriginal(JsonPath value, Json canonical, Json original) {
        originalValues.put(value.after(owner), new UnmappedJson.OriginalValue(canonical, original));
    }

    void keepEntryId(JsonPath entry, int id) {
        entryIds.put(entry.after(owner), id);
    }

    void keepDisabled(JsonPath part, Object value) {
        disabledParts.put(part.after(owner), value);
    }

    /** Returns how a value that has been read would be written. */
    Json encode(RecordToJsonEncoder encoder, @Nullable Object value, ValueType type, JsonPath at) {
        return encoder.encode(value, type, at.after(owner), unmapped());
    }

    UnmappedJson unmapped() {
        return new UnmappedJson(unknown, originalValues, entryIds, disabledParts);
    }
}
