package mote.editor.document;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import mote.editor.edit.Additions;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Copying;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.schema.Node;
import mote.schema.ValueType;

/** Edits as a designer could make them, in no sensible order. */
public final class RandomEdits {
    private RandomEdits() {}

    public static void apply(Draft draft, SplittableRandom random) {
        Arrangement arrangement = new Arrangement(draft);
        List<Pick> picks = Pick.launchesIn(draft.root()).stream()
                .map(launch -> Pick.ofLaunch(launch, draft.project()))
                .toList();
        switch (picks.isEmpty() ? 0 : random.nextInt(14)) {
            case 0 -> arrangement.addEmitter(arrangement.effectOrNew(null));
            case 1 -> arrangement.addChild(any(picks, random).asset(), any(Arrangement.triggers(), random));
            case 2 ->
                new Copying(draft.project(), draft, () -> arrangement.effectOrNew(null))
                        .of(List.of(any(picks, random)));
            case 3 -> arrangement.delete(List.of(any(picks, random)));
            case 4 -> arrangement.move(any(picks, random), arrangement.effectOrNew(null), random.nextInt(3));
            default -> editProperty(draft, random);
        }
        draft.tidy();
    }

    private static void editProperty(Draft draft, SplittableRandom random) {
        List<Node> nodes = new ArrayList<>();
        draft.root().walk(node -> {
            if (node.address().steps().size() > 3 && node.address().steps().contains(Draft.VALUE)) {
                nodes.add(node);
            }
        });
        Node node = any(nodes, random);
        Additions additions = new Additions(draft);
        if (node.value() == null) {
            additions.switchOn(node.address());
        } else if (node.presentType() instanceof ValueType.Family family) {
            additions.switchType(node.address(), any(draft.schema().variants(family), random));
        } else if (node.value() instanceof List<?>) {
            additions.addElement(node.address());
        } else if (node.value() instanceof Float) {
            draft.set(node.address(), (float) random.nextDouble(10));
        } else if (AssetKey.referredToBy(node).filter(AssetKey::isPart).isPresent()) {
            additions.makeUnique(node.address());
        } else {
            additions.reset(node.address());
        }
    }

    public static <T> T any(List<T> options, SplittableRandom random) {
        return options.get(random.nextInt(options.size()));
    }
}
