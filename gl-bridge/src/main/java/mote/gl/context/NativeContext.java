package mote.gl.context;

import java.util.List;

/** One window system's context. Closing it frees whatever {@link #makeCurrent} got, even if that failed halfway. */
interface NativeContext {
    /**
     * The minor versions of OpenGL 4 to ask for, in order. Some drivers give no more than is asked, and 4.3 adds
     * compute shaders.
     */
    List<Integer> MINOR_VERSIONS = List.of(3, 1);
    /** Creates a core context of version 4.1 or later, and makes it current on this thread. */
    void makeCurrent() throws NoContextException;

    void close();
}
