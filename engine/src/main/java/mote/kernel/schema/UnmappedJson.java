package mote.kernel.schema;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import org.jspecify.annotations.Nullable;

/**
 * What a file says that the records have no component for, kept so that saving loses none of it.
 *
 * <p>A record with a component of this type keeps it for everything inside it, by paths relative to itself, so that it
 * moves with the record when that is reordered or copied. {@link Node#replace} keeps those paths up to date.
 *
 * @param unknown for each object, the keys that nothing reads
 * @param originalValues the original text of values that the model holds only approximately, such as a negative seed or
 *     0.1234567891
 * @param entryIds the ids of the list entries that have one, which {@link StablePath}s refer to
 * @param disabledParts the values of the optional parts that are disabled. Their records hold null instead, so that
 *     nothing that plays or exports a project has to know of them.
 */
public record UnmappedJson(
        Map<JsonPath, Json.Members> unknown,
        Map<JsonPath, OriginalValue> originalValues,
        Map<JsonPath, Integer> entryIds,
        Map<JsonPath, Object> disabledParts) {
    public static final UnmappedJson NONE = new UnmappedJson(Map.of(), Map.of(), Map.of(), Map.of());

    public UnmappedJson {
        unknown = Map.copyOf(unknown);
        originalValues = Map.copyOf(originalValues);
        entryIds = Map.copyOf(entryIds);
        disabledParts = Map.copyOf(disabledParts);
    }

    /** Write {@code original} for as long as the model's value would be written as {@code canonical}. */
    public record OriginalValue(Json canonical, Json original) {}

    Optional<Integer> indexOfEntry(JsonPath list, int id) {
        return entryIds.entrySet().stream()
                .filter(entry ->
                        entry.getValue() == id && entry.getKey().parent().equals(list))
                .map(entry -> Integer.valueOf(entry.getKey().last()))
                .min(Comparator.naturalOrder());
    }

    UnmappedJson withEntryId(JsonPath entry, int id) {
        Map<JsonPath, Integer> ids = new HashMap<>(entryIds);
        ids.put(entry, id);
        return new UnmappedJson(unknown, originalValues, ids, disabledParts);
    }

    /** With a null value, the part is no longer kept. */
    UnmappedJson withDisabledPart(JsonPath part, @Nullable Object value) {
        Map<JsonPath, Object> parts = new HashMap<>(disabledParts);
        parts.compute(part, (samePart, previous) -> value);
        return new UnmappedJson(unknown, originalValues, entryIds, parts);
    }

    /** Moves what is kept at or beneath a path. The function maps paths relative to it, and drops those it does not. */
    UnmappedJson moved(JsonPath within, Function<JsonPath, Optional<JsonPath>> move) {
        return equals(NONE)
                ? this
                : new UnmappedJson(
                        moved(unknown, within, move),
                        moved(originalValues, within, move),
                        moved(entryIds, within, move),
                        moved(disabledParts, within, move));
    }

    private static <T> Map<JsonPath, T> moved(
            Map<JsonPath, T> kept, JsonPath within, Function<JsonPath, Optional<JsonPath>> move) {
        Map<JsonPath, T> moved = new HashMap<>();
        kept.forEach((path, value) -> (path.startsWith(within)
                        ? move.apply(path.after(within)).map(within::then)
                        : Optional.of(path))
                .ifPresent(now -> moved.put(now, value)));
        return moved;
    }
}
