package mote.editor.document;

import java.util.function.Consumer;
import mote.editor.edit.Draft;

/** An edit that is shown while it is still being made, such as a drag. However long it lasts it is one undo step. */
public interface Gesture {
    /** Applies the edit to the project as it was when the gesture began, so that updates do not add up. */
    void update(Consumer<Draft> edit);

    void commit();

    /** Puts back the project as it was when the gesture began. */
    void cancel();
}
