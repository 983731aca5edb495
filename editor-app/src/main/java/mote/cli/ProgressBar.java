package mote.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.util.stream.Stream;
import mote.bake.ProgressListener;

/** Shows progress on one line that it rewrites, if a person is watching at a terminal. */
final class ProgressBar implements ProgressListener, AutoCloseable {
    private final PrintWriter err;
    private final boolean watched = Stream.ofNullable(System.console()).anyMatch(Console::isTerminal);
    private String shown = "";

    ProgressBar(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void onProgress(String stage, double fraction) {
        show(stage + " " + (int) (100 * fraction) + "%");
    }

    void clear() {
        show("");
    }

    @Override
    public void close() {
        clear();
    }

    private void show(String line) {
        if (watched && !line.equals(shown)) {
            err.print("\r" + " ".repeat(shown.length()) + "\r" + line);
            err.flush();
            shown = line;
        }
    }
}
