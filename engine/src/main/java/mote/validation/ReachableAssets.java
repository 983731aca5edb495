package mote.validation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.AssetIndex;
import mote.model.project.AssetLibrary;
import mote.model.project.SubEmitterTriggers;

/** Which assets an effect can really reach. A fault in any other harms nothing until it is put to use. */
final class ReachableAssets {
    private final AssetIndex index;
    private final Set<JsonPath> used = new HashSet<>();
    private final Set<JsonPath> idleTriggers = new HashSet<>();
    private final Map<Integer, Integer> depths = new LinkedHashMap<>();
    private final Deque<Integer> emittersToVisit = new ArrayDeque<>();

    /** Breadth first, so that each emitter is met at the least depth that it can run at. */
    ReachableAssets(Node root, AssetLibrary library) {
        index = new AssetIndex(root);
        library.particleEffectDescriptors().forEach(effect -> use(AssetLibrary.EFFECTS, effect.id(), 0));
        while (!emittersToVisit.isEmpty()) {
            int id = emittersToVisit.removeFirst();
            Node emitter = nodeOf(AssetLibrary.EMITTERS, id).orElseThrow();
            int depth = depths.getOrDefault(id, 0);
            Node triggers = emitter.child("spawnTriggerDescriptor").orElseThrow();
            if (triggers.value() instanceof SubEmitterTriggers limits
                    && depth >= Integer.toUnsignedLong(limits.maximumRecursionDepth())) {
                idleTriggers.add(triggers.address());
            }
            follow(emitter, depth + 1);
        }
    }

    /** The asset that an id means, if it is defined. */
    Optional<Node> nodeOf(String list, int id) {
        return index.nodeOf(list, id);
    }

    /** True also of whatever is outside the asset lists. */
    boolean reaches(JsonPath address) {
        if (address.steps().size() < 3 || !address.steps().getFirst().equals("assets")) {
            return true;
        }
        return used.contains(new JsonPath(address.steps().subList(0, 3))) && !isInIdleTrigger(address);
    }

    /** The ids of the emitters that can run. */
    Set<Integer> emitters() {
        return depths.keySet();
    }

    private boolean isInIdleTrigger(JsonPath address) {
        return address.steps().size() >= 5
                && idleTriggers.contains(new JsonPath(address.steps().subList(0, 5)));
    }

    private void use(String list, int id, int depth) {
        Node node = nodeOf(list, id).orElse(null);
        if (node == null || !(node.value() instanceof Asset<?> asset && asset.enabled()) || !used.add(node.address())) {
            return;
        }
        if (list.equals(AssetLibrary.EMITTERS)) {
            depths.put(id, depth);
            emittersToVisit.addLast(id);
        } else {
            follow(node, depth);
        }
    }

    private void follow(Node asset, int depth) {
        asset.walk(node -> {
            if (node.presentType() instanceof ValueType.Reference(String list)
                    && node.value() instanceof Integer id
                    && !isInIdleTrigger(node.address())) {
                use(list, id, depth);
            }
        });
    }
}
