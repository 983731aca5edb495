package mote.validation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mote.json.Address;
import mote.project.Asset;
import mote.project.AssetIndex;
import mote.project.Library;
import mote.project.Triggers;
import mote.schema.Node;
import mote.schema.ValueType;

/** Which assets an effect can really reach. A fault in any other harms nothing until it is put to use. */
final class Usage {
    private final AssetIndex index;
    private final Set<Address> used = new HashSet<>();
    private final Set<Address> idleTriggers = new HashSet<>();
    private final Map<Integer, Integer> depths = new LinkedHashMap<>();
    private final Deque<Integer> emittersToVisit = new ArrayDeque<>();

    /** Breadth first, so that each emitter is met at the least depth that it can run at. */
    Usage(Node root, Library library) {
        index = new AssetIndex(root);
        library.particleEffectDescriptors().forEach(effect -> use(Library.EFFECTS, effect.id(), 0));
        while (!emittersToVisit.isEmpty()) {
            int id = emittersToVisit.removeFirst();
            Node emitter = nodeOf(Library.EMITTERS, id).orElseThrow();
            int depth = depths.getOrDefault(id, 0);
            Node triggers = emitter.child("spawnTriggerDescriptor").orElseThrow();
            if (triggers.value() instanceof Triggers limits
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
    boolean reaches(Address address) {
        if (address.steps().size() < 3 || !address.steps().getFirst().equals("assets")) {
            return true;
        }
        return used.contains(new Address(address.steps().subList(0, 3))) && !isInIdleTrigger(address);
    }

    /** The ids of the emitters that can run. */
    Set<Integer> emitters() {
        return depths.keySet();
    }

    private boolean isInIdleTrigger(Address address) {
        return address.steps().size() >= 5
                && idleTriggers.contains(new Address(address.steps().subList(0, 5)));
    }

    private void use(String list, int id, int depth) {
        Node node = nodeOf(list, id).orElse(null);
        if (node == null || !(node.value() instanceof Asset<?> asset && asset.enabled()) || !used.add(node.address())) {
            return;
        }
        if (list.equals(Library.EMITTERS)) {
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
