package mote.editor.model.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.format.ProjectFormat;
import mote.module.catalog.ModuleCatalog;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class UndoPropertyTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();
    private static final ProjectFormat FORMAT = new ProjectFormat(SCHEMA);
    private static final int EDITS = 25;

    @Property(seed = "20260101", tries = 30, shrinking = ShrinkingMode.OFF)
    void anyEditsLeaveASoundProjectAndUndoneSaveTheOriginalBytes(@ForAll long seed, @ForAll boolean confetti)
            throws Exception {
        Document document = new Document(SCHEMA);
        if (confetti) {
            try (InputStream in = getClass().getResourceAsStream("/confetti/trigger-all-three.json")) {
                document.open(
                        FORMAT.read("case", in.readAllBytes()).project(),
                        LoadedAssets.NONE,
                        DocumentLocation.unsaved("case"));
            }
        }
        String original = FORMAT.write(document.project());
        SplittableRandom random = new SplittableRandom(seed);
        for (int edit = 0; edit < EDITS; edit++) {
            document.edit("Edit", draft -> RandomEdits.apply(draft, random));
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
}
