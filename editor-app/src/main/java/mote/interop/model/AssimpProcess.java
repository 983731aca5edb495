package mote.interop.model;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The parent's end of the importing process. It is started when the first model needs it and again after it has died,
 * and it ends with this program.
 */
final class AssimpProcess {
    private static final List<String> JVM_OPTIONS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-Dorg.lwjgl.system.memoryBackend=ffm",
            "-Djoml.nounsafe=true",
            "-Xmx512m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            // Its standard output carries the answers, and a crash must leave no report in the user's folder.
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash");

    private @Nullable Process process;

    synchronized ImportedModel importModel(Path file) throws IOException {
        Process running = process != null && process.isAlive() ? process : start();
        try {
            DataOutputStream requests = new DataOutputStream(running.getOutputStream());
            requests.writeUTF(file.toAbsolutePath().toString());
            requests.flush();
            return (ImportedModel) new ObjectInputStream(running.getInputStream()).readObject();
        } catch (IOException | ClassNotFoundException e) {
            running.destroyForcibly();
            process = null;
            throw new IOException("it is damaged: reading it crashed, or took too much time or memory", e);
        } catch (OutOfMemoryError e) {
            // The rest of the answer would be taken for the next one.
            running.destroyForcibly();
            process = null;
            throw e;
        }
    }

    private Process start() throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JVM_OPTIONS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), AssimpMain.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        // The user's options are meant for Mote itself, and one that picks a collector would stop the JVM from
        // starting.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        process = builder.start();
        return process;
    }
}
