package mote.validation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.AssetGraph;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.SubEmitterTriggers;

/** The assets that playing an effect can reach. An error in any other asset is harmless until that is used. */
final class ReachableAssets {
    private final AssetGraph graph;
    private final Set<JsonPath> reached;
    /** The triggers of emitters that only run at or beyond their recursion limit, and so never fire. */
    private final Set<JsonPath> idleTriggers = new HashSet<>();
    /** The lowest trigger depth at which each emitter runs, by id. */
    private final Map<Integer, Integer> depths = new HashMap<>();

    ReachableAssets(Node root) {
        graph = new AssetGraph(root);
        reached = graph.walk(graph.effects().stream().filter(this::isEnabled).toList(), this::follow).stream()
                .map(asset -> graph.nodeOf(asset).orElseThrow().address())
                .collect(Collectors.toSet());
    }

    /** Returns the asset with an id, if it is defined. */
    Optional<Node> nodeOf(String list, int id) {
        return graph.nodeOf(new AssetId(list, id));
    }

    Set<AssetId> usedBy(AssetId asset) {
        return graph.usedBy(List.of(asset));
    }

    /** Whether a value can be reached. Everything outside the asset lists can. */
    boolean reaches(JsonPath address) {
        if (address.steps().size() < 3 || !address.steps().getFirst().equals("assets")) {
            return true;
        }
        return reached.contains(new JsonPath(address.steps().subList(0, 3))) && !isInIdleTrigger(address);
    }

    /** Returns the ids of the emitters that can run. */
    Set<Integer> emitters() {
        return depths.keySet();
    }

    /** The walk is breadth first and starts from all effects, so it first meets an emitter at its lowest depth. */
    private boolean follow(AssetGraph.Reference reference) {
        AssetId target = reference.target();
        if (isInIdleTrigger(reference.address()) || !isEnabled(target)) {
            return false;
        }
        if (isEmitter(target) && !depths.containsKey(target.id())) {
            AssetId owner = reference.owner();
            int depth = isEmitter(owner) ? depths.getOrDefault(owner.id(), 0) + 1 : 0;
            depths.put(target.id(), depth);
            graph.nodeOf(target)
                    .flatMap(emitter -> emitter.child("spawnTriggerDescriptor"))
                    .filter(node -> node.value() instanceof SubEmitterTriggers triggers
                            && depth >= Integer.toUnsignedLong(triggers.maximumRecursionDepth()))
                    .ifPresent(triggers -> idleTriggers.add(triggers.address()));
        }
        return true;
    }

    private boolean isEnabled(AssetId id) {
        return graph.nodeOf(id).map(Node::value).orElse(null) instanceof Asset<?> asset && asset.enabled();
    }

    private boolean isInIdleTrigger(JsonPath address) {
        return address.steps().size() >= 5
                && idleTriggers.contains(new JsonPath(address.steps().subList(0, 5)));
    }

    private static boolean isEmitter(AssetId asset) {
        return asset.list().equals(AssetLibrary.EMITTERS);
    }
}
