package mote.editor.ui.control;

import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import mote.editor.model.document.Document;
import mote.editor.model.document.EditInProgress;
import mote.editor.model.edit.ProjectDraft;

/** Records a control's {@link ValueEditSession} in a document's history. */
public final class UndoableValueEdit {
    private UndoableValueEdit() {}

    /** Starts one undo step. The edit applies a change of the value to the project. */
    public static <V> ValueEditSession<V> begin(
            Document document, String name, BiConsumer<ProjectDraft, UnaryOperator<V>> edit) {
        EditInProgress gesture = document.begin(name);
        return new ValueEditSession<>() {
            @Override
            public void update(UnaryOperator<V> fromStart) {
                gesture.update(draft -> edit.accept(draft, fromStart));
            }

            @Override
            public void commit() {
                gesture.commit();
            }

            @Override
            public void cancel() {
                gesture.cancel();
            }
        };
    }
}
