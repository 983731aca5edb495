package mote.editor.model.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import mote.base.json.JsonPath;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.SelectedItem;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import org.junit.jupiter.api.Test;

class DocumentTest {
    private static final JsonPath EXPOSURE = JsonPath.parse("look/exposure");

    private final Document document = new Document(ModuleCatalog.builtIn());
    private final Project start = document.project();

    @Test
    void aGestureIsShownAsItGoesAndIsOneNamedStep() {
        EditInProgress drag = document.begin("Change exposure");
        for (int i = 0; i < 5; i++) {
            drag.update(draft -> draft.set(EXPOSURE, draft.project().look().exposure() + 1));
        }
        assertThat(document.project().look().exposure()).isEqualTo(start.look().exposure() + 1);
        assertThat(history().canUndo()).isFalse();

        drag.commit();
        assertThat(history().steps())
                .extracting(UndoHistory.Step::name)
                .containsExactly("New project", "Change exposure");
        document.undo();
        assertThat(document.project()).isSameAs(start);
    }

    @Test
    void aCancelledGestureAndAnEditThatChangesNothingLeaveNoStep() {
        EditInProgress drag = document.begin("Drag");
        drag.update(draft -> draft.set(EXPOSURE, 9f));
        drag.cancel();
        drag.update(draft -> draft.set(EXPOSURE, 8f));
        expose(start.look().exposure());

        assertThat(document.project()).isSameAs(start);
        assertThat(history().steps()).hasSize(1);
    }

    @Test
    void undoInTheMiddleOfAGestureUndoesThatGestureAndEndsIt() {
        expose(2);
        EditInProgress drag = document.begin("Drag");
        drag.update(draft -> draft.set(EXPOSURE, 9f));
        document.undo();
        drag.update(draft -> draft.set(EXPOSURE, 10f));
        drag.commit();

        assertThat(document.project().look().exposure()).isEqualTo(2);
        document.redo();
        assertThat(document.project().look().exposure()).isEqualTo(9);
    }

    @Test
    void anEditAfterAnUndoReplacesWhatWasUndone() {
        expose(2);
        expose(3);
        document.undo();
        expose(4);

        assertThat(history().canRedo()).isFalse();
        assertThat(history().steps())
                .extracting(step -> step.project().look().exposure())
                .containsExactly(1f, 2f, 4f);
    }

    @Test
    void anEditThatFailsChangesNothing() {
        assertThatThrownBy(() -> document.edit("Fail", draft -> {
                    draft.set(EXPOSURE, 5f);
                    draft.set(JsonPath.parse("nowhere"), 1);
                }))
                .hasMessageContaining("nowhere");
        expose(2);

        assertThat(history().steps()).hasSize(2);
    }

    @Test
    void itIsModifiedExactlyWhileItDiffersFromWhatWasSaved() {
        expose(2);
        Project written = document.project();
        expose(3);
        document.markSaved(written, Path.of("torch.mote"));
        assertThat(document.modified().getValue()).isTrue();

        document.undo();
        assertThat(document.modified().getValue()).isFalse();
        document.undo();
        assertThat(document.modified().getValue()).isTrue();
    }

    @Test
    void theOldestStepsAreForgottenInTheEnd() {
        UndoHistory history = UndoHistory.startingWith("0", start);
        for (int step = 1; step <= 1500; step++) {
            history = history.then(Integer.toString(step), start);
        }
        assertThat(history.steps()).hasSize(1000);
        assertThat(history.current().name()).isEqualTo("1500");
    }

    @Test
    void theSelectionDropsWhatIsDeleted() {
        Selection selection = new Selection(document);
        List<SelectedItem> items = selection.items().getValue();
        assertThat(items).hasSize(1);

        document.edit("Delete", draft -> new HierarchyEdits(draft).delete(items));
        assertThat(selection.items().getValue()).isEmpty();
    }

    private void expose(float exposure) {
        document.edit("Expose", draft -> draft.set(EXPOSURE, exposure));
    }

    private UndoHistory history() {
        return document.history().getValue();
    }
}
