package mote.bake.output;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import mote.base.file.InputFiles;

/**
 * Where a bake or a render goes. It may replace nothing there but what Mote has drawn earlier.
 *
 * @param path a file; for a {@link PngSequenceFormat}, a folder
 */
public record OutputDestination(Path path, InputFiles inputs) {

    /** Throws an exception that names the file, unless it may be replaced. */
    void requireReplaceable(Path image, Set<String> unsigned) throws IOException {
        requireWritable(image);
        if (!isOwn(image, unsigned)) {
            throw refusal(image, "it would replace a file that Mote did not draw; choose another name, or delete it");
        }
    }

    /** Throws an exception that names the file, if it is an input or cannot be a file at all. */
    void requireWritable(Path file) throws IOException {
        inputs.requireNotAmong(file);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw refusal(file, "it is not a regular file");
        } else if (Files.exists(file) && !Files.isWritable(file)) {
            throw refusal(file, "it is read-only");
        }
        Path folder = file.toAbsolutePath().getParent();
        while (folder != null && !Files.exists(folder)) {
            folder = folder.getParent();
        }
        if (folder != null && !Files.isDirectory(folder)) {
            throw refusal(file, folder + " is a file, not a folder");
        }
    }

    /**
     * Whether nothing would be lost with the file.
     *
     * @param unsigned the names of images that are known to be Mote's without a {@link MoteSignature}
     */
    static boolean isOwn(Path image, Set<String> unsigned) throws IOException {
        return isMissingOrEmpty(image)
                || unsigned.contains(String.valueOf(image.getFileName()))
                || MoteSignature.isOn(image);
    }

    /** An empty file is how a script reserves a name. */
    static boolean isMissingOrEmpty(Path file) throws IOException {
        return !Files.exists(file) || (Files.isRegularFile(file) && Files.size(file) == 0);
    }

    static FileSystemException refusal(Path file, String reason) {
        return new FileSystemException(file.toString(), null, reason);
    }
}
