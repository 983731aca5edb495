package mote.installer;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Runs other programs, which report their own errors. */
final class ExternalTools {
    private ExternalTools() {}

    /** Runs one of the JDK's. */
    static void run(String tool, List<String> arguments) {
        require(
                tool,
                ToolProvider.findFirst(tool)
                        .orElseThrow()
                        .run(System.out, System.err, arguments.toArray(String[]::new)));
    }

    static void start(List<String> command) throws IOException, InterruptedException {
        require(
                command.getFirst(),
                new ProcessBuilder(command).inheritIO().start().waitFor());
    }

    /** By name. */
    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    static Path writeProperties(Path file, Map<String, String> values) throws IOException {
        Properties properties = new Properties();
        properties.putAll(values);
        try (OutputStream out = Files.newOutputStream(file)) {
            properties.store(out, null);
        }
        return file;
    }

    private static void require(String program, int status) {
        if (status != 0) {
            throw new IllegalStateException(program + " failed with status " + status);
        }
    }
}
