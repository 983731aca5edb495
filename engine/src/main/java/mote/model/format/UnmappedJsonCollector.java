package mote.model.format;

import java.util.HashMap;
import java.util.Map;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.kernel.schema.UnmappedJson;

/** Collects the {@link UnmappedJson} of one record while it is read. */
final class UnmappedJsonCollector {
    private final JsonPath owner;
    private final Map<JsonPath, Json.Members> unknown = new HashMap<>();
    private final Map<JsonPath, UnmappedJson.OriginalValue> originalValues = new HashMap<>();

    UnmappedJsonCollector(JsonPath owner) {
        this.owner = owner;
    }

    void keepUnknown(JsonPath object, Json.Members keys) {
        unknown.put(object.after(owner), keys);
    }

    void keepOriginal(JsonPath value, Json canonical, Json original) {
        originalValues.put(value.after(owner), new UnmappedJson.OriginalValue(canonical, original));
    }

    UnmappedJson unmapped() {
        return new UnmappedJson(unknown, originalValues);
    }
}
