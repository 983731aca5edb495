package mote.base.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileTransactionTest {
    @TempDir
    Path folder;

    @Test
    void createsFoldersReplacesAndLeavesNoTemporaryFile() throws IOException {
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

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkWhoseTargetIsNotThereYetSurvives() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("game/real"));

        AtomicFile.write(link, "new");

        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("game/real")).hasContent("new");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "new", "a version that is longer than the old one"})
    @DisabledOnOs(OS.WINDOWS)
    void aHardLinkSeesTheNewContent(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("one"), "the old version");
        Path other = Files.createLink(folder.resolve("two"), file);

        AtomicFile.write(file, content);

        assertThat(other).hasContent(content);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("one", "two");
    }

    @Test
    void aTeammatesFileKeepsItsOwnerAndGroup() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a file away");
        Path file = Files.writeString(folder.resolve("theirs"), "old");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 5678);

        AtomicFile.write(file, "new");

        assertThat(file).hasContent("new");
        assertThat(Files.readAttributes(file, "unix:uid,gid")).isEqualTo(Map.of("uid", 1234, "gid", 5678));
    }

    @Test
    void nothingChangesWithoutACommit() throws IOException {
        Path file = Files.writeString(folder.resolve("sheet"), "old");

        try (FileTransaction transaction = new FileTransaction()) {
            transaction.write(file, new byte[1]);
            transaction.write(folder.resolve("frames/0"), new byte[1]);
        }

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("sheet");
    }

    @Test
    void whenTheLastFileFailsTheEarlierOnesArePutBack() throws IOException {
        Path file = Files.writeString(folder.resolve("sheet"), "old");
        Path last = folder.resolve("blocked/description");

        try (FileTransaction transaction = new FileTransaction()) {
            transaction.write(file, new byte[1]);
            transaction.write(folder.resolve("added"), new byte[1]);
            transaction.write(last, new byte[1]);
            Files.writeString(folder.resolve("blocked"), "a file where the folder should go");

            assertThatThrownBy(transaction::commit).hasMessageStartingWith(last.toString());
        }

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("sheet", "blocked");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anInputIsRefusedUnderAnyName() throws IOException {
        Path texture = Files.writeString(folder.resolve("fire.png"), "pixels");
        Path link = Files.createSymbolicLink(folder.resolve("out.png"), texture);
        InputFiles inputs = new InputFiles(null, List.of(texture));

        assertThatThrownBy(() -> inputs.requireNotAmong(link)).hasMessageContainingAll("out.png", "the effect uses");
        assertThat(inputs.contains(folder.resolve("other.png"))).isFalse();
    }
}
