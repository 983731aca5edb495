package mote.editor.control;

import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import mote.editor.document.Document;
import mote.editor.document.Gesture;
import mote.editor.edit.Draft;

/** Records a control's {@link Change} in a document's history. */
public final class UndoableChange {
    private UndoableChange() {}

    /** Starts one undo step, given how a change to a value is made to the project. */
    public static <V> Change<V> begin(Document document, String name, BiConsumer<Draft, UnaryOperator<V>> edit) {
        Gesture gesture = document.begin(name);
        return new Change<>() {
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
