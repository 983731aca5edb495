package mote.editor.model.document;

import java.util.function.Consumer;
import mote.editor.model.edit.ProjectDraft;

/** An edit that is shown while it is still being made, such as a drag. However long it lasts it is one undo step. */
public interface EditInProgress {
    /** Applies the edit to the project as it was when the gesture began, so that updates do not add up. */
    void update(Consumer<ProjectDraft> edit);

    void commit();

    /** Restores the project as it was when the gesture began. */
    void cancel();
}
