package mote.editor.panel.outliner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.GroupEdits;
import mote.editor.model.edit.KeyframeTrack;
import mote.editor.model.edit.SelectedItem;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.model.project.SubEmitterTriggers;
import org.jspecify.annotations.Nullable;

/**
 * One row of the outliner.
 *
 * @param path its position in the tree, which tells apart the rows of an emitter that is launched from several places
 * @param item what clicking it selects; null for the project itself
 * @param effect the effect that it is shown under
 * @param note how it is started, if not simply by its effect
 */
record OutlinerRow(
        String path,
        Kind kind,
        @Nullable SelectedItem item,
        @Nullable AssetKey effect,
        String title,
        String note,
        int depth,
        boolean enabled,
        boolean hasChildren,
        boolean folded) {
    /** What a row stands for. */
    enum Kind {
        PROJECT,
        EFFECT,
        GROUP,
        NESTED_EFFECT,
        EMITTER,
        STAGE_MODEL,
        SCENARIO
    }

    boolean isEmitter() {
        return kind == Kind.EMITTER;
    }

    /** The project, then each effect with what it holds, the emitters that no effect starts, and the stage. */
    static List<OutlinerRow> of(Node root, Set<String> folded) {
        return new TreeBuilder(root, folded).build();
    }

    /**
     * The position of a row in the tree.
     *
     * @param shown false beneath a folded row
     * @param opened the emitters whose sub-emitters are already listed in this effect
     */
    private record TreePosition(
            String path, @Nullable AssetKey effect, int depth, boolean shown, Set<AssetKey> opened) {
        static TreePosition top(String path, @Nullable AssetKey effect) {
            return new TreePosition(path, effect, 0, true, new HashSet<>());
        }
    }

    private static final class TreeBuilder {
        private final Node root;
        private final Project project;
        private final Set<String> folded;
        private final List<OutlinerRow> rows = new ArrayList<>();
        private final Set<AssetKey> reached = new HashSet<>();

        TreeBuilder(Node root, Set<String> folded) {
            this.root = root;
            this.project = Project.of(root);
            this.folded = folded;
        }

        List<OutlinerRow> build() {
            rows.add(new OutlinerRow("", Kind.PROJECT, null, null, "Project settings", "", 0, true, false, false));
            for (int id :
                    Asset.byId(project.assets().particleEffectDescriptors()).keySet()) {
                effect(AssetKey.effect(id));
            }
            for (int id :
                    Asset.byId(project.assets().particleEmitterDescriptors()).keySet()) {
                if (!reached.contains(AssetKey.emitter(id))) {
                    emitter(TreePosition.top("emitter " + id, null), SelectedItem.of(AssetKey.emitter(id)), "unused");
                }
            }
            onStage(AssetLibrary.STAGE_MODELS, Kind.STAGE_MODEL, "stage");
            onStage(AssetLibrary.SCENARIOS, Kind.SCENARIO, "scenario");
            return rows;
        }

        private void onStage(String list, Kind kind, String note) {
            project.assets().list(list).stream()
                    .map(Asset::id)
                    .distinct()
                    .forEach(id -> add(
                            TreePosition.top(list + " " + id, null),
                            kind,
                            SelectedItem.of(new AssetKey(list, id)),
                            note,
                            false));
        }

        /** Adds an effect's rows. A group is listed where the first of its emitters would be. */
        private void effect(AssetKey key) {
            Node effect = key.nodeIn(root).orElseThrow();
            TreePosition position = TreePosition.top("effect " + key.id(), key);
            List<Node> launches = SelectedItem.launchesIn(effect);
            List<Node> carriers = KeyframeTrack.carriersIn(effect);
            add(position, Kind.EFFECT, SelectedItem.of(key), "", !launches.isEmpty() || !carriers.isEmpty());
            Map<JsonPath, Node> groups = new HashMap<>();
            carriers.forEach(
                    carrier -> membersOf(carrier).forEach(member -> groups.putIfAbsent(member.address(), carrier)));
            Set<JsonPath> listed = new HashSet<>();
            Stream.concat(
                            launches.stream().map(launch -> groups.getOrDefault(launch.address(), launch)),
                            carriers.stream())
                    .filter(entry -> listed.add(entry.address()))
                    .forEach(entry -> entry(position, entry));
        }

        /** Adds the rows of a launch, a group or a nested effect. */
        private void entry(TreePosition parent, Node entry) {
            if (entry.value() instanceof EmitterLaunch) {
                SelectedItem item = SelectedItem.ofLaunch(entry, project);
                emitter(beneath(parent, item), item, triggerOf(entry));
            } else {
                SelectedItem selectedItem = SelectedItem.ofCarrier(entry, project);
                TreePosition position = beneath(parent, selectedItem);
                boolean nested = entry.value() instanceof Effect.Nested;
                List<Node> members = membersOf(entry);
                add(
                        position,
                        nested ? Kind.NESTED_EFFECT : Kind.GROUP,
                        selectedItem,
                        nested ? "nested effect" : "",
                        !members.isEmpty());
                members.forEach(member -> entry(position, member));
            }
        }

        /**
         * Adds an emitter's rows. Its sub-emitters are listed only where it first appears in an effect, which ends any
         * recursion.
         */
        private void emitter(TreePosition position, SelectedItem item, String note) {
            item.asset().nodeIn(root).ifPresent(emitter -> {
                reached.add(item.asset());
                boolean first = position.opened().add(item.asset());
                List<Node> launches = first ? SelectedItem.launchesIn(emitter) : List.of();
                add(
                        position,
                        Kind.EMITTER,
                        item,
                        first ? note : note.isEmpty() ? "again" : note + ", again",
                        !launches.isEmpty());
                launches.forEach(launch -> entry(position, launch));
            });
        }

        private void add(TreePosition position, Kind kind, SelectedItem item, String note, boolean hasChildren) {
            if (position.shown()) {
                rows.add(new OutlinerRow(
                        position.path(),
                        kind,
                        item,
                        position.effect(),
                        DisplayNames.of(item, root),
                        note,
                        position.depth(),
                        item.asset().in(project).orElseThrow().enabled(),
                        hasChildren,
                        folded.contains(position.path())));
            }
        }

        private TreePosition beneath(TreePosition parent, SelectedItem child) {
            return new TreePosition(
                    parent.path() + "/" + child.relativePath(),
                    parent.effect(),
                    parent.depth() + 1,
                    parent.shown() && !folded.contains(parent.path()),
                    parent.opened());
        }

        private static List<Node> membersOf(Node carrier) {
            return carrier.value() instanceof Effect.Group ? GroupEdits.membersOf(carrier) : List.of();
        }

        private static String triggerOf(Node part) {
            Node parent = part.parent();
            if (parent == null) {
                return "";
            }
            return parent.value() instanceof SubEmitterTriggers
                    ? Objects.requireNonNull(part.field()).label().toLowerCase(Locale.ROOT)
                    : triggerOf(parent);
        }
    }
}
