package mote.model.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;

/** Finds a project's assets by id without searching, for when there are many to look up. */
final class AssetIndex {
    private final Node root;
    private final Map<String, Map<Integer, Integer>> indices = new HashMap<>();

    /** The node is a project's root. */
    AssetIndex(Node root) {
        this.root = root;
        for (Field list : ValueType.Struct.of(AssetLibrary.class).fields()) {
            List<Asset<?>> assets = Project.of(root).assets().list(list.key());
            Map<Integer, Integer> byId = new HashMap<>();
            for (int i = 0; i < assets.size(); i++) {
                byId.put(assets.get(i).id(), i);
            }
            indices.put(list.key(), byId);
        }
    }

    /** Returns the asset with an id, if it is defined. */
    Optional<Node> nodeOf(String list, int id) {
        return indexOf(list, id)
                .flatMap(index -> root.find(AssetLibrary.addressOf(list).then(index)));
    }

    /** Returns an asset's index in its list. */
    Optional<Integer> indexOf(String list, int id) {
        return Optional.ofNullable(indices.getOrDefault(list, Map.of()).get(id));
    }
}
