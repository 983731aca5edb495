package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsArgumentsTest {
    private static final List<String> GARBLED = List.of("validate", "??.mote");

    @Test
    void theyComeFromTheUnicodeCommandLine() {
        assertThat(WindowsArguments.of(List.of("mote.exe", "validate", "火花.mote"), true, GARBLED))
                .containsExactly("validate", "火花.mote");
        assertThat(WindowsArguments.of(List.of("java", "-cp", "*", "mote.cli.Main", "火花.mote"), false, GARBLED))
                .containsExactly("火花.mote");
        assertThat(WindowsArguments.of(List.of("java", "@options"), false, GARBLED))
                .isEqualTo(GARBLED);
    }

    @Test
    void wildcardsMatchNamesInAnyCase(@TempDir Path folder) throws IOException {
        for (String name : List.of("b [1].MOTE", "a.mote", "a.mote.bak", "amote")) {
            Files.createFile(folder.resolve(name));
        }
        String in = folder + "/";

        assertThat(WindowsArguments.of(List.of("mote.exe", in + "*.mote", in + "b [?]*", in + "*.json"), true, GARBLED))
                .containsExactly(in + "a.mote", in + "b [1].MOTE", in + "b [1].MOTE", in + "*.json");
    }
}
