package mote.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void makesFoldersReplacesAndLeavesNoDraft() throws IOException {
        Path file = folder.resolve("a/b/effect.mote");

        AtomicFile.write(file, "a longer first version");
        AtomicFile.write(file, "second");

        assertThat(file).hasContent("second");
        assertThat(file.getParent().toFile().list()).containsExactly("effect.mote");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writesThroughALinkAndKeepsPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("real"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);

        AtomicFile.write(link, "new");

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void refusesToReplaceAFolder() {
        assertThatThrownBy(() -> AtomicFile.write(folder, "text"))
                .isInstanceOfSatisfying(
                        IOException.class,
                        failure -> assertThat(FileErrors.explain(failure)).isEqualTo("it is not a regular file"));
    }
}
