package mote.editor;

import mote.host.Host;
import org.jspecify.annotations.Nullable;

/** Starts the editor. */
public final class Editor {
    private Editor() {}

    public static void launch(Host host, @Nullable String file) {
        throw new UnsupportedOperationException("the editor is not built yet");
    }
}
