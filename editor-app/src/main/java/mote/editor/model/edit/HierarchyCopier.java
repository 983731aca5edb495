package mote.editor.model.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;

/** Copies emitters, groups, nested effects and whole effects from a project, which may be the draft's own. */
public final class HierarchyCopier {
    private final Project source;
    private final Node root;
    private final ProjectDraft draft;
    private final Supplier<AssetKey> destination;
    private final AssetCopier copier;
    private final boolean withinOneProject;

    /** The destination effect receives everything that is not itself an effect. It is requested only when needed. */
    public HierarchyCopier(Project source, ProjectDraft draft, Supplier<AssetKey> destination) {
        this.source = source;
        this.draft = draft;
        this.destination = destination;
        root = draft.schema().root(source);
        copier = new AssetCopier(source, draft);
        withinOneProject = source.equals(draft.project());
    }

    /** Copies the items. A group's emitters come with it, and are copied once even if they are also selected. */
    public List<SelectedItem> copy(List<SelectedItem> items) {
        ReferenceIndex references = ReferenceIndex.of(root);
        Set<SelectedItem> inSelectedGroups = items.stream()
                .flatMap(item -> item.carrier(root).stream())
                .filter(carrier -> carrier.value() instanceof Effect.Group)
                .flatMap(group -> GroupEdits.membersOf(group).stream())
                .map(launch -> SelectedItem.ofLaunch(launch, source))
                .collect(Collectors.toSet());
        List<SelectedItem> copies = new ArrayList<>();
        for (SelectedItem selectedItem : items) {
            if (selectedItem.isCarrier()) {
                copies.add(carrier(selectedItem.carrier(root).orElseThrow()));
            } else if (selectedItem.asset().isEffect()) {
                copies.add(SelectedItem.of(copier.copy(selectedItem.asset())));
            } else if (selectedItem.asset().isEmitter() && !inSelectedGroups.contains(selectedItem)) {
                copies.add(selectedItem
                        .launch(root, references)
                        .map(this::copyLaunchAndGroup)
                        .orElseGet(() -> new HierarchyEdits(draft)
                                .launch(destination.get(), copier.copy(selectedItem.asset()))));
            }
        }
        return copies;
    }

    /**
     * Merges one effect's contents into the destination, and copies the project's other effects whole. Returns the new
     * emitters, nested effects and effects, except effects that were copied only because another nests them.
     */
    public List<SelectedItem> merge(AssetKey effect) {
        Node whole = effect.nodeIn(root).orElseThrow();
        mergeSettings(whole);
        Map<String, String> groups = new HashMap<>();
        List<SelectedItem> copies = new ArrayList<>();
        for (Node carrier : KeyframeTrack.carriersIn(whole)) {
            if (carrier.value() instanceof Effect.Group group) {
                groups.putIfAbsent(
                        group.name(),
                        ((Effect.Group) Objects.requireNonNull(
                                        draft.node(group(carrier)).value()))
                                .name());
            } else {
                copies.add(carrier(carrier));
            }
        }
        for (Node launch : SelectedItem.launchesIn(whole)) {
            copies.add(launch(launch, groups.getOrDefault(groupOf(launch), "")));
        }
        whole.child("markers").orElseThrow().children().forEach(marker -> append(marker, "markers"));
        source.assets().particleEffectDescriptors().stream()
                .map(other -> AssetKey.effect(other.id()))
                .filter(other -> !other.equals(effect) && !copier.hasCopied(other))
                .forEach(other -> copies.add(SelectedItem.of(copier.copy(other))));
        return copies;
    }

    /**
     * The destination keeps the settings that its own emitters play by, and gains the bindings and the farther detail
     * levels that it lacks. An empty one takes everything.
     */
    private void mergeSettings(Node whole) {
        Effect own =
                (Effect) destination.get().in(draft.project()).orElseThrow().value();
        for (String key : List.of("hueShift", "sleepWhenHidden", "priority")) {
            Node setting = whole.child(key).orElseThrow();
            if (own.emitterSpawnContexts().isEmpty() && own.innerEffects().isEmpty()) {
                draft.set(destination.get(), key, setting.value());
            }
            Node target = draft.node(destination.get()).child(key).orElseThrow();
            if (Objects.equals(target.value(), setting.value())
                    && BindingLookup.bindingsOf(target).isEmpty()) {
                copier.copyBindings(setting, target.address());
            }
        }
        whole.child("detailLevels").orElseThrow().children().stream()
                .skip(own.detailLevels().size())
                .filter(level -> level.value() instanceof Effect.DetailLevel added
                        && own.detailLevels().stream().allMatch(kept -> kept.distance() < added.distance()))
                .forEach(level -> append(level, "detailLevels"));
    }

    /** If the destination already has a group of that name, the launch joins it. */
    private SelectedItem copyLaunchAndGroup(Node launch) {
        String name = groupOf(launch);
        if (!GroupEdits.namesIn(destination.get(), draft.project()).contains(name)) {
            AssetKey.containing(launch.address(), source)
                    .filter(AssetKey::isEffect)
                    .flatMap(effect -> effect.nodeIn(root))
                    .stream()
                    .flatMap(effect -> KeyframeTrack.carriersIn(effect).stream())
                    .filter(carrier -> carrier.value() instanceof Effect.Group group
                            && group.name().equals(name))
                    .findFirst()
                    .ifPresent(this::group);
        }
        return launch(launch, name);
    }

    private SelectedItem launch(Node launch, String group) {
        JsonPath copy = append(launch, "emitterSpawnContexts");
        draft.set(copy.then("group"), group);
        return SelectedItem.ofLaunch(draft.node(copy), draft.project());
    }

    private SelectedItem carrier(Node carrier) {
        if (carrier.value() instanceof Effect.Nested) {
            JsonPath copy = append(carrier, "innerEffects");
            return SelectedItem.ofCarrier(draft.node(copy), draft.project());
        }
        Node copy = draft.node(group(carrier));
        GroupEdits.membersOf(carrier).forEach(member -> launch(member, DisplayNames.ofCarrier(copy, draft.root())));
        return SelectedItem.ofCarrier(copy, draft.project());
    }

    /** Copies a group without its emitters, numbering its name if that is taken. */
    private JsonPath group(Node group) {
        String name = DisplayNames.numbered(
                DisplayNames.ofCarrier(group, root), GroupEdits.namesIn(destination.get(), draft.project())::contains);
        JsonPath copy = append(group, "groups");
        draft.set(copy.then("name"), name);
        return copy;
    }

    /**
     * Appends an element to one of the destination's lists, with its bindings and copies of what it refers to. A nested
     * effect that is duplicated within a project keeps playing the same effect.
     */
    private JsonPath append(Node element, String list) {
        JsonPath copy = draft.append(
                draft.node(destination.get()).child(list).orElseThrow().address(),
                Objects.requireNonNull(element.value()));
        if (!(withinOneProject && element.value() instanceof Effect.Nested)) {
            copier.redirect(copy);
        }
        copier.copyBindings(element, copy);
        return copy;
    }

    private static String groupOf(Node launch) {
        return ((EmitterLaunch) Objects.requireNonNull(launch.value())).group();
    }
}
