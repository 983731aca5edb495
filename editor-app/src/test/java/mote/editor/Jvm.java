package mote.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts another process on the tests' class path. */
public final class Jvm {
    private Jvm() {}

    public static ProcessBuilder running(Class<?> main, List<String> options, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@../scripts/jvm.options",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }
}
