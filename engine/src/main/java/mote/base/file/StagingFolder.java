package mote.base.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A hidden folder for files that are being written. It is removed when it is closed or the program is told to end. If
 * the program is killed outright, the next one to write in the same place removes it: a folder in use has a locked
 * file, and the system releases a dead program's locks.
 *
 * <p>A folder that was just made looks the same as one whose program was killed before it took the lock. Both may be
 * removed, and a live program then makes another.
 */
final class StagingFolder implements AutoCloseable {
    /** Held while files are replaced, so that Ctrl+C cannot end the program between two of them. */
    static final Object EXIT_LOCK = new Object();

    private static final String LOCK_FILE = "lock";

    /**
     * The open folders, by name. Their lock files must not be opened again: closing any handle releases this program's
     * lock, and Java refuses two locks on one file even for a moment. So making and testing folders is synchronized.
     */
    private static final Map<String, StagingFolder> OPEN = new ConcurrentHashMap<>();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(StagingFolder::closeAll, "mote-remove-staging"));
    }

    private final Path folder;
    private final FileChannel lock;
    private int files;

    private StagingFolder(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static StagingFolder createIn(Path parent) throws IOException {
        removeAbandoned(parent);
        StagingFolder created;
        do {
            created = tryCreate(parent.resolve(".mote-" + UUID.randomUUID() + ".tmp"));
        } while (created == null);
        return created;
    }

    /** Returns an unused path in the folder. */
    Path newFile() {
        return folder.resolve(Integer.toString(files++));
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException ignored) {
            // The lock file holds no data.
        }
        deleteFiles(folder);
        deleteIfEmpty(folder);
        OPEN.remove(nameOf(folder));
    }

    /** Returns null if another program took the folder for abandoned before it was locked. */
    private static synchronized @Nullable StagingFolder tryCreate(Path folder) throws IOException {
        Files.createDirectory(folder);
        StagingFolder created;
        try {
            created = new StagingFolder(folder, FileChannel.open(folder.resolve(LOCK_FILE), CREATE_NEW, WRITE));
        } catch (NoSuchFileException removed) {
            return null;
        } catch (IOException e) {
            deleteIfEmpty(folder);
            throw e;
        }
        OPEN.put(nameOf(folder), created);
        // Others delete a lock file only while they hold it, so one that is still there now will stay.
        if (created.tryLock() && !Files.notExists(folder.resolve(LOCK_FILE))) {
            return created;
        }
        created.close();
        return null;
    }

    private boolean tryLock() {
        try {
            return lock.tryLock() != null;
        } catch (IOException noLocks) {
            markUnlocked();
            return true;
        }
    }

    /**
     * Some network drives have no locks. A byte in the lock file tells others never to take the folder for abandoned.
     */
    private void markUnlocked() {
        try {
            lock.write(ByteBuffer.allocate(1));
        } catch (IOException ignored) {
            // Writing the staged files will fail too, and report the cause.
        }
    }

    private static void closeAll() {
        synchronized (EXIT_LOCK) {
            OPEN.values().forEach(StagingFolder::close);
        }
    }

    private static void removeAbandoned(Path parent) {
        try (DirectoryStream<Path> candidates = Files.newDirectoryStream(parent, ".mote-*.tmp")) {
            candidates.forEach(StagingFolder::removeIfAbandoned);
        } catch (IOException | DirectoryIteratorException ignored) {
            // A folder can be writable without being listable.
        }
    }

    private static synchronized void removeIfAbandoned(Path folder) {
        if (OPEN.containsKey(nameOf(folder)) || !Files.isDirectory(folder, NOFOLLOW_LINKS)) {
            return;
        }
        try (FileChannel channel = FileChannel.open(folder.resolve(LOCK_FILE), WRITE, NOFOLLOW_LINKS)) {
            if (channel.tryLock() != null && channel.size() == 0) {
                deleteFiles(folder);
            }
        } catch (IOException ignored) {
            // The lock file is missing, or the drive has no locks. A folder in use is never empty.
        }
        deleteIfEmpty(folder);
    }

    /** The lock file goes last, so that what cannot be deleted now is recognised by a later writer. */
    private static void deleteFiles(Path folder) {
        try (DirectoryStream<Path> staged = Files.newDirectoryStream(folder, "[0-9]*")) {
            for (Path file : staged) {
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(folder.resolve(LOCK_FILE));
        } catch (IOException | DirectoryIteratorException ignored) {
            // Another writer has removed them, or will.
        }
    }

    private static void deleteIfEmpty(Path folder) {
        try {
            Files.deleteIfExists(folder);
        } catch (IOException ignored) {
            // It is in use, or a later writer will remove it.
        }
    }

    private static String nameOf(Path folder) {
        return String.valueOf(folder.getFileName());
    }
}
