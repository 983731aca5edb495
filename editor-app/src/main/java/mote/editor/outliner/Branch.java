package mote.editor.outliner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.project.Asset;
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
        @Nullable Pick pick,
        @Nullable AssetKey effect,
        String title,
        String note,
        int depth,
        boolean enabled,
        boolean hasChildren,
        boolean folded) {

    boolean isEmitter() {
        return pick != null && pick.asset().isEmitter();
    }

    /** The project, then each effect with its emitters, then the emitters that no effect starts. */
    static List<Branch> of(Node root, Set<String> folded) {
        return new Tree(root, folded).grow();
    }

    private static final class Tree {
        private final Node root;
        private final Project project;
        private final Set<String> folded;
        private final List<Branch> branches = new ArrayList<>();
        private final Set<AssetKey> reached = new HashSet<>();

        Tree(Node root, Set<String> folded) {
            this.root = root;
            this.project = (Project) Objects.requireNonNull(root.value());
            this.folded = folded;
        }

        List<Branch> grow() {
            branches.add(new Branch("", null, null, "Project settings", "", 0, true, false, false));
            for (int id :
                    Asset.byId(project.assets().particleEffectDescriptors()).keySet()) {
                add("effect " + id, Pick.of(AssetKey.effect(id)), AssetKey.effect(id), "", 0, true, new HashSet<>());
            }
            for (int id :
                    Asset.byId(project.assets().particleEmitterDescriptors()).keySet()) {
                if (!reached.contains(AssetKey.emitter(id))) {
                    add("emitter " + id, Pick.of(AssetKey.emitter(id)), null, "unused", 0, true, new HashSet<>());
                }
            }
            return branches;
        }

        /** An emitter's children are listed only where it first appears in an effect, which also ends any recursion. */
        private void add(
                String path,
                Pick pick,
                @Nullable AssetKey effect,
                String note,
                int depth,
                boolean shown,
                Set<AssetKey> opened) {
            Asset<?> asset = pick.asset().in(project).orElse(null);
            if (asset == null) {
                return;
            }
            reached.add(pick.asset());
            boolean first = opened.add(pick.asset());
            List<Node> launches = first
                    ? Pick.launchesIn(root.find(pick.asset().addressIn(project)).orElseThrow())
                    : List.of();
            if (shown) {
                String remark = first ? note : note.isEmpty() ? "again" : note + ", again";
                branches.add(new Branch(
                        path,
                        pick,
                        effect,
                        Titles.of(pick.asset(), root),
                        remark,
                        depth,
                        asset.enabled(),
                        !launches.isEmpty(),
                        folded.contains(path)));
            }
            for (Node launch : launches) {
                Pick child = Pick.ofLaunch(launch, project);
                add(
                        path + "/" + child.within(),
                        child,
                        effect,
                        triggerOf(launch),
                        depth + 1,
                        shown && !folded.contains(path),
                        opened);
            }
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
