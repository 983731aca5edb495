package mote.base.file;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that a command reads, and so must never write.
 *
 * @param project null for a preset, or a project that has not been saved
 */
public record InputFiles(@Nullable Path project, Collection<Path> assets) {
    public static final InputFiles NONE = new InputFiles(null, List.of());

    /** Whether a file is one of these, under any name: a link or another letter case may lead to the same file. */
    public boolean contains(Path file) throws IOException {
        return isProject(file) || isAsset(file);
    }

    /** Throws an exception that names the file, if it is one of these. */
    public void requireNotAmong(Path output) throws IOException {
        if (contains(output)) {
            String what = isProject(output) ? "the effect's own file" : "an image or model that the effect uses";
            throw new FileSystemException(output.toString(), null, "it is " + what + "; choose another name");
        }
    }

    private boolean isProject(Path file) throws IOException {
        return project != null && isSame(project, file);
    }

    private boolean isAsset(Path file) throws IOException {
        for (Path asset : assets) {
            if (isSame(asset, file)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSame(Path input, Path file) throws IOException {
        return Files.exists(file) && Files.exists(input) && Files.isSameFile(input, file);
    }
}
