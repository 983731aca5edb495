package mote.editor.model.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.kernel.schema.Node;
import mote.model.project.Project;

/** An index from each asset of a project to the references to it. */
public final class ReferenceIndex {
    private final Project project;
    private final Map<AssetKey, List<Node>> references = new LinkedHashMap<>();

    private ReferenceIndex(Node root) {
        project = Project.of(root);
        for (Node reference : in(root)) {
            references
                    .computeIfAbsent(AssetKey.referredToBy(reference).orElseThrow(), _ -> new ArrayList<>())
                    .add(reference);
        }
    }

    /** Walks the whole project, so keep the result. */
    public static ReferenceIndex of(Node root) {
        return new ReferenceIndex(root);
    }

    /** The references that are set, at or beneath a node. */
    public static List<Node> in(Node node) {
        List<Node> found = new ArrayList<>();
        node.walk(each -> AssetKey.referredToBy(each).ifPresent(_ -> found.add(each)));
        return found;
    }

    public Set<AssetKey> used() {
        return Collections.unmodifiableSet(references.keySet());
    }

    public List<Node> to(AssetKey asset) {
        return references.getOrDefault(asset, List.of());
    }

    /** The assets that refer to this one, each once. */
    public List<AssetKey> usersOf(AssetKey asset) {
        return to(asset).stream()
                .flatMap(reference -> AssetKey.containing(reference.address(), project).stream())
                .distinct()
                .toList();
    }

    /** The emitter or effect under which a user would look for an asset; failing that, the asset itself. */
    public AssetKey ownerOf(AssetKey asset) {
        AssetKey owner = asset;
        Set<AssetKey> seen = new HashSet<>();
        while (!owner.isEmitter()
                && !owner.isEffect()
                && seen.add(owner)
                && !usersOf(owner).isEmpty()) {
            owner = usersOf(owner).getFirst();
        }
        return owner;
    }
}
