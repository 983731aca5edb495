package mote.installer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the steps of one packaging share.
 *
 * @param work a folder for the files that they hand to their tools
 * @param dist where the results go
 */
record PackagingContext(OperatingSystem desktop, String version, Path icon, Path work, Path dist) {
    private static final String DESCRIPTION = "An editor for particle effects";

    void jpackage(List<String> arguments) {
        Stream<String> usual = Stream.of(
                "--name",
                desktop.name(),
                "--app-version",
                desktop.version(version),
                "--vendor",
                "The Mote authors",
                "--description",
                DESCRIPTION,
                "--dest",
                dist.toString());
        ExternalTools.run("jpackage", Stream.concat(arguments.stream(), usual).toList());
    }

    /** Has jpackage wrap an image in an installer that registers Mote's files. */
    void jpackageInstaller(Path image, List<String> arguments) throws IOException {
        jpackage(Stream.of(
                        List.of("--app-image", image.toString(), "--license-file", "LICENSE"), association(), arguments)
                .flatMap(List::stream)
                .toList());
    }

    /** The arguments that make Mote open {@code .mote} files. */
    List<String> association() throws IOException {
        Path file = ExternalTools.writeProperties(
                work.resolve("effect.properties"),
                Map.of(
                        "extension",
                        "mote",
                        "mime-type",
                        "application/x-mote",
                        "description",
                        "Mote effect",
                        "icon",
                        icon.toAbsolutePath().toString()));
        return List.of("--file-associations", file.toString());
    }
}
