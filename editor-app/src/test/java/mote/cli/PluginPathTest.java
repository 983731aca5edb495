package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import mote.app.AppServices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folders and jars that {@link AppServices#PLUGINS_VARIABLE} names. */
class PluginPathTest {
    @TempDir
    Path folder;

    @Test
    void aJarInAFolderAddsItsTypesAndWithoutItTheyDoNothing() throws IOException {
        Path plugins = buildPlugin();
        Path file = TestEffects.writeMote(
                folder,
                "assets/forceFields = [{id: 0, type: 'acme:Gust'}]",
                TestEffects.EMITTER + "forceFieldIds = [0]");

        CommandResult installed = CommandResult.with(AppServices.load(plugins.toString()), "trace", file, "--steps=2")
                .succeeded();
        CommandResult missing = CommandResult.of("trace", file, "--steps=2").succeeded();

        assertThat(installed.err()).isEmpty();
        assertThat(installed.out()).contains("\"velocity\":[1,2,0]");
        assertThat(missing.err()).contains("\"acme:Gust\" needs a plug-in that is not installed");
        assertThat(missing.out()).contains("\"velocity\":[0,2,0]");
    }

    @Test
    void aPlaceThatIsNotThereIsOnlyAWarning() throws IOException {
        CommandResult outcome = CommandResult.with(
                AppServices.load(folder.resolve("gone").toString()), "validate", TestEffects.writeMote(folder));

        assertThat(outcome.succeeded().err()).contains("warning: cannot read the plug-ins at");
    }

    private Path buildPlugin() throws IOException {
        Path source = Files.writeString(folder.resolve("Acme.java"), """
            import mote.spi.*;

            public class Acme implements Plugin {
                @ModuleType(help = "Blows along X.")
                public record Gust() implements ForceField {
                    public Kernel compile(Setup setup) {
                        return (bodies, push) -> {
                            for (int i = bodies.start(); i < bodies.end(); i++) push.set(i, 60, 0, 0);
                        };
                    }
                }

                public String vendor() { return "acme"; }

                public java.util.List<Class<? extends Record>> types() { return java.util.List.of(Gust.class); }
            }\
            """);
        Path classes = folder.resolve("classes");
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve("mote.spi.Plugin"), "Acme");
        run("javac", "-proc:none", "-d", classes.toString(), source.toString());
        run("jar", "cf", plugins.resolve("acme.jar").toString(), "-C", classes.toString(), ".");
        return plugins;
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
