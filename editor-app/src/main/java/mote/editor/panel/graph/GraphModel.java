package mote.editor.panel.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ReferenceIndex;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.model.project.SubEmitterTriggers;

/** A project's assets and the references between them, as sockets and wires. */
final class GraphModel {
    static final String TRIGGERS = "spawnTriggerDescriptor";

    private static final List<String> STACKS =
            List.of("forceFieldIds", "motionBehaviorIds", "visualBehaviorIds", "colliderIds");

    private final Node root;
    private final Project project;
    private final Map<AssetKey, List<Socket>> sockets = new LinkedHashMap<>();
    private final List<Wire> wires = new ArrayList<>();
    private final Map<AssetKey, Integer> depths = new HashMap<>();

    GraphModel(Node root) {
        this.root = root;
        project = Project.of(root);
        measureDepths();
        for (Field list : ValueType.Struct.of(AssetLibrary.class).fields()) {
            project.assets().list(list.key()).stream()
                    .map(asset -> new AssetKey(list.key(), asset.id()))
                    .distinct()
                    .forEach(this::read);
        }
    }

    Node root() {
        return root;
    }

    Project project() {
        return project;
    }

    Set<AssetKey> assets() {
        return sockets.keySet();
    }

    List<Socket> socketsOf(AssetKey asset) {
        return sockets.getOrDefault(asset, List.of());
    }

    List<Wire> wires() {
        return wires;
    }

    List<AssetKey> usersOf(AssetKey asset) {
        return wires.stream()
                .filter(wire -> wire.target().equals(asset))
                .map(wire -> wire.socket().owner())
                .distinct()
                .toList();
    }

    /** The fewest triggers between an effect and an emitter; empty if no effect leads to it. */
    Optional<Integer> depthOf(AssetKey emitter) {
        return Optional.ofNullable(depths.get(emitter));
    }

    Node nodeOf(AssetKey asset) {
        return asset.nodeIn(root).orElseThrow();
    }

    String titleOf(AssetKey asset) {
        return DisplayNames.of(asset, root);
    }

    Optional<Emitter> emitter(AssetKey asset) {
        return asset.in(project)
                .map(Asset::value)
                .filter(Emitter.class::isInstance)
                .map(Emitter.class::cast);
    }

    /** The emitter itself, and all that it starts directly or indirectly. */
    Set<AssetKey> reachableFrom(AssetKey emitter) {
        return depthsFrom(List.of(emitter)).keySet();
    }

    private void measureDepths() {
        depths.putAll(depthsFrom(project.assets().particleEffectDescriptors().stream()
                .flatMap(effect -> effect.value().emitterSpawnContexts().stream())
                .map(launch -> AssetKey.emitter(launch.emitterDescriptorId()))
                .toList()));
    }

    /** Maps reachable emitters to their depth. It is breadth first, so each gets its smallest depth. */
    private Map<AssetKey, Integer> depthsFrom(List<AssetKey> first) {
        Map<AssetKey, Integer> found = new LinkedHashMap<>();
        first.forEach(emitter -> found.put(emitter, 0));
        Deque<AssetKey> waiting = new ArrayDeque<>(found.keySet());
        while (!waiting.isEmpty()) {
            AssetKey parent = waiting.pop();
            for (EmitterLaunch launch :
                    emitter(parent).map(Emitter::subEmitters).orElse(List.of())) {
                AssetKey child = AssetKey.emitter(launch.emitterDescriptorId());
                if (found.putIfAbsent(child, found.getOrDefault(parent, 0) + 1) == null) {
                    waiting.add(child);
                }
            }
        }
        return found;
    }

    private void read(AssetKey asset) {
        Node node = nodeOf(asset);
        List<Socket> own = new ArrayList<>();
        if (asset.isEffect()) {
            own.add(new Socket(
                    asset,
                    node.child("emitterSpawnContexts").orElseThrow().address(),
                    "Starts",
                    AssetLibrary.EMITTERS,
                    Socket.Kind.LAUNCHES));
        } else if (asset.isEmitter()) {
            JsonPath triggers = node.child(TRIGGERS).orElseThrow().address();
            HierarchyEdits.triggers()
                    .forEach(trigger -> own.add(new Socket(
                            asset,
                            triggers.then(trigger.step()),
                            trigger.label(),
                            AssetLibrary.EMITTERS,
                            Socket.Kind.TRIGGER)));
            STACKS.forEach(key -> own.add(socketAt(asset, node.child(key).orElseThrow())));
        }
        for (Node reference : ReferenceIndex.in(node)) {
            AssetKey target = AssetKey.referredToBy(reference).orElseThrow();
            Node parent = Objects.requireNonNull(reference.parent());
            Socket socket = own.stream()
                    .filter(each -> each.startsEmitters()
                            && target.isEmitter()
                            && reference.address().startsWith(each.path()))
                    .findFirst()
                    .orElseGet(() -> socketAt(asset, parent.value() instanceof List<?> ? parent : reference));
            if (!own.contains(socket)) {
                own.add(socket);
            }
            if (target.in(project).isPresent()) {
                wires.add(wire(socket, target, reference.address()));
            }
        }
        sockets.put(asset, List.copyOf(own));
    }

    private Wire wire(Socket socket, AssetKey target, JsonPath reference) {
        boolean trigger = socket.kind() == Socket.Kind.TRIGGER;
        int limit = emitter(socket.owner())
                .map(Emitter::spawnTriggerDescriptor)
                .map(SubEmitterTriggers::maximumRecursionDepth)
                .orElse(0);
        return new Wire(
                socket,
                target,
                reference,
                trigger && reachableFrom(target).contains(socket.owner()),
                trigger && depthOf(socket.owner()).orElse(0) >= Integer.toUnsignedLong(limit),
                limit);
    }

    private static Socket socketAt(AssetKey owner, Node node) {
        ValueType type =
                node.presentType() instanceof ValueType.ListOf(ValueType element) ? element : node.presentType();
        return new Socket(
                owner,
                node.address(),
                Objects.requireNonNull(node.field()).label(),
                ((ValueType.Reference) type).list(),
                node.presentType() instanceof ValueType.ListOf ? Socket.Kind.LIST : Socket.Kind.SINGLE);
    }
}
