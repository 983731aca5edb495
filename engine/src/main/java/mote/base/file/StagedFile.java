package mote.base.file;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The new content of one file, ready to replace the old.
 *
 * <p>A rename does that in one step. Where a rename would change the file's owner or group, break its hard links, or is
 * refused because another program has the file open, the content is written into the old file instead.
 *
 * @param name the file as the caller named it
 * @param target the same file, with symbolic links resolved
 * @param backup a copy of the old file; null if there was none
 */
record StagedFile(
        Path name, Path target, Path staged, @Nullable Path backup) {
    private static final Duration RETRY_DELAY = Duration.ofMillis(50);

    /** A virus scanner releases the file within this many tries. A game does not. */
    private static final int RENAME_TRIES = 6;

    private static final int OPEN_TRIES = 40;

    static StagedFile prepare(Path name, Path target, byte[] bytes, StagingFolder staging) throws IOException {
        Path staged = staging.newFile();
        Path backup = null;
        if (Files.exists(target)) {
            if (!Files.isRegularFile(target)) {
                throw new FileSystemException(name.toString(), null, "it is not a regular file");
            } else if (!Files.isWritable(target)) {
                throw new AccessDeniedException(name.toString());
            }
            // A copy takes over the owner, group, permissions and access lists, as far as this user may give them.
            backup = Files.copy(target, staging.newFile(), COPY_ATTRIBUTES);
            Files.copy(target, staged, COPY_ATTRIBUTES);
        }
        try (FileChannel channel = FileChannel.open(staged, CREATE, WRITE, TRUNCATE_EXISTING)) {
            writeAt(channel, 0, ByteBuffer.wrap(bytes));
            channel.force(true);
        }
        return new StagedFile(name, target, staged, backup);
    }

    Path folder() {
        return Objects.requireNonNull(target.getParent());
    }

    void install() throws IOException {
        if (backup != null) {
            replaceWith(staged);
            return;
        }
        if (!Files.isDirectory(folder())) {
            Files.createDirectories(folder());
        }
        Files.move(staged, target, ATOMIC_MOVE);
    }

    /** Undoes {@link #install}. */
    void restore() throws IOException {
        if (backup == null) {
            Files.deleteIfExists(target);
        } else {
            replaceWith(backup);
        }
    }

    /** Without this a power cut can undo a rename. */
    static void flushFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException ignored) {
            // Windows cannot open a folder, and the file itself is written.
        }
    }

    private void replaceWith(Path source) throws IOException {
        if (!hasSameOwnership(source) || !rename(source)) {
            overwriteWith(source);
        }
    }

    private boolean hasSameOwnership(Path source) throws IOException {
        String identity = "unix:uid,gid,nlink";
        return !target.getFileSystem().supportedFileAttributeViews().contains("unix")
                || Files.readAttributes(source, identity).equals(Files.readAttributes(target, identity));
    }

    private boolean rename(Path source) throws IOException {
        for (int tries = 0; tries < RENAME_TRIES; tries++) {
            try {
                Files.move(source, target, ATOMIC_MOVE);
                return true;
            } catch (FileSystemException ignored) {
                LockSupport.parkNanos(RETRY_DELAY.toNanos());
            }
        }
        return false;
    }

    /** This is not atomic, so until it is done a complete copy stays beside the file, where the user can find it. */
    private void overwriteWith(Path source) throws IOException {
        byte[] bytes = Files.readAllBytes(source);
        try (FileChannel channel = openTarget()) {
            String suffix = "." + UUID.randomUUID().toString().substring(0, 8) + ".new";
            Path copy = Files.move(source, target.resolveSibling(target.getFileName() + suffix));
            int oldSize = (int) Math.min(channel.size(), bytes.length);
            try {
                // Grow the file first, so that a full disk fails while the old content is still intact.
                writeAt(channel, oldSize, ByteBuffer.wrap(bytes, oldSize, bytes.length - oldSize));
            } catch (IOException e) {
                channel.truncate(oldSize);
                Files.delete(copy);
                throw e;
            }
            writeAt(channel, 0, ByteBuffer.wrap(bytes, 0, oldSize));
            channel.truncate(bytes.length).force(true);
            Files.delete(copy);
        }
    }

    private FileChannel openTarget() throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                return FileChannel.open(target, WRITE);
            } catch (FileSystemException e) {
                if (tries == OPEN_TRIES) {
                    throw e;
                }
                LockSupport.parkNanos(RETRY_DELAY.toNanos());
            }
        }
    }

    private static void writeAt(FileChannel channel, long position, ByteBuffer bytes) throws IOException {
        channel.position(position);
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }
}
