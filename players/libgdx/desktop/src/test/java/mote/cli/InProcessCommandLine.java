package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import mote.app.AppServices;

/** Runs {@code mote} without starting Java again. */
public final class InProcessCommandLine {
    private static final AppServices SERVICES = AppServices.load("");

    private InProcessCommandLine() {}

    public static void run(String... arguments) {
        StringWriter messages = new StringWriter();
        int status = Main.run(SERVICES, new PrintWriter(new StringWriter()), new PrintWriter(messages), arguments);
        assertThat(status).as(messages.toString()).isZero();
    }

    /** Returns the file, which has the name of the preset or the project. */
    public static Path export(String source, Path folder) {
        Path file = folder.resolve(source.replaceAll("preset:|\\.mote", "") + ".json");
        run("export", source, "--target", "mote", "-o", file.toString());
        return file;
    }
}
