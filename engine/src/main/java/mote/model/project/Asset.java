package mote.model.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.InlineInJson;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.UnmappedJson;
import mote.spi.Property;

/** An entry of one of the {@link AssetLibrary}'s lists. */
public record Asset<T>(
        @ConfettiKeyRule(ConfettiKeyRule.Rule.REQUIRED)
        @Property(help = "The id by which other assets refer to it. Each list has its own ids.")
        int id,

        @MoteOnly @Property(help = "Its display name.") String name,

        @MoteOnly
        @Property(help = "A disabled force, behaviour or emitter keeps its values and does nothing.", initial = "true")
        boolean enabled,

        @InlineInJson T value,

        @MoteOnly @Property(help = "Its properties that are bound to parameters.")
        List<ParameterBinding> bindings,

        UnmappedJson leftovers) {

    public static <T> Asset<T> of(int id, String name, T value) {
        return new Asset<>(id, name, true, value, List.of(), UnmappedJson.NONE);
    }

    /** Returns the index of an id in a list, or −1. If an id is repeated, the last counts. */
    public static int indexOf(List<? extends Asset<?>> assets, int id) {
        int index = assets.size() - 1;
        while (index >= 0 && assets.get(index).id() != id) {
            index--;
        }
        return index;
    }

    public static <T> Optional<Asset<T>> find(List<Asset<T>> assets, int id) {
        int index = indexOf(assets, id);
        return index < 0 ? Optional.empty() : Optional.of(assets.get(index));
    }

    /** Indexes assets by id, for when there are many to look up. If an id is repeated, the last counts. */
    public static <T> Map<Integer, Asset<T>> byId(List<Asset<T>> assets) {
        Map<Integer, Asset<T>> index = new LinkedHashMap<>();
        assets.forEach(asset -> index.put(asset.id(), asset));
        return index;
    }

    /** Returns, in order, the assets of an id list that exist and are enabled. */
    public static <T> Stream<Asset<T>> enabledAmong(Map<Integer, Asset<T>> assets, List<Integer> ids) {
        return ids.stream().flatMap(id -> Stream.ofNullable(assets.get(id))).filter(Asset::enabled);
    }

    public Asset<T> withValue(T changed) {
        return new Asset<>(id, name, enabled, changed, bindings, leftovers);
    }

    /** Returns the name by which games and the command line refer to it. */
    public String nameOrId() {
        return name.isEmpty() ? Integer.toUnsignedString(id) : name;
    }
}
