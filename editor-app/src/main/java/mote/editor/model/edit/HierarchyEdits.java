package mote.editor.model.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import mote.base.json.JsonPath;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.model.project.SubEmitterTriggers;
import org.jspecify.annotations.Nullable;

/**
 * Adds, moves and deletes emitters and their launches. Methods that create an item return it, so that it can be
 * selected.
 */
public final class HierarchyEdits {
    private static final String LAUNCHES = "emitterSpawnContexts";
    private static final String TRIGGERS = "spawnTriggerDescriptor";

    private final ProjectDraft draft;

    public HierarchyEdits(ProjectDraft draft) {
        this.draft = draft;
    }

    /** The triggers by which a particle can start a sub-emitter: on spawn, on death and so on. */
    public static List<Field> triggers() {
        return ValueType.Struct.of(SubEmitterTriggers.class).fields().stream()
                .filter(field -> field.type() instanceof ValueType.Maybe(ValueType.Struct _))
                .toList();
    }

    public SelectedItem addEffect() {
        AssetKey effect = addEmptyEffect();
        addEmitter(effect);
        return SelectedItem.of(effect);
    }

    /** Returns the effect with an id. For a null id it returns the first effect, and adds one if there is none. */
    public AssetKey effectOrNew(@Nullable Integer id) {
        List<Asset<Effect>> effects = draft.project().assets().particleEffectDescriptors();
        if (id != null) {
            return AssetKey.effect(id);
        }
        return effects.isEmpty()
                ? addEmptyEffect()
                : AssetKey.effect(effects.getFirst().id());
    }

    public AssetKey addEmptyEffect() {
        return draft.add(
                AssetLibrary.EFFECTS,
                DisplayNames.unique("Effect", AssetLibrary.EFFECTS, draft.root()),
                new DefaultValues(draft.schema()).of(Effect.class));
    }

    public SelectedItem addEmitter(AssetKey effect) {
        return launch(effect, ProjectTemplates.addEmitter(draft));
    }

    /** Adds a launch of an existing emitter to an effect. */
    public SelectedItem launch(AssetKey effect, AssetKey emitter) {
        JsonPath launch = draft.append(launchesOf(effect), ProjectTemplates.launch());
        draft.set(launch.then("emitterDescriptorId"), emitter.id());
        return itemAt(launch);
    }

    /** Gives an emitter a new sub-emitter, replacing any that this trigger had. */
    public SelectedItem addSubEmitter(AssetKey parent, Field trigger) {
        AssetCreator creator = new AssetCreator(draft);
        JsonPath triggers = draft.node(parent).child(TRIGGERS).orElseThrow().address();
        creator.setEnabled(triggers, true);
        creator.enableWithDefault(triggers.then(trigger.step()));
        SelectedItem child = itemAt(SelectedItem.launchesIn(draft.node(triggers.then(trigger.step())))
                .getFirst()
                .address());
        raiseDepthLimit(parent);
        return child;
    }

    /** Removes the selected launches, groups and effects, and then whatever only they used. A group's emitters stay. */
    public void delete(List<SelectedItem> items) {
        Set<AssetKey> wasReachable = reachableEmitters();
        ReferenceIndex references = ReferenceIndex.of(draft.root());
        Set<AssetKey> toDelete = new HashSet<>();
        List<Node> entries = new ArrayList<>();
        for (SelectedItem item : items) {
            if (item.isCarrier()) {
                item.carrier(draft.root()).ifPresent(entries::add);
            } else if (item.launcher() == null) {
                toDelete.add(item.asset());
            } else {
                item.launch(draft.root(), references).ifPresent(entries::add);
            }
        }
        removeAll(entries);
        toDelete.stream().filter(AssetKey::isEffect).forEach(draft::delete);
        wasReachable.removeAll(reachableEmitters());
        toDelete.addAll(wasReachable);
        for (AssetKey asset : toDelete) {
            removeAll(ReferenceIndex.of(draft.root()).to(asset));
            draft.delete(asset);
        }
        draft.deleteOrphans();
    }

