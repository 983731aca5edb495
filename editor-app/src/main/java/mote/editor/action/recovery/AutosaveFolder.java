package mote.editor.action.recovery;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * One editor process's autosave folder. The process holds a lock on it, which the system releases however the process
 * ends, so a folder that can be locked was left by a crash.
 */
final class AutosaveFolder {
    private static final System.Logger LOG = System.getLogger(AutosaveFolder.class.getName());
    private static final String FILE_NAME = "work.mote";
    private static final String LOCK_FILE = "lock";

    /** Far longer than an editor takes from making its folder to locking it. */
    private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);

    /**
     * On POSIX, closing any channel to a file drops this process's lock on it, so a folder that it holds is never
     * tried.
     */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    private AutosaveFolder(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static AutosaveFolder create(Path root) throws IOException {
        Path folder = Files.createDirectories(root.resolve(UUID.randomUUID().toString()));
        return claim(folder).orElseThrow(() -> new IOException("cannot lock " + folder));
    }

    /** Claims the newest folder that has an autosave and is not locked. */
    static Optional<AutosaveFolder> abandoned(Path root) {
        return entriesOf(root.toFile())
                .map(folder -> Map.entry(folder.toPath(), new File(folder, FILE_NAME).lastModified()))
                .filter(written -> written.getValue() > 0)
                .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
                .map(written -> claim(written.getKey()))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Deletes the folders of editors that were killed before their first autosave, or while they discarded it. */
    static void removeUnused(Path root) {
        long newest = Instant.now().minus(TIME_TO_LOCK).toEpochMilli();
        entriesOf(root.toFile())
                .filter(folder -> folder.isDirectory() && folder.lastModified() < newest)
                .filter(folder -> entriesOf(folder).allMatch(AutosaveFolder::isTemporary))
                .flatMap(folder -> claim(folder.toPath()).stream())
                .forEach(AutosaveFolder::discard);
    }

    Path file() {
        return folder.resolve(FILE_NAME);
    }

    /** Unlocks the folder, leaving its autosave to be offered again. */
    void release() {
        try {
            lock.close();
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "cannot unlock " + folder, e);
        }
        HELD.remove(folder);
    }

    /** Claims a released folder again, unless another editor has taken it meanwhile. */
    Optional<AutosaveFolder> reclaim() {
        return Files.exists(file()) ? claim(folder) : Optional.empty();
    }

    /** Renames the autosave so that it is no longer offered, but can still be repaired by hand. */
    void markDamaged() {
        file().toFile().renameTo(folder.resolve("damaged.mote").toFile());
        release();
    }

    /** Deletes the folder. The autosave goes while the lock is still held, so that no other editor offers it. */
    void discard() {
        file().toFile().delete();
        release();
        try (Stream<Path> contents = Files.walk(folder)) {
            contents.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException e) {
            LOG.log(System.Logger.Level.WARNING, "cannot delete " + folder, e);
        }
    }

    private static Stream<File> entriesOf(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Arrays::stream);
    }

    /** Whether it is the lock, or the hidden folder of a write that was interrupted. */
    private static boolean isTemporary(File entry) {
        return entry.getName().equals(LOCK_FILE) || entry.getName().startsWith(".mote-");
    }

    private static Optional<AutosaveFolder> claim(Path folder) {
        if (!HELD.add(folder)) {
            return Optional.empty();
        }
        try {
            FileChannel channel =
                    FileChannel.open(folder.resolve(LOCK_FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (tryLock(channel)) {
                return Optional.of(new AutosaveFolder(folder, channel));
            }
            channel.close();
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "cannot lock " + folder, e);
        }
        HELD.remove(folder);
        return Optional.empty();
    }

    /** Some network drives have no locks. There it is better to offer a running editor's work than to keep none. */
    private static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException _) {
            return true;
        }
    }
}
