package mote.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The steps from a built checkout to an installer. Run it in the checkout's root. */
public final class Packager {
    private static final Path BUILT = Path.of("editor-app/target/app");
    private static final Path ICON = Path.of("editor-app/src/main/resources/mote/editor/icon.png");
    private static final Path DIST = Path.of("installer/target/dist");
    private static final String MODULES = "java.desktop,java.logging,jdk.management,jdk.unsupported,javafx.controls";

    private final OperatingSystem desktop = OperatingSystem.current();
    private final Path work = Files.createTempDirectory(Files.createDirectories(DIST.getParent()), "work");
    private final String version = Resources.text("version.txt").strip();

    private final boolean bare;

    private Packager(boolean bare) throws IOException {
        this.bare = bare;
    }

    /**
     * With {@code --bare-image} it makes only an image without an icon or a class archive, which is all that Wine can.
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        new Packager(List.of(arguments).contains("--bare-image")).build();
    }

    private void build() throws IOException, InterruptedException {
        Path icon = Files.write(work.resolve("mote." + desktop.iconEnding()), desktop.icon(Files.readAllBytes(ICON)));
        Path input = gatherInput();
        List<String> options = jvmOptions();
        PackagingContext build = new PackagingContext(desktop, version, icon, work, DIST);
        Path image = makeImage(input, linkRuntime(), build, options);
        if (!bare) {
            AotCacheBuilder.train(desktop.appFolder(image), desktop.java(image), options, work);
            desktop.makeInstaller(image, build);
        }
        try (Stream<Path> made = Files.list(DIST)) {
            made.sorted().forEach(System.out::println);
        }
    }

    private Path gatherInput() throws IOException {
        Path input = Files.createDirectory(work.resolve("input"));
        List<Path> jars = new ArrayList<>(ExternalTools.filesIn(BUILT.resolve("lib")));
        jars.addAll(ExternalTools.filesIn(Path.of("players/web/wasm/target/lib")));
        for (Path jar : jars) {
            Files.copy(jar, input.resolve(jar.getFileName()));
        }
        Files.copy(Path.of("LICENSE"), input.resolve("LICENSE.txt"));
        Files.writeString(input.resolve("THIRD-PARTY.txt"), Licences.of(jars));
        return input;
    }

    private Path linkRuntime() throws IOException {
        Path runtime = work.resolve("runtime");
        // The jars without a system in their names are empty.
        String javafx = ExternalTools.filesIn(BUILT.resolve("javafx")).stream()
                .map(Path::toString)
                .filter(jar -> jar.matches(".*-(linux|win|mac)[\\w-]*\\.jar"))
                .collect(Collectors.joining(File.pathSeparator));
        ExternalTools.run(
                "jlink",
                List.of(
                        "--module-path",
                        javafx,
                        "--add-modules",
                        MODULES,
                        "--strip-debug",
                        "--no-header-files",
                        "--no-man-pages",
                        "--output",
                        runtime.toString()));
        return runtime;
    }

    private List<String> jvmOptions() throws IOException {
        return Stream.concat(
                        Files.readAllLines(Path.of("scripts/jvm.options")).stream()
                                .filter(line -> line.startsWith("-")),
                        Stream.concat(
                                Stream.of("--enable-native-access=javafx.graphics"), desktop.jvmOptions().stream()))
                .toList();
    }

    private Path makeImage(Path input, Path runtime, PackagingContext build, List<String> options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--input",
                input.toString(),
                "--main-jar",
                "editor-app-" + version + ".jar",
                "--main-class",
                "mote.cli.Main",
                "--runtime-image",
                runtime.toString()));
        if (!bare) {
            arguments.addAll(List.of("--icon", build.icon().toString()));
        }
        Stream.concat(options.stream(), AotCacheBuilder.OPTIONS.stream())
                .forEach(option -> arguments.addAll(List.of("--java-options", option)));
        arguments.addAll(desktop.imageArguments(build));
        build.jpackage(arguments);
        return ExternalTools.filesIn(DIST).getFirst();
    }
}
