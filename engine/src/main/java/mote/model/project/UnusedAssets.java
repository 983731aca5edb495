package mote.model.project;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;

/** Removes the assets that no effect uses. That does not change how any effect plays. */
public final class UnusedAssets {
    private UnusedAssets() {}

    /**
     * Disabled emitters and materials go too, with the references to them.
     *
     * @param keepsListed whether the files in Confetti's lists count as used, since that runtime loads them all
     */
    public static Project remove(Schema schema, Project project, boolean keepsListed) {
        Node root = schema.root(project);
        AssetGraph graph = new AssetGraph(root);
        Set<AssetId> used = new HashSet<>(graph.usedBy(graph.effects()));
        if (keepsListed) {
            root.children().stream()
                    .filter(child -> !(child.value() instanceof AssetLibrary))
                    .forEach(list -> used.addAll(AssetId.referencesIn(list)));
        }
        // A reference that was already broken is the author's, and is kept.
        Project kept = ProjectNodeRemover.without(
                schema,
                graph.keeping(used),
                node -> AssetId.referredToBy(node)
                        .filter(asset ->
                                !used.contains(asset) && graph.nodeOf(asset).isPresent())
                        .isPresent());
        return ProjectNodeRemover.without(
                schema,
                kept,
                node -> node.value() instanceof Project.ImageSet set
                        && set.imageIds().isEmpty()
                        && !root.find(node.address()).map(Node::value).equals(Optional.of(set)));
    }
}
