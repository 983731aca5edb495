package mote.editor.ui.canvas;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import mote.editor.model.document.Document;
import mote.editor.model.document.EditInProgress;
import mote.editor.model.edit.ProjectDraft;

/** A drag in progress. It begins when it is created. A click is a drag that ends without an update. */
public interface DragGesture {
    /** The gesture for a press that needs no further handling. */
    DragGesture NONE = _ -> {};

    void update(PointerState pointer);

    default void end() {}

    default void cancel() {}

    /** A drag that has its effect at the end, unless it is cancelled. */
    static DragGesture of(Consumer<PointerState> update, Runnable end) {
        return new DragGesture() {
            @Override
            public void update(PointerState pointer) {
                update.accept(pointer);
            }

            @Override
            public void end() {
                end.run();
            }
        };
    }

    /** A drag that is one undo step. Each update edits the project as it was at the press. */
    static DragGesture editing(Document document, String name, BiConsumer<ProjectDraft, PointerState> edit) {
        EditInProgress gesture = document.begin(name);
        return new DragGesture() {
            @Override
            public void update(PointerState pointer) {
                gesture.update(draft -> edit.accept(draft, pointer));
            }

            @Override
            public void end() {
                gesture.commit();
            }

            @Override
            public void cancel() {
                gesture.cancel();
            }
        };
    }

    /** Returns the same drag, with an action that runs when it ends or is cancelled. */
    default DragGesture followedBy(Runnable cleanup) {
        DragGesture drag = this;
        return new DragGesture() {
            @Override
            public void update(PointerState pointer) {
                drag.update(pointer);
            }

            @Override
            public void end() {
                drag.end();
                cleanup.run();
            }

            @Override
            public void cancel() {
                drag.cancel();
                cleanup.run();
            }
        };
    }
}
