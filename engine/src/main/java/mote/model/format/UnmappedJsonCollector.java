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
    private final Map<JsonPath, UnmappedJson.Spelling> spellings = new HashMap<>();

    UnmappedJsonCollector(JsonPath owner) {
        this.owner = owner;
    }

    void keepUnknown(JsonPath object, Json.Members keys) {
        unknown.put(object.after(owner), keys);
    }

    void keepSpelling(JsonPath value, Json canonical, Json original) {
        spellings.put(value.after(owner), new UnmappedJson.Spelling(canonical, original));
    }

    UnmappedJson leftovers() {
        return new UnmappedJson(unknown, spellings);
    }
}
