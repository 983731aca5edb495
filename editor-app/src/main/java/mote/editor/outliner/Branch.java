package mote.editor.outliner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Groups;
import mote.editor.edit.KeyTrack;
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Launch;
import mote.project.Project;
import mote.project.Triggers;
import mote.schema.Node;
import org.jspecify.annotations.Nullable;

/**
 * One line of the outliner.
 *
 * @param path where it is in the tree, which tells apart the lines of an emitter that is launched from several places
 * @param pick null for the project itself
 * @param effect the effect that it is shown under
 * @param note how it is started, if not simply by its effect
 */
record Branch(
        String path,
        Kind kind,
        @Nullable Pick pick,
        @Nullable AssetKey effect,
        String title,
        String note,
        int depth,
        boolean enabled,
        boolean hasChildren,
        boolean folded) {
    /** What a line stands for. */
    enum Kind {
        PROJECT,
        EFFECT,
        GROUP,
        INNER_EFFECT,
        EMITTER
    }

    boolean isEmitter() {
        return kind == Kind.EMITTER;
    }

    /** The project, then each effect with what it holds, then the emitters that no effect starts. */
    static List<Branch> of(Node root, Set<String> folded) {
        return new Tree(root, folded).grow();
    }

    /**
     * Where a line goes.
     *
     * @param shown false beneath a line that is folded
     * @param opened the emitters whose children are listed already in this effect
     */
    private record Place(String path, @Nullable AssetKey effect, int depth, boolean shown, Set<AssetKey> opened) {
        static Place top(String path, @Nullable AssetKey effect) {
            return new Place(path, effect, 0, true, new HashSet<>());
        }
    }

    private static final class Tree {
        private final Node root;
        private final Project project;
        private final Set<String> folded;
        private final List<Branch> branches = new ArrayList<>();
        private final Set<AssetKey> reached = new HashSet<>();

        Tree(Node root, Set<String> folded) {
            this.root = root;
            this.project = Project.of(root);
            this.folded = folded;
        }

        List<Branch> grow() {
            branches.add(new Branch("", Kind.PROJECT, null, null, "Project settings", "", 0, true, false, false));
            for (int id :
                    Asset.byId(project.assets().particleEffectDescriptors()).keySet()) {
                effect(AssetKey.effect(id));
            }
            for (int id :
                    Asset.byId(project.assets().particleEmitterDescriptors()).keySet()) {
                if (!reached.contains(AssetKey.emitter(id))) {
                    emitter(Place.top("emitter " + id, null), Pick.of(AssetKey.emitter(id)), "unused");
                }
            }
            return branches;
        }

        /** A group stands where the first of its emitters would. */
        private void effect(AssetKey key) {
            Node effect = key.nodeIn(root).orElseThrow();
            Place place = Place.top("effect " + key.id(), key);
            List<Node> launches = Pick.launchesIn(effect);
            List<Node> carriers = KeyTrack.carriersIn(effect);
            add(place, Kind.EFFECT, Pick.of(key), "", !launches.isEmpty() || !carriers.isEmpty());
            Map<Address, Node> groups = new HashMap<>();
            carriers.forEach(
                    carrier -> membersOf(carrier).forEach(member -> groups.putIfAbsent(member.address(), carrier)));
            Set<Address> listed = new HashSet<>();
            Stream.concat(
                            launches.stream().map(launch -> groups.getOrDefault(launch.address(), launch)),
                            carriers.stream())
                    .filter(entry -> listed.add(entry.address()))
                    .forEach(entry -> entry(place, entry));
        }

        /** A launch, a group or an inner effect. */
        private void entry(Place parent, Node entry) {
            if (entry.value() instanceof Launch) {
                Pick pick = Pick.ofLaunch(entry, project);
                emitter(beneath(parent, pick), pick, triggerOf(entry));
            } else {
                Pick pick = Pick.ofCarrier(entry, project);
                Place place = beneath(parent, pick);
                boolean inner = entry.value() instanceof Effect.Inner;
                List<Node> members = membersOf(entry);
                add(
                        place,
                        inner ? Kind.INNER_EFFECT : Kind.GROUP,
                        pick,
                        inner ? "inner effect" : "",
                        !members.isEmpty());
                members.forEach(member -> entry(place, member));
            }
        }

        /** An emitter's children are listed only where it first appears in an effect, which also ends any recursion. */
        private void emitter(Place place, Pick pick, String note) {
            pick.asset().nodeIn(root).ifPresent(emitter -> {
                reached.add(pick.asset());
                boolean first = place.opened().add(pick.asset());
                List<Node> launches = first ? Pick.launchesIn(emitter) : List.of();
                add(
                        place,
                        Kind.EMITTER,
                        pick,
                        first ? note : note.isEmpty() ? "again" : note + ", again",
                        !launches.isEmpty());
                launches.forEach(launch -> entry(place, launch));
            });
        }

        private void add(Place place, Kind kind, Pick pick, String note, boolean hasChildren) {
            if (place.shown()) {
                branches.add(new Branch(
                        place.path(),
                        kind,
                        pick,
                        place.effect(),
                        Titles.of(pick, root),
                        note,
                        place.depth(),
                        pick.asset().in(project).orElseThrow().enabled(),
                        hasChildren,
                        folded.contains(place.path())));
            }
        }

        private Place beneath(Place parent, Pick child) {
            return new Place(
                    parent.path() + "/" + child.within(),
                    parent.effect(),
                    parent.depth() + 1,
                    parent.shown() && !folded.contains(parent.path()),
                    parent.opened());
        }

        private static List<Node> membersOf(Node carrier) {
            return carrier.value() instanceof Effect.Group ? Groups.membersOf(carrier) : List.of();
        }

        private static String triggerOf(Node part) {
            Node parent = part.parent();
            if (parent == null) {
                return "";
            }
            return parent.value() instanceof Triggers
                    ? Objects.requireNonNull(part.field()).label().toLowerCase(Locale.ROOT)
                    : triggerOf(parent);
        }
    }
}
