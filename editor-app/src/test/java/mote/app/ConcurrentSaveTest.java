package mote.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mote.base.file.AtomicFile;
import mote.editor.Jvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each writer clears a folder of what killed ones left, and must not take the others for those. */
class ConcurrentSaveTest {
    private static final int WRITES = 500;

    @TempDir
    Path folder;

    public static void main(String[] arguments) throws IOException {
        for (int write = 1; write <= WRITES; write++) {
            AtomicFile.write(Path.of(arguments[0]), "version " + write);
        }
    }

    @Test
    void programsThatWriteInOneFolderAtOnceAllSucceed() throws Exception {
        List<String> names = List.of("fire", "smoke", "sparks");
        List<Process> writers = new ArrayList<>();
        for (String name : names) {
            writers.add(Jvm.running(
                            ConcurrentSaveTest.class,
                            List.of("-XX:TieredStopAtLevel=1"),
                            List.of(folder.resolve(name).toString()))
                    .redirectErrorStream(true)
                    .start());
        }

        for (Process writer : writers) {
            String output = new String(writer.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(writer.waitFor()).as(output).isZero();
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(names);
        assertThat(names).allSatisfy(name -> assertThat(folder.resolve(name)).hasContent("version " + WRITES));
    }
}
