package mote.interop.model;

import com.sun.management.OperatingSystemMXBean;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import mote.base.file.FileErrors;

/** The importing process. It reads paths from its standard input and answers each, until that input is closed. */
public final class AssimpMain {
    /** A model of the greatest size that is allowed takes a few seconds, and a few hundred megabytes. */
    private static final Duration MAX_TIME = Duration.ofSeconds(30);

    private static final long MAX_MEMORY_GROWTH = 2L << 30;
    private static final long WATCH_PERIOD_MILLIS = 50;

    private AssimpMain() {}

    public static void main(String[] arguments) throws IOException {
        DataInputStream requests = new DataInputStream(System.in);
        Timer timer = new Timer(true);
        try {
            while (true) {
                Path file = Path.of(requests.readUTF());
                TimerTask watchdog = newWatchdog();
                timer.schedule(watchdog, 0, WATCH_PERIOD_MILLIS);
                ImportedModel answer = answer(file);
                watchdog.cancel();
                ObjectOutputStream out = new ObjectOutputStream(System.out);
                out.writeObject(answer);
                out.flush();
            }
        } catch (EOFException _) {
            // The parent has ended.
        }
    }

    private static ImportedModel answer(Path file) {
        List<String> dependencies = new ArrayList<>();
        try (AssimpFileSystem files = new AssimpFileSystem(file, other -> dependencies.add(other.toString()))) {
            return AssimpScene.read(files, dependencies);
        } catch (IOException e) {
            return new ImportedModel(List.of(), null, FileErrors.explain(e), dependencies);
        } catch (LinkageError e) {
            return new ImportedModel(
                    List.of(), null, "the model library could not be loaded (" + e + ")", dependencies);
        }
    }

    /** Native code cannot be interrupted, so the whole process ends. */
    private static TimerTask newWatchdog() {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long maxMemory = system.getCommittedVirtualMemorySize() + MAX_MEMORY_GROWTH;
        long deadline = System.nanoTime() + MAX_TIME.toNanos();
        return new TimerTask() {
            @Override
            public void run() {
                if (System.nanoTime() - deadline > 0 || system.getCommittedVirtualMemorySize() > maxMemory) {
                    Runtime.getRuntime().halt(1);
                }
            }
        };
    }
}
