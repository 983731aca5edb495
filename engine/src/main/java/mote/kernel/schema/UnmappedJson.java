package mote.kernel.schema;

import java.util.Map;
import mote.base.json.Json;
import mote.base.json.JsonPath;

/**
 * What a file said that the model has no place for, so that saving loses none of it.
 *
 * <p>A record with a component of this type keeps the leftovers of all that is inside it, by addresses relative to
 * itself, and so they move with it when it is reordered or copied.
 *
 * @param unknown for each object, the keys that nothing reads
 * @param spellings values that the model holds only roughly, such as a negative seed or 0.1234567891
 */
public record UnmappedJson(Map<JsonPath, Json.Members> unknown, Map<JsonPath, Spelling> spellings) {
    public static final UnmappedJson NONE = new UnmappedJson(Map.of(), Map.of());

    public UnmappedJson {
        unknown = Map.copyOf(unknown);
        spellings = Map.copyOf(spellings);
    }

    /** Write {@code original} for as long as the model's value would be written as {@code canonical}. */
    public record Spelling(Json canonical, Json original) {}
}
