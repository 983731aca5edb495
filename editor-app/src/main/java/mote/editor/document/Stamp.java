package mote.editor.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * One version of a file, as far as can be told without reading it.
 *
 * @param version its size and date; empty if it is not there
 */
public record Stamp(Path file, String version) {
    public static Stamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(file, attributes.size() + " bytes at " + attributes.lastModifiedTime());
        } catch (IOException _) {
            return new Stamp(file, "");
        }
    }

    public boolean exists() {
        return !version.isEmpty();
    }

    /** Whether writing to a file would destroy a version of it that came after this one. */
    public boolean isOvertakenAt(Path target) {
        Stamp now = of(target);
        return file.equals(target) && now.exists() && !equals(now);
    }
}
