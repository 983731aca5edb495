package mote.editor.edit;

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
import mote.format.Defaults;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.project.Triggers;
import mote.schema.Field;
import mote.schema.Node;
import mote.schema.ValueType;
import org.jspecify.annotations.Nullable;

/** Edits to which emitters there are, and what launches them. Those that make something return it, to be selected. */
public final class Arrangement {
    private static final String LAUNCHES = "emitterSpawnContexts";
    private static final String TRIGGERS = "spawnTriggerDescriptor";

    private final Draft draft;

    public Arrangement(Draft draft) {
        this.draft = draft;
    }

    /** The ways in which a particle can start an emitter: on birth, on death and so on. */
    public static List<Field> triggers() {
        return ValueType.Struct.of(Triggers.class).fields().stream()
                .filter(field -> field.type() instanceof ValueType.Maybe(ValueType.Struct _))
                .toList();
    }

    public Pick addEffect() {
        AssetKey effect = addEmptyEffect();
        addEmitter(effect);
        return Pick.of(effect);
    }

    /** The effect with an id; without one, the first, which is added if there is none. */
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
                Library.EFFECTS,
                Titles.free("Effect", Library.EFFECTS, draft.root()),
                new Defaults(draft.schema()).of(Effect.class));
    }

    public Pick addEmitter(AssetKey effect) {
        return launch(effect, Starter.addEmitter(draft));
    }

    /** Has an effect launch an emitter that the project already has. */
    public Pick launch(AssetKey effect, AssetKey emitter) {
        Address launch = draft.append(launchesOf(effect), Starter.launch());
        draft.set(launch.then("emitterDescriptorId"), emitter.id());
        return pickAt(launch);
    }

    /** Gives an emitter a new child, in place of any that this trigger had. */
    public Pick addChild(AssetKey parent, Field trigger) {
        Additions additions = new Additions(draft);
        Address triggers = draft.node(parent).child(TRIGGERS).orElseThrow().address();
        if (draft.node(triggers).value() == null) {
            additions.switchOn(triggers);
        }
        additions.switchOn(triggers.then(trigger.step()));
        Pick child = pickAt(Pick.launchesIn(draft.node(triggers.then(trigger.step())))
                .getFirst()
                .address());
        allowDepth(parent);
        return child;
    }

    /** Removes the picked launches, carriers and effects, and then whatever only they used. A group's emitters stay. */
    public void delete(List<Pick> picks) {
        Set<AssetKey> wasPlayed = played();
        References references = References.of(draft.root());
        Set<AssetKey> doomed = new HashSet<>();
        List<Node> entries = new ArrayList<>();
        for (Pick pick : picks) {
            if (pick.isCarrier()) {
                pick.carrier(draft.root()).ifPresent(entries::add);
            } else if (pick.launcher() == null) {
                doomed.add(pick.asset());
            } else {
                pick.launch(draft.root(), references).ifPresent(entries::add);
            }
        }
        removeAll(entries);
        doomed.stream().filter(AssetKey::isEffect).forEach(draft::delete);
        wasPlayed.removeAll(played());
        doomed.addAll(wasPlayed);
        for (AssetKey asset : doomed) {
            removeAll(References.of(draft.root()).to(asset));
            draft.delete(asset);
        }
        draft.tidy();
    }

    /**
     * Puts an emitter's launch at an index among an effect's, counted before the move. It leaves its group unless the
     * effect has one of that name.
     */
    public Pick move(Pick pick, AssetKey effect, int index) {
        Node launch = pick.launch(draft.root(), References.of(draft.root())).orElse(null);
        Address list = launchesOf(effect);
        int place = Math.clamp(index, 0, draft.node(list).children().size());
        if (launch != null && launch.address().parent().equals(list)) {
            place -= Integer.parseInt(launch.address().last()) < place ? 1 : 0;
            draft.moveElement(launch.address(), place);
            return pickAt(list.then(place));
        } else if (launch == null) {
            launch(effect, pick.asset());
        } else {
            Transplant bindings = new Transplant(draft.project(), draft);
            Launch value = (Launch) Objects.requireNonNull(launch.value());
            Address moved = draft.append(list, value);
            bindings.copyBindings(launch, moved);
            removeAll(List.of(launch));
            if (!Groups.namesIn(effect, draft.project()).contains(value.group())) {
                draft.set(moved.then("group"), "");
            }
        }
        draft.moveElement(draft.node(list).children().getLast().address(), place);
        return pickAt(list.then(place));
    }

    /** Adds an effect to another's list of inner effects. */
    public Pick placeInside(Address list, AssetKey effect) {
        Address inner = draft.append(list, new Defaults(draft.schema()).of(Effect.Inner.class));
        draft.set(inner.then("effectId"), effect.id());
        return Pick.ofCarrier(draft.node(inner), draft.project());
    }

    /** The emitters that an asset starts, however indirectly. */
    public static Set<AssetKey> descendants(AssetKey asset, Node root) {
        Project project = Project.of(root);
        Set<AssetKey> found = new LinkedHashSet<>();
        Deque<AssetKey> waiting = new ArrayDeque<>(List.of(asset));
        while (!waiting.isEmpty()) {
            root.find(waiting.pop().addressIn(project)).stream()
                    .flatMap(node -> Pick.launchesIn(node).stream())
                    .map(launch -> Pick.ofLaunch(launch, project).asset())
                    .filter(child -> child.in(project).isPresent() && found.add(child))
                    .forEach(waiting::add);
        }
        return found;
    }

    /** A trigger fires only above its depth limit, so a new child needs one that reaches as deep as its parent is. */
    private void allowDepth(AssetKey parent) {
        References references = References.of(draft.root());
        Set<AssetKey> lineage = new HashSet<>();
        Optional<AssetKey> above = Optional.of(parent);
        while (above.isPresent() && lineage.add(above.get())) {
            above = references.usersOf(above.get()).stream()
                    .filter(AssetKey::isEmitter)
                    .findFirst();
        }
        Node limit = draft.node(parent)
                .find(Address.parse(TRIGGERS + "/maximumRecursionDepth"))
                .orElseThrow();
        draft.set(limit.address(), Math.max(lineage.size(), (Integer) Objects.requireNonNull(limit.value())));
    }

    private Set<AssetKey> played() {
        Set<AssetKey> played = new HashSet<>();
        for (Asset<Effect> effect : draft.project().assets().particleEffectDescriptors()) {
            played.addAll(descendants(AssetKey.effect(effect.id()), draft.root()));
        }
        return played;
    }

    /** Takes out the nearest thing around each node that can be absent: an entry of a list, or an optional value. */
    private void removeAll(List<Node> nodes) {
        Set<Address> places = nodes.stream().map(Arrangement::removable).collect(Collectors.toSet());
        List<Node> inOrder = new ArrayList<>();
        draft.root().walk(node -> {
            if (places.contains(node.address())) {
                inOrder.add(node);
            }
        });
        // Last first, so that taking an entry out of a list moves none that is still to come.
        for (Node node : inOrder.reversed()) {
            if (node.type() instanceof ValueType.Maybe) {
                draft.set(node.address(), null);
            } else {
                draft.removeElement(node.address());
            }
        }
    }

    private static Address removable(Node node) {
        Node parent = Objects.requireNonNull(node.parent());
        return node.type() instanceof ValueType.Maybe || parent.value() instanceof List<?>
                ? node.address()
                : removable(parent);
    }

    private Address launchesOf(AssetKey effect) {
        return draft.node(effect).child(LAUNCHES).orElseThrow().address();
    }

    private Pick pickAt(Address launch) {
        return Pick.ofLaunch(draft.node(launch), draft.project());
    }
}
