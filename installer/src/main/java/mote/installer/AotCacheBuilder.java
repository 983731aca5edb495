package mote.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The classes that the editor starts with, loaded and linked ahead of time. A JVM that cannot use them starts without.
 */
final class AotCacheBuilder {
    private static final String FILE = "mote.aot";

    /** For the launcher, which puts in the folder. */
    static final List<String> OPTIONS = List.of("-XX:AOTCache=$APPDIR/" + FILE, "-Xlog:all=off");

    /** The archive holds only while the jars keep their date. jpackage does not keep it, so installers set it again. */
    static final long JAR_DATE = 1_000_000_000;

    private AotCacheBuilder() {}

    /** Runs the image's editor up to its first frame, with the class path that its launcher will give it. */
    static void train(Path app, Path java, List<String> jvmOptions, Path work)
            throws IOException, InterruptedException {
        for (Path file : ExternalTools.filesIn(app)) {
            Files.setLastModifiedTime(file, FileTime.from(Instant.ofEpochSecond(JAR_DATE)));
        }
        Path configuration = ExternalTools.filesIn(app).stream()
                .filter(file -> file.toString().endsWith(".cfg"))
                .findFirst()
                .orElseThrow();
        String classPath = Files.readAllLines(configuration).stream()
                .filter(line -> line.startsWith("app.classpath="))
                .map(line -> line.replace(
                        "app.classpath=$APPDIR", app.toAbsolutePath().toString()))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(java.toString()));
        command.addAll(jvmOptions);
        // Machine code in the archive would be for this processor, not the user's.
        command.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching"));
        command.addAll(List.of(
                "-XX:AOTCacheOutput=" + app.resolve(FILE),
                "-Xlog:all=off",
                "-Dmote.first-frame=true",
                "-Dmote.settings=" + work.resolve("settings"),
                "-cp",
                classPath,
                "mote.cli.Main"));
        ExternalTools.start(command);
    }
}
