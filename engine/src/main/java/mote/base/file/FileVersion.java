package mote.base.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * One version of a file, as far as can be told without reading it.
 *
 * @param version its size and date; empty if it is not there
 */
public record FileVersion(Path file, String version) {
    public static FileVersion of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileVersion(file, attributes.size() + " bytes at " + attributes.lastModifiedTime());
        } catch (IOException ignored) {
            return new FileVersion(file, "");
        }
    }

    public boolean exists() {
        return !version.isEmpty();
    }

    /** Whether the file on disk is still this version. */
    public boolean isCurrent() {
        return equals(of(file));
    }

    /** Whether writing to a target would overwrite a newer version of this file. */
    public boolean isOutdatedAt(Path target) {
        FileVersion now = of(target);
        return file.equals(target) && now.exists() && !equals(now);
    }
}
