package mote.gl.context;

/** One window system's context. Closing it frees whatever {@link #makeCurrent} got, even if that failed halfway. */
interface NativeContext {
    /** Creates a core context of version 4.1 or later, and makes it current on this thread. */
    void makeCurrent() throws NoContextException;

    void close();
}
