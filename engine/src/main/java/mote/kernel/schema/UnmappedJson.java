package mote.kernel.schema;

import java.util.Map;
import mote.base.json.Json;
import mote.base.json.JsonPath;

/**
 * JSON that the model has no place for, kept so that saving loses none of it.
 *
 * <p>A record with a component of this type keeps the unmapped JSON of everything inside it, by paths relative to
 * itself, so that it moves with the record when that is reordered or copied.
 *
 * @param unknown for each object, the keys that nothing reads
 * @param originalValues the original text of values that the model holds only approximately, such as a negative seed or
 *     0.1234567891
 */
public record UnmappedJson(Map<JsonPath, Json.Members> unknown, Map<JsonPath, OriginalValue> originalValues) {
    public static final UnmappedJson NONE = new UnmappedJson(Map.of(), Map.of());

    public UnmappedJson {
        unknown = Map.copyOf(unknown);
        originalValues = Map.copyOf(originalValues);
    }

    /** Write {@code original} for as long as the model's value would be written as {@code canonical}. */
    public record OriginalValue(Json canonical, Json original) {}
}
