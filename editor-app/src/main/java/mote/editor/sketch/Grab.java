package mote.editor.sketch;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import mote.editor.document.Document;
import mote.editor.document.Gesture;
import mote.editor.edit.Draft;

/** A drag. It begins when it is made, and a click is one that ends without an update. */
public interface Grab {
    /** For a press that has done all that it will. */
    Grab NONE = _ -> {};

    void update(Pointer pointer);

    default void end() {}

    default void cancel() {}

    /** A drag that has its effect at the end, unless it is cancelled. */
    static Grab of(Consumer<Pointer> update, Runnable end) {
        return new Grab() {
            @Override
            public void update(Pointer pointer) {
                update.accept(pointer);
            }

            @Override
            public void end() {
                end.run();
            }
        };
    }

    /** One undo step. The edit is always given the project as it was at the press. */
    static Grab editing(Document document, String name, BiConsumer<Draft, Pointer> edit) {
        Gesture gesture = document.begin(name);
        return new Grab() {
            @Override
            public void update(Pointer pointer) {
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

    /** The same drag, with something to do afterwards however it ends. */
    default Grab followedBy(Runnable tidying) {
        Grab drag = this;
        return new Grab() {
            @Override
            public void update(Pointer pointer) {
                drag.update(pointer);
            }

            @Override
            public void end() {
                drag.end();
                tidying.run();
            }

            @Override
            public void cancel() {
                drag.cancel();
                tidying.run();
            }
        };
    }
}
