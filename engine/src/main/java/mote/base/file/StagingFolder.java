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
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A hidden folder for files that are being written. It is removed when it is closed or the program is told to end. If
 * the program is killed outright, the next one to write in the same place removes it: a folder in use has a locked
 * file, and the system releases a dead program's locks.
 */
final class StagingFolder implements AutoCloseable {
    /** Held while files are replaced, so that Ctrl+C cannot end the program between two of them. */
    static final Object EXIT_LOCK = new Object();

    private static final String LOCK_FILE = "lock";

    /**
     * The open folders, by name. Their lock files must not be opened again: closing any handle releases this program's
     * lock.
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
        String name = ".mote-" + UUID.randomUUID() + ".tmp";
        Path folder = Files.createDirectory(parent.resolve(name));
        try {
            StagingFolder created =
                    new StagingFolder(folder, FileChannel.open(folder.resolve(LOCK_FILE), CREATE_NEW, WRITE));
            OPEN.put(name, created);
            created.acquireLock();
            return created;
        } catch (IOException e) {
            delete(folder);
            throw e;
        }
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
        delete(folder);
        OPEN.remove(String.valueOf(folder.getFileName()));
    }

    /** Takes the lock. The byte tells others that it was taken, so that a free lock means that its owner has died. */
    private void acquireLock() {
        try {
            lock.lock();
            lock.write(ByteBuffer.allocate(1));
        } catch (IOException ignored) {
            // Some network drives have no locks. The folder then never counts as abandoned.
        }
    }

    private static void closeAll() {
        synchronized (EXIT_LOCK) {
            OPEN.values().forEach(StagingFolder::close);
        }
    }

    private static void removeAbandoned(Path parent) {
        try (DirectoryStream<Path> candidates = Files.newDirectoryStream(parent, ".mote-*.tmp")) {
            for (Path folder : candidates) {
                if (!OPEN.containsKey(String.valueOf(folder.getFileName())) && isAbandoned(folder)) {
                    delete(folder);
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // A folder can be writable without being listable.
        }
    }

    /** Synchronized, because Java refuses two locks on one file even for a moment. */
    private static synchronized boolean isAbandoned(Path folder) {
        try (FileChannel channel = FileChannel.open(folder.resolve(LOCK_FILE), WRITE, NOFOLLOW_LINKS)) {
            return Files.isDirectory(folder, NOFOLLOW_LINKS) && channel.size() > 0 && channel.tryLock() != null;
        } catch (IOException ignored) {
            return false;
        }
    }

    /** The lock file goes last, so that what cannot be deleted now is recognised by a later writer. */
    private static void delete(Path folder) {
        try {
            try (DirectoryStream<Path> staged = Files.newDirectoryStream(folder, "[0-9]*")) {
                for (Path file : staged) {
                    Files.deleteIfExists(file);
                }
            }
            Files.deleteIfExists(folder.resolve(LOCK_FILE));
            Files.deleteIfExists(folder);
        } catch (IOException | DirectoryIteratorException ignored) {
            // Another writer has removed it, or will.
        }
    }
}
