package mote.model.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;

/** Identifies an asset by the key of its list in the {@link AssetLibrary}, and its id in that list. */
public record AssetId(String list, int id) {
    /** Returns the asset that a node refers to, or empty unless it is a reference that is set. */
    public static Optional<AssetId> referredToBy(Node node) {
        return node.presentType() instanceof ValueType.Reference(String list) && node.value() instanceof Integer id
                ? Optional.of(new AssetId(list, id))
                : Optional.empty();
    }

    /** Returns the assets that a value and its parts refer to directly, in order. */
    public static List<AssetId> referencesIn(Node value) {
        List<AssetId> found = new ArrayList<>();
        value.walk(node -> referredToBy(node).ifPresent(found::add));
        return found;
    }
}
