package mote.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import org.lwjgl.system.Configuration;

/** Silences LWJGL, which prints advice for programmers whenever a library is missing, even if a fallback then works. */
final class LwjglLogSilencer {
    private LwjglLogSilencer() {}

    /** It has no effect once LWJGL has been used, or with {@code -Dorg.lwjgl.util.Debug=true}. */
    static void silence() {
        if (!Configuration.DEBUG.get(false) && Configuration.DEBUG_STREAM.get() == null) {
            Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream()));
        }
    }
}
