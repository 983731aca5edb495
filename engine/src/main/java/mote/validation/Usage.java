package mote.validation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Library;
import mote.project.Triggers;
import mote.schema.Field;
import mote.schema.Leftovers;
import mote.schema.Node;
import mote.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** Which assets an effect can really reach. A fault in any other harms nothing until it is put to use. */
final class Usage {
    private final Node root;
    private final Library library;
    private final Map<String, Map<Integer, Integer>> indices = new HashMap<>();
    private final Set<Address> used = new HashSet<>();
    private final Set<Address> idleTriggers = new HashSet<>();
    private final Map<Integer, Integer> depths = new LinkedHashMap<>();
    private final Map<AssetId, List<AssetId>> references = new HashMap<>();
    private final Deque<Integer> emittersToVisit = new ArrayDeque<>();

    private record AssetId(String list, int id) {}

    /** Breadth first, so that each emitter is met at the least depth that it can run at. */
    Usage(Node root, Library library) {
        this.root = root;
        this.library = library;
        for (Field list : ValueType.Struct.of(Library.class).fields()) {
            List<Asset<?>> assets = library.list(list.key());
            Map<Integer, Integer> byId = new HashMap<>();
            for (int i = 0; i < assets.size(); i++) {
                byId.put(assets.get(i).id(), i);
            }
            indices.put(list.key(), byId);
        }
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
        return Optional.ofNullable(indices.getOrDefault(list, Map.of()).get(id))
                .flatMap(index -> root.find(Library.addressOf(list).then(index)));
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

    /** One effect, with only the assets that it refers to however indirectly, in their order. */
    Library libraryOf(int effectId) {
        Set<AssetId> reached = new HashSet<>(Set.of(new AssetId(Library.EFFECTS, effectId)));
        for (Deque<AssetId> waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
            references.computeIfAbsent(waiting.pop(), this::referencesIn).stream()
                    .filter(reached::add)
                    .forEach(waiting::add);
        }
        ValueType.Struct struct = ValueType.Struct.of(Library.class);
        List<@Nullable Object> lists = new ArrayList<>();
        for (Field list : struct.fields()) {
            lists.add(reached.stream()
                    .filter(key -> key.list().equals(list.key()))
                    .map(key -> indices.getOrDefault(key.list(), Map.of()).get(key.id()))
                    .filter(Objects::nonNull)
                    .sorted()
                    .map(library.list(list.key())::get)
                    .toList());
        }
        return (Library) struct.make(lists, Leftovers.NONE);
    }

    private List<AssetId> referencesIn(AssetId asset) {
        List<AssetId> found = new ArrayList<>();
        nodeOf(asset.list(), asset.id())
                .ifPresent(whole -> whole.walk(node -> {
                    if (node.presentType() instanceof ValueType.Reference(String list)
                            && node.value() instanceof Integer id) {
                        found.add(new AssetId(list, id));
                    }
                }));
        return found;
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