    /**
     * Moves an emitter's launch to an index in an effect's list, counted before the move. It leaves its group unless
     * the effect has one of that name.
     */
    public SelectedItem move(SelectedItem item, AssetKey effect, int index) {
        Node launch = item.launch(draft.root(), ReferenceIndex.of(draft.root())).orElse(null);
        JsonPath list = launchesOf(effect);
        int position = Math.clamp(index, 0, draft.node(list).children().size());
        if (launch != null && launch.address().parent().equals(list)) {
            position -= Integer.parseInt(launch.address().last()) < position ? 1 : 0;
            draft.moveElement(launch.address(), position);
            return itemAt(list.then(position));
        } else if (launch == null) {
            launch(effect, item.asset());
        } else {
            AssetCopier bindings = new AssetCopier(draft.project(), draft);
            EmitterLaunch value = (EmitterLaunch) Objects.requireNonNull(launch.value());
            JsonPath moved = draft.append(list, value);
            bindings.copyBindings(launch, moved);
            removeAll(List.of(launch));
            if (!GroupEdits.namesIn(effect, draft.project()).contains(value.group())) {
                draft.set(moved.then("group"), "");
            }
        }
        draft.moveElement(draft.node(list).children().getLast().address(), position);
        return itemAt(list.then(position));
    }

    /** Adds an effect to another's list of nested effects. */
    public SelectedItem addNestedEffect(JsonPath list, AssetKey effect) {
        JsonPath nested = draft.append(list, new DefaultValues(draft.schema()).of(Effect.Nested.class));
        draft.set(nested.then("effectId"), effect.id());
        return SelectedItem.ofCarrier(draft.node(nested), draft.project());
    }

    /** The emitters that an asset starts, directly or indirectly. */
    public static Set<AssetKey> descendants(AssetKey asset, Node root) {
        Project project = Project.of(root);
        Set<AssetKey> found = new LinkedHashSet<>();
        Deque<AssetKey> waiting = new ArrayDeque<>(List.of(asset));
        while (!waiting.isEmpty()) {
            root.find(waiting.pop().addressIn(project)).stream()
                    .flatMap(node -> SelectedItem.launchesIn(node).stream())
                    .map(launch -> SelectedItem.ofLaunch(launch, project).asset())
                    .filter(child -> child.in(project).isPresent() && found.add(child))
                    .forEach(waiting::add);
        }
        return found;
    }

    /** Raises the parent's depth limit to the parent's own depth, since a trigger does not fire beyond that limit. */
    private void raiseDepthLimit(AssetKey parent) {
        ReferenceIndex references = ReferenceIndex.of(draft.root());
        Set<AssetKey> ancestors = new HashSet<>();
        Optional<AssetKey> above = Optional.of(parent);
        while (above.isPresent() && ancestors.add(above.get())) {
            above = references.usersOf(above.get()).stream()
                    .filter(AssetKey::isEmitter)
                    .findFirst();
        }
        Node limit = draft.node(parent)
                .find(JsonPath.parse(TRIGGERS + "/maximumRecursionDepth"))
                .orElseThrow();
        draft.set(limit.address(), Math.max(ancestors.size(), (Integer) Objects.requireNonNull(limit.value())));
    }

    private Set<AssetKey> reachableEmitters() {
        Set<AssetKey> reachableEmitters = new HashSet<>();
        for (Asset<Effect> effect : draft.project().assets().particleEffectDescriptors()) {
            reachableEmitters.addAll(descendants(AssetKey.effect(effect.id()), draft.root()));
        }
        return reachableEmitters;
    }

    /** Removes each node's nearest removable ancestor: a list element or an optional value. */
    private void removeAll(List<Node> nodes) {
        Set<JsonPath> paths = nodes.stream().map(HierarchyEdits::removable).collect(Collectors.toSet());
        List<Node> inOrder = new ArrayList<>();
        draft.root().walk(node -> {
            if (paths.contains(node.address())) {
                inOrder.add(node);
            }
        });
        // In reverse order, so that removing an element does not shift those still to be removed.
        inOrder.reversed()
                .forEach(node -> draft.replace(draft.node(node.address()).remove(Project.class)));
    }

    private static JsonPath removable(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        return node.type() instanceof ValueType.Maybe || parent.value() instanceof List<?>
                ? node.address()
                : removable(parent);
    }

    private JsonPath launchesOf(AssetKey effect) {
        return draft.node(effect).child(LAUNCHES).orElseThrow().address();
    }

    private SelectedItem itemAt(JsonPath launch) {
        return SelectedItem.ofLaunch(draft.node(launch), draft.project());
    }
}
