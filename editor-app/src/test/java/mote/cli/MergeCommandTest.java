package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mote.editor.model.edit.ProjectTemplates;
import mote.kernel.schema.RecordCopies;
import mote.model.project.Project;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeCommandTest {
    private static final String RATE = "emissionPatterns/0/rate";
    private static final Project BASE = ProjectTemplates.project();

    @TempDir
    Path folder;

    @Test
    void aFileThatIsNotAProjectIsNotReplaced() throws Exception {
        Path project = Files.writeString(folder.resolve("fire.mote"), Fixtures.FORMAT.write(BASE));
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");

        assertThat(CommandResult.of("merge", project, project, project, "-o", notes)
                        .err())
                .contains("not a project");
        assertThat(notes).hasContent("mine");
    }

    /** With the set-up that the manual gives, and this JVM's classes as {@code mote}. */
    @Test
    void gitMergesThroughTheDriverAndStopsAtAConflict() throws Exception {
        String manual = Files.readString(Path.of("../docs/merging.md"));
        Matcher driver = Pattern.compile("merge\\.mote\\.driver \"mote (.*)\"").matcher(manual);
        Matcher attribute = Pattern.compile("\\*\\.mote merge=\\w+").matcher(manual);
        assertThat(driver.find() && attribute.find()).isTrue();
        String java = Path.of(System.getProperty("java.home"), "bin", "java")
                .toString()
                .replace('\\', '/');
        git(0, "init", "--initial-branch=main");
        git(
                0,
                "config",
                "merge.mote.driver",
                "'" + java + "' -XX:TieredStopAtLevel=1 mote.cli.Main " + driver.group(1));
        Files.writeString(folder.resolve(".gitattributes"), attribute.group() + "\n");
        commit(BASE);
        git(0, "branch", "theirs");
        commit(RecordCopies.with(Fixtures.with(BASE, RATE, "111"), "seed", 7L));
        git(0, "switch", "theirs");
        commit(RecordCopies.with(Fixtures.with(BASE, RATE, "222"), "description", "Theirs"));
        git(0, "switch", "main");

        String said = git(1, "merge", "theirs");

        assertThat(said)
                .contains(
                        "my fire.mote: conflict: emitter \"",
                        "Rate: ours is 111 1/s, and theirs is 222 1/s",
                        "CONFLICT");
        Path file = folder.resolve("my fire.mote");
        Project merged = Fixtures.FORMAT.read(file).project();
        assertThat(List.of(merged.seed(), merged.description())).containsExactly(7L, "Theirs");
        assertThat(CommandResult.of("validate", file).succeeded().err()).contains("a merge has left a conflict");
    }

    @Test
    void aCleanMergeSaysNothingAndADamagedSideWritesNothing() throws IOException {
        Path base = write("base", BASE);
        Path ours = write("ours", RecordCopies.with(BASE, "seed", 7L));
        Path theirs = write("theirs", Fixtures.with(BASE, RATE, "222"));

        assertThat(CommandResult.of("merge", base, ours, theirs, "-o", ours)).isEqualTo(new CommandResult(0, "", ""));
        String merged = Fixtures.FORMAT.write(Fixtures.with(RecordCopies.with(BASE, "seed", 7L), RATE, "222"));
        assertThat(ours).hasContent(merged);

        Files.writeString(theirs, "{\"assets\": ");
        CommandResult refused = CommandResult.of("merge", base, ours, theirs, "-o", ours, "--name", "fire.mote");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).startsWith("fire.mote (theirs):1:");
        assertThat(ours).hasContent(merged);
    }

    private Path write(String name, Project project) throws IOException {
        return Files.writeString(folder.resolve(name), Fixtures.FORMAT.write(project));
    }

    private void commit(Project project) throws Exception {
        write("my fire.mote", project);
        git(0, "add", ".");
        git(0, "commit", "-m", "Edit");
    }

    private String git(int status, String... arguments) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.com"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // A hook that runs the tests would otherwise point this git at its own repository.
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", folder.resolve("none").toString());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }
}
