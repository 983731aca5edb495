package mote.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.editor.Jvm;
import mote.editor.model.edit.ProjectTemplates;
import mote.kernel.schema.RecordCopies;
import mote.model.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Another process saves a large project again and again, and is killed. */
class InterruptedSaveTest {
    private static final int VERSIONS_TO_SEE = 30;

    /** Long, so that most of a save's time goes into writing. */
    private static final String DESCRIPTION = "x".repeat(900_000);

    @TempDir
    Path folder;

    public static void main(String[] arguments) throws IOException {
        AppServices services = AppServices.load("");
        Path file = Path.of(arguments[0]);
        for (long seed = 0; ; seed++) {
            services.save(version(seed), file.getParent(), file);
        }
    }

    @Test
    void aFileThatIsBeingSavedStaysWhole() throws Exception {
        AppServices services = AppServices.load("");
        Path file = folder.resolve("fire.mote");
        services.save(version(0), folder, file);
        Process saver = Jvm.running(
                        InterruptedSaveTest.class, List.of("-XX:TieredStopAtLevel=1"), List.of(file.toString()))
                .start();
        try {
            for (Set<String> seen = new HashSet<>(); seen.size() < VERSIONS_TO_SEE; ) {
                assertThat(saver.isAlive()).isTrue();
                String text = Files.readString(file);
                assertThat(text.endsWith("\n}\n"))
                        .as("what a reader sees during a save is whole")
                        .isTrue();
                seen.add(text.substring(0, 100));
            }
        } finally {
            saver.destroyForcibly().waitFor();
        }

        assertThat(services.format().read(file).project().description()).hasSameSizeAs(DESCRIPTION);
        services.save(version(0), folder, file);
        assertThat(folder.toFile().list()).as("after the next save").containsExactly("fire.mote");
    }

    private static Project version(long seed) {
        return RecordCopies.with(ProjectTemplates.project(), Map.of("seed", seed, "description", DESCRIPTION));
    }
}
