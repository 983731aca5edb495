package mote.model.project;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;

/** Removes the assets that no effect uses. That does not change how any effect plays. */
public final class UnusedAssets {
    private static final List<String> MODULE_LISTS = List.of(
            AssetLibrary.FORCES,
            AssetLibrary.MOTIONS,
            AssetLibrary.VISUALS,
            AssetLibrary.SPAWNERS,
            AssetLibrary.PATTERNS,
            AssetLibrary.LINKERS,
            AssetLibrary.RIBBON_GENERATORS);

    private UnusedAssets() {}

    /**
     * Disabled parts go too, and so do disabled emitters and materials, with the references to them.
     *
     * @param forConfetti keeps the files in Confetti's lists, since that runtime loads them all, and the modules that
     *     need no unused asset, so that a Confetti file keeps its values
     */
    public static Project remove(Schema schema, Project authored, boolean forConfetti) {
        Project project = ProjectNodeRemover.without(schema, authored, Node::isDisabled);
        Node root = schema.root(project);
        AssetGraph graph = new AssetGraph(root);
        Set<AssetId> used = new HashSet<>(graph.usedBy(graph.effects()));
        if (forConfetti) {
            root.children().stream()
                    .filter(child -> !(child.value() instanceof AssetLibrary))
                    .forEach(list -> used.addAll(AssetId.referencesIn(list)));
            for (String list : MODULE_LISTS) {
                project.assets().list(list).stream()
                        .map(module -> new AssetId(list, module.id()))
                        .filter(module -> graph.usedBy(List.of(module)).stream()
                                .allMatch(needed -> needed.equals(module) || used.contains(needed)))
                        .forEach(used::add);
            }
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
