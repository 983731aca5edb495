package mote.base.file;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Writes several files so that all of them change or none does. Each is written out in full beside its target first, so
 * a full disk or a kill leaves the old files as they were. Links, owners, groups and permissions are kept.
 *
 * <p>Every failure is a {@link FileSystemException} that names the target.
 */
public final class FileTransaction implements AutoCloseable {
    private final Map<Path, StagingFolder> staging = new HashMap<>();
    private final List<StagedFile> files = new ArrayList<>();

    /** Prepares a file. Nothing that a user can see changes until {@link #commit}, which also makes missing folders. */
    public void write(Path file, byte[] bytes) throws IOException {
        try {
            Path target = SymbolicLinks.follow(file);
            files.add(StagedFile.prepare(file, target, bytes, stagingFor(target)));
        } catch (IOException e) {
            throw FileErrors.at(file, e);
        }
    }

    /** Replaces the files in the order in which they were written. If one fails, the earlier ones are put back. */
    public void commit() throws IOException {
        synchronized (StagingFolder.EXIT_LOCK) {
            for (int i = 0; i < files.size(); i++) {
                try {
                    files.get(i).install();
                } catch (IOException e) {
                    FileSystemException failure = FileErrors.at(files.get(i).name(), e);
                    rollBack(files.subList(0, i), failure);
                    throw failure;
                }
            }
        }
        files.stream().map(StagedFile::folder).distinct().forEach(StagedFile::flushFolder);
        files.clear();
    }

    /** Discards whatever has not been committed. */
    @Override
    public void close() {
        staging.values().forEach(StagingFolder::close);
        staging.clear();
    }

    private static void rollBack(List<StagedFile> installed, IOException failure) {
        for (StagedFile file : installed.reversed()) {
            try {
                file.restore();
            } catch (IOException e) {
                failure.addSuppressed(e);
            }
        }
    }

    /**
     * Returns a staging folder in the nearest existing ancestor. That is on the target's file system, so a rename can
     * move the file.
     */
    private StagingFolder stagingFor(Path target) throws IOException {
        Path folder = Objects.requireNonNullElse(target.getParent(), target);
        while (!Files.exists(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        if (Files.isRegularFile(folder)) {
            throw new FileSystemException(target.toString(), null, folder + " is a file, not a folder");
        }
        StagingFolder found = staging.get(folder);
        if (found == null) {
            found = StagingFolder.createIn(folder);
            staging.put(folder, found);
        }
        return found;
    }
}
