package mote.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import mote.app.AppServices;

/** Runs {@code mote} without starting Java again. */
public final class CapturedCommandLine {
    private static final AppServices SERVICES = AppServices.load("");

    private CapturedCommandLine() {}

    /** Returns what it prints. */
    public static String run(List<String> arguments) {
        StringWriter out = new StringWriter();
        StringWriter messages = new StringWriter();
        if (Main.run(SERVICES, new PrintWriter(out), new PrintWriter(messages), arguments.toArray(String[]::new))
                != 0) {
            throw new IllegalStateException("mote " + arguments + " failed: " + messages);
        }
        return out.toString();
    }
}
