package mote.editor.model.document;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.HierarchyCopier;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;

/** Makes edits that a user could make, in random order. */
public final class RandomEdits {
    private RandomEdits() {}

    public static void apply(ProjectDraft draft, SplittableRandom random) {
        HierarchyEdits hierarchy = new HierarchyEdits(draft);
        List<SelectedItem> items = SelectedItem.launchesIn(draft.root()).stream()
                .map(launch -> SelectedItem.ofLaunch(launch, draft.project()))
                .toList();
        switch (items.isEmpty() ? 0 : random.nextInt(14)) {
            case 0 -> hierarchy.addEmitter(hierarchy.effectOrNew(null));
            case 1 -> hierarchy.addSubEmitter(any(items, random).asset(), any(HierarchyEdits.triggers(), random));
            case 2 ->
                new HierarchyCopier(draft.project(), draft, () -> hierarchy.effectOrNew(null))
                        .copy(List.of(any(items, random)));
            case 3 -> hierarchy.delete(List.of(any(items, random)));
            case 4 -> hierarchy.move(any(items, random), hierarchy.effectOrNew(null), random.nextInt(3));
            default -> editProperty(draft, random);
        }
        draft.deleteOrphans();
    }

    private static void editProperty(ProjectDraft draft, SplittableRandom random) {
        List<Node> nodes = new ArrayList<>();
        draft.root().walk(node -> {
            if (node.address().steps().size() > 3 && node.address().steps().contains(ProjectDraft.VALUE)) {
                nodes.add(node);
            }
        });
        Node node = any(nodes, random);
        AssetCreator creator = new AssetCreator(draft);
        if (node.value() == null) {
            creator.enableWithDefault(node.address());
        } else if (node.presentType() instanceof ValueType.Family family) {
            creator.switchType(node.address(), any(draft.schema().variants(family), random));
        } else if (node.value() instanceof List<?>) {
            creator.addElement(node.address());
        } else if (node.value() instanceof Float) {
            draft.set(node.address(), (float) random.nextDouble(10));
        } else if (AssetKey.referredToBy(node).filter(AssetKey::isPart).isPresent()) {
            creator.makeUnique(node.address());
        } else {
            creator.reset(node.address());
        }
    }

    public static <T> T any(List<T> options, SplittableRandom random) {
        return options.get(random.nextInt(options.size()));
    }
}
