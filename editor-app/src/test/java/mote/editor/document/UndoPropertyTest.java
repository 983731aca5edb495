package mote.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import mote.asset.Assets;
import mote.catalog.Catalog;
import mote.editor.edit.Additions;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.format.ProjectFormat;
import mote.schema.Node;
import mote.schema.Schema;
import mote.schema.ValueType;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class UndoPropertyTest {
    private static final Schema SCHEMA = Catalog.builtIn();
    private static final ProjectFormat FORMAT = new ProjectFormat(SCHEMA);
    private static final int EDITS = 25;

    @Property(seed = "20260101", tries = 30, shrinking = ShrinkingMode.OFF)
    void anyEditsLeaveASoundProjectAndUndoneSaveTheOriginalBytes(@ForAll long seed, @ForAll boolean confetti)
            throws Exception {
        Document document = new Document(SCHEMA);
        if (confetti) {
            try (InputStream in = getClass().getResourceAsStream("/confetti/trigger-all-three.json")) {
                document.open(FORMAT.read("case", in.readAllBytes()).project(), Assets.NONE, Origin.unsaved("case"));
            }
        }
        String original = FORMAT.write(document.project());
        SplittableRandom random = new SplittableRandom(seed);
        for (int edit = 0; edit < EDITS; edit++) {
            document.edit("Edit", draft -> editAtRandom(draft, random));
            assertThat(document.references().used())
                    .allMatch(asset -> asset.in(document.project()).isPresent(), "is in the project");
        }
        String edited = FORMAT.write(document.project());
        assertThat(edited).isNotEqualTo(original);
        assertThat(FORMAT.write(FORMAT.read("edited", edited.getBytes(StandardCharsets.UTF_8))
                        .project()))
                .isEqualTo(edited);

        while (document.history().getValue().canUndo()) {
            document.undo();
        }
        assertThat(FORMAT.write(document.project())).isEqualTo(original);
        assertThat(document.modified().getValue()).isFalse();
        while (document.history().getValue().canRedo()) {
            document.redo();
        }
        assertThat(FORMAT.write(document.project())).isEqualTo(edited);
    }

    private static void editAtRandom(Draft draft, SplittableRandom random) {
        Arrangement arrangement = new Arrangement(draft);
        List<Pick> picks = Pick.launchesIn(draft.root()).stream()
                .map(launch -> Pick.ofLaunch(launch, draft.project()))
                .toList();
        switch (picks.isEmpty() ? 0 : random.nextInt(14)) {
            case 0 -> arrangement.addEmitter(arrangement.effectOrNew(null));
            case 1 -> arrangement.addChild(any(picks, random).asset(), any(Arrangement.triggers(), random));
            case 2 ->
                arrangement.copy(draft.project(), List.of(any(picks, random)), () -> arrangement.effectOrNew(null));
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
            additions.switchType(node.address(), any(SCHEMA.variants(family), random));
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

    private static <T> T any(List<T> options, SplittableRandom random) {
        return options.get(random.nextInt(options.size()));
    }
}
