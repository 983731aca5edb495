package mote.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.kernel.schema.ValueType;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.simulation.path.Polyline;
import mote.testing.Fixtures;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JsonParser;

/** A third party's jar, compiled as a module so that it can see only what the engine exports to all. */
class PluginTest {
    private static final Path SOURCES = Path.of("src/test/resources/acme");
    private static final String ENGINE = Stream.of(Plugin.class, Nullable.class, Vector3f.class, JsonParser.class)
            .map(PluginTest::locationOf)
            .collect(Collectors.joining(File.pathSeparator));

    @TempDir
    static Path folder;

    private static Path jar;

    @BeforeAll
    static void buildJar() throws IOException {
        Path classes = folder.resolve("classes");
        jar = folder.resolve("acme.jar");
        assertThat(compile(
                        classes,
                        SOURCES.resolve("module-info.java"),
                        SOURCES.resolve("Acme.java"),
                        SOURCES.resolve("Game.java")))
                .isEmpty();
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve("mote.spi.Plugin"), "acme.Acme");
        assertThat(run("jar", "cf", jar.toString(), "-C", classes.toString(), "."))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"--class-path, acme.Game", "--module-path, --module=acme/acme.Game"})
    void aGameLoadsAndPlaysItsTypes(String path, String main) throws IOException, InterruptedException {
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        path,
                        jar + File.pathSeparator + ENGINE,
                        main,
                        SOURCES.resolve("effect.mote").toString())
                .redirectErrorStream(true)
                .start();

        String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(game.waitFor()).as(output).isZero();
        assertThat(output.lines())
                .endsWith(
                        "warnings: []",
                        "at 7.0 1.0 0.0, size 1.0, green 0.25",
                        "at 7.0 1.0 2.0, size 2.0, green 0.25",
                        "at 7.0 1.0 4.0, size 3.0, green 0.25");
    }

    @Test
    void itsLinkerRuleAndGeneratorMakeTheRibbons() throws IOException, UnreadableProjectException {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
            ModuleCatalog catalog = ModuleCatalog.load(loader);
            Project project = new ProjectFormat(catalog.schema())
                    .read(SOURCES.resolve("effect.mote"))
                    .project();

            assertThat(catalog.failures()).isEmpty();
            assertThat(Fixtures.run(Fixtures.playing(project), 1).contents().ribbons())
                    .singleElement()
                    .satisfies(ribbon -> {
                        assertThat(List.of(ribbon.from(), ribbon.to())).containsExactly(2L, 0L);
                        assertThat(ribbon.get(1, Polyline.POSITION + 1)).isEqualTo(-2);
                    });
        }
    }

    @Test
    void itsKernelsAreNeverGivenTheParticlesOfTwoInstancesAtOnce() throws IOException, UnreadableProjectException {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
            String text = Files.readString(SOURCES.resolve("effect.mote"))
                    .replace("\"stepsPerSecond\": 1", "\"stepsPerSecond\": 60")
                    .replace("\"particleSpawnerId\"", "\"dialect\": \"mote\", \"particleSpawnerId\"");
            Simulation simulation = Fixtures.playing(
                    new ProjectFormat(ModuleCatalog.load(loader).schema())
                            .read("effect.mote", text.getBytes(StandardCharsets.UTF_8))
                            .project());
            simulation.play(0, 0);

            assertThat(Fixtures.run(simulation, 2).contents().pools())
                    .extracting(pool -> (Object) pool.blocks().getFirst().position())
                    .hasSize(2)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void twoPluginsThatFailAlikeDoNotHideTheNext() throws IOException {
        Path services = Files.createDirectories(folder.resolve("broken/META-INF/services"));
        Files.write(
                services.resolve(Plugin.class.getName()), List.of(Broken.class.getName(), AlsoBroken.class.getName()));
        URL[] path = {folder.resolve("broken").toUri().toURL(), jar.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
            ModuleCatalog catalog = ModuleCatalog.load(loader);

            assertThat(catalog.failures()).singleElement().asString().contains("no licence");
            assertThat(catalog.schema().variants(new ValueType.Family(ForceField.class, null)))
                    .anyMatch(variant -> variant.name().startsWith("acme:"));
        }
    }

    public static class Broken implements Plugin {
        @Override
        public String vendor() {
            throw new IllegalStateException("no licence");
        }

        @Override
        public List<Class<? extends Record>> types() {
            return List.of();
        }
    }

    public static class AlsoBroken extends Broken {}

    @Test
    void withoutTheJarTheFileStillLoadsAndEachTypeIsReported() throws EffectException {
        EffectLibrary library = EffectLibrary.load(SOURCES.resolve("effect.mote"));

        assertThat(library.warnings()).isNotEmpty().allMatch(warning -> warning.contains("needs a plug-in"));
        assertThat(Pattern.compile("acme:\\w+").matcher(library.toJson()).results())
                .hasSize(9);
    }

    @Test
    void theEnginesInternalsAreNotVisible() throws IOException {
        Path nosy = Files.writeString(
                folder.resolve("Nosy.java"), "package acme; class Nosy { mote.model.project.Project project; }");

        assertThat(compile(
                        folder.resolve("nosy"),
                        SOURCES.resolve("module-info.java"),
                        SOURCES.resolve("Acme.java"),
                        nosy))
                .contains("mote.model.project is not visible");
    }

    @Test
    void theManualsExamplesCompile() throws IOException {
        List<Path> files = new ArrayList<>();
        Matcher example =
                Pattern.compile("(?s)```java\n(.*?)```").matcher(Files.readString(Path.of("../docs/plugins.md")));
        while (example.find()) {
            Matcher type =
                    Pattern.compile("public (?:final class|record) (\\w+)").matcher(example.group(1));
            files.add(Files.writeString(
                    folder.resolve((type.find() ? type.group(1) : "module-info") + ".java"), example.group(1)));
        }

        assertThat(files).hasSize(5);
        assertThat(compile(folder.resolve("manual"), files.toArray(Path[]::new)))
                .isEmpty();
    }

    private static String compile(Path classes, Path... sources) {
        return run(
                "javac",
                Stream.concat(
                                Stream.of("-proc:none", "--module-path", ENGINE, "-d", classes.toString()),
                                Stream.of(sources).map(Path::toString))
                        .toArray(String[]::new));
    }

    /** Returns the tool's output if it failed, and otherwise an empty string. */
    private static String run(String tool, String... arguments) {
        StringWriter output = new StringWriter();
        int status = ToolProvider.findFirst(tool)
                .orElseThrow()
                .run(new PrintWriter(output), new PrintWriter(output), arguments);
        return status == 0 ? "" : "failed: " + output;
    }

    private static String locationOf(Class<?> type) {
        try {
            return Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
