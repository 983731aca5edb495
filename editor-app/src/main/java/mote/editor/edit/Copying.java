package mote.editor.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import mote.json.Address;
import mote.project.Effect;
import mote.project.Launch;
import mote.project.Project;
import mote.schema.Node;

/** Copies emitters, groups, inner effects and whole effects from a project, which may be the draft's own. */
public final class Copying {
    private final Project source;
    private final Node root;
    private final Draft draft;
    private final Supplier<AssetKey> home;
    private final Transplant transplant;
    private final boolean withinOneProject;

    /** The home is the effect that takes whatever is not an effect itself. It is asked for only if there is any. */
    public Copying(Project source, Draft draft, Supplier<AssetKey> home) {
        this.source = source;
        this.draft = draft;
        this.home = home;
        root = draft.schema().root(source);
        transplant = new Transplant(source, draft);
        withinOneProject = source.equals(draft.project());
    }

    /** A group comes with its emitters, so those need not be picked, and are copied once if they are. */
    public List<Pick> of(List<Pick> picks) {
        References references = References.of(root);
        Set<Pick> carried = picks.stream()
                .flatMap(pick -> pick.carrier(root).stream())
                .filter(carrier -> carrier.value() instanceof Effect.Group)
                .flatMap(group -> Groups.membersOf(group).stream())
                .map(launch -> Pick.ofLaunch(launch, source))
                .collect(Collectors.toSet());
        List<Pick> copies = new ArrayList<>();
        for (Pick pick : picks) {
            if (pick.isCarrier()) {
                copies.add(carrier(pick.carrier(root).orElseThrow()));
            } else if (pick.asset().isEffect()) {
                copies.add(Pick.of(transplant.copy(pick.asset())));
            } else if (pick.asset().isEmitter() && !carried.contains(pick)) {
                copies.add(pick.launch(root, references)
                        .map(this::launchWithItsGroup)
                        .orElseGet(() -> new Arrangement(draft).launch(home.get(), transplant.copy(pick.asset()))));
            }
        }
        return copies;
    }

    /**
     * All that one effect holds joins the home, and the project's other effects come whole. Returns the emitters, inner
     * effects and effects that were made, but for an effect that came only because another places it inside itself.
     */
    public List<Pick> merging(AssetKey effect) {
        Node whole = effect.nodeIn(root).orElseThrow();
        Map<String, String> groups = new HashMap<>();
        List<Pick> copies = new ArrayList<>();
        for (Node carrier : KeyTrack.carriersIn(whole)) {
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
        for (Node launch : Pick.launchesIn(whole)) {
            copies.add(launch(launch, groups.getOrDefault(groupOf(launch), "")));
        }
        whole.child("markers").orElseThrow().children().forEach(marker -> append(marker, "markers"));
        source.assets().particleEffectDescriptors().stream()
                .map(other -> AssetKey.effect(other.id()))
                .filter(other -> !other.equals(effect) && !transplant.hasCopied(other))
                .forEach(other -> copies.add(Pick.of(transplant.copy(other))));
        return copies;
    }

    /** If the home has a group of that name already, the launch joins it. */
    private Pick launchWithItsGroup(Node launch) {
        String name = groupOf(launch);
        if (!Groups.namesIn(home.get(), draft.project()).contains(name)) {
            AssetKey.around(launch.address(), source)
                    .filter(AssetKey::isEffect)
                    .flatMap(effect -> effect.nodeIn(root))
                    .stream()
                    .flatMap(effect -> KeyTrack.carriersIn(effect).stream())
                    .filter(carrier -> carrier.value() instanceof Effect.Group group
                            && group.name().equals(name))
                    .findFirst()
                    .ifPresent(this::group);
        }
        return launch(launch, name);
    }

    private Pick launch(Node launch, String group) {
        Address copy = append(launch, "emitterSpawnContexts");
        draft.set(copy.then("group"), group);
        return Pick.ofLaunch(draft.node(copy), draft.project());
    }

    private Pick carrier(Node carrier) {
        if (carrier.value() instanceof Effect.Inner) {
            Address copy = append(carrier, "innerEffects");
            return Pick.ofCarrier(draft.node(copy), draft.project());
        }
        Node copy = draft.node(group(carrier));
        Groups.membersOf(carrier).forEach(member -> launch(member, Titles.ofCarrier(copy, draft.root())));
        return Pick.ofCarrier(copy, draft.project());
    }

    /** Without its emitters, and numbered if its name is taken. */
    private Address group(Node group) {
        String name =
                Titles.numbered(Titles.ofCarrier(group, root), Groups.namesIn(home.get(), draft.project())::contains);
        Address copy = append(group, "groups");
        draft.set(copy.then("name"), name);
        return copy;
    }

    /**
     * Adds an element to one of the home's lists, with its bindings and with copies of what it refers to. Only an inner
     * effect's double plays the same effect.
     */
    private Address append(Node element, String list) {
        Address copy = draft.append(
                draft.node(home.get()).child(list).orElseThrow().address(), Objects.requireNonNull(element.value()));
        if (!(withinOneProject && element.value() instanceof Effect.Inner)) {
            transplant.redirect(copy);
        }
        transplant.copyBindings(element, copy);
        return copy;
    }

    private static String groupOf(Node launch) {
        return ((Launch) Objects.requireNonNull(launch.value())).group();
    }
}
