package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import mote.app.AppServices;
import mote.base.problem.TargetRuntime;
import mote.interop.export.Exporter;
import mote.interop.export.PreparedExport;

/** Runs {@code mote} without starting Java again. */
public final class InProcessCommandLine {
    private static final AppServices SERVICES = AppServices.load("");

    private InProcessCommandLine() {}

    public static void run(String... arguments) {
        StringWriter messages = new StringWriter();
        int status = Main.run(SERVICES, new PrintWriter(new StringWriter()), new PrintWriter(messages), arguments);
        assertThat(status).as(messages.toString()).isZero();
    }

    /**
     * Returns the file, which has the name of the preset or the project. It leaves out the command's trial run, which
     * takes seconds.
     */
    public static Path export(String source, Path folder) {
        Path file = folder.resolve(source.replaceAll("preset:|\\.mote", "") + ".json");
        InputProject input = InputProject.read(SERVICES, source, TargetRuntime.MOTE);
        PreparedExport export =
                PreparedExport.of(SERVICES.schema(), TargetRuntime.MOTE, input.project(), input.assets());
        try {
            new Exporter(export, SERVICES.newAssetLoader(), input.files()).export(file, "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file;
    }
}
