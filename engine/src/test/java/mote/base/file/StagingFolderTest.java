package mote.base.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StagingFolderTest {
    @TempDir
    Path folder;

    /** What the folder holds at each moment from its making to its removal. */
    static Stream<List<String>> contents() {
        return Stream.of(
                List.of(), List.of("lock"), List.of("lock", "0"), List.of("lock", "0", "1"), List.of("lock", "1"));
    }

    @ParameterizedTest
    @MethodSource("contents")
    void whatAWriterLeftIsRemovedWheneverItWasKilled(List<String> files) throws IOException {
        Path abandoned = Files.createDirectory(folder.resolve(".mote-killed.tmp"));
        for (String file : files) {
            Files.createFile(abandoned.resolve(file));
        }

        AtomicFile.write(folder.resolve("next"), "done");

        assertThat(folder.toFile().list()).containsExactly("next");
    }

    @Test
    void whatALiveWriterIsWritingIsKept() throws IOException {
        try (FileTransaction slow = new FileTransaction()) {
            slow.write(folder.resolve("slow"), new byte[1]);
            AtomicFile.write(folder.resolve("quick"), "done");
            slow.commit();
        }

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("slow", "quick");
    }

    @Test
    void whatAWriterWithoutLocksIsWritingIsKept() throws IOException {
        Path unlocked = Files.createDirectory(folder.resolve(".mote-unlocked.tmp"));
        Files.write(unlocked.resolve("lock"), new byte[1]);
        Path staged = Files.writeString(unlocked.resolve("0"), "half a file");

        AtomicFile.write(folder.resolve("next"), "done");

        assertThat(staged).hasContent("half a file");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void whatIsOnlyNamedLikeAStagingFolderIsKept() throws IOException {
        Path frames = Files.createDirectory(folder.resolve(".mote-frames.tmp"));
        Path frame = Files.createFile(frames.resolve("0"));
        Path file = Files.createFile(folder.resolve(".mote-file.tmp"));
        Path link = Files.createSymbolicLink(folder.resolve(".mote-link.tmp"), frames);

        AtomicFile.write(folder.resolve("next"), "done");

        assertThat(List.of(frame, file, link)).allMatch(Files::exists);
    }
}
