package mote.editor.action.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import mote.app.AppServices;
import mote.editor.Jvm;
import mote.editor.SimulatedUser;
import mote.editor.model.edit.ProjectTemplates;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills a real editor in the middle of editing and saving, and starts another. The first half of the kills are of an
 * untitled project. {@code -Dmote.test.kills=20} is the long form.
 */
@Tag("last")
@Order(Integer.MAX_VALUE) // Last: under bare Xvfb, the first popup to open after a killed editor does not stay open.
class KillTest {
    private static final int KILLS = Integer.getInteger("mote.test.kills", 1);
    private static final Duration MAX_LOST = Duration.ofSeconds(5);

    private final AppServices services = AppServices.load("");
    private final SplittableRandom random = new SplittableRandom(10);

    @TempDir
    Path folder;

    private record Version(int fingerprint, Instant made) {}

    @Test
    void theNextEditorOffersAllButTheLastSeconds() throws Exception {
        killRepeatedly(Math.ceilDiv(KILLS, 2), folder.resolve("untitled"), null);
    }

    @Test
    void theWorkOnAProjectThatHasAFileIsOfferedToo() throws Exception {

        Path file = Files.writeString(
                folder.resolve("fire 火.mote"), services.format().write(ProjectTemplates.project()));
        killRepeatedly(Math.max(KILLS / 2, 1), folder.resolve("titled"), file);
    }

    private void killRepeatedly(int kills, Path settings, @Nullable Path file) throws Exception {
        Path recoveryFolder = settings.resolve("recovery");
        List<Version> before = List.of();
        Instant killed = Instant.now();
        for (int run = 0; run <= kills; run++) {
            Process editor = start(settings, file);
            try (BufferedReader lines = editor.inputReader()) {
                List<Version> versions = new ArrayList<>(List.of(next(lines)));
                if (run > 0) {
                    Duration lost = lost(before, versions.getFirst(), killed);
                    System.out.printf(
                            "%s, kill %d: %d versions, the last %d ms lost%n",
                            settings.getFileName(), run, before.size(), lost.toMillis());
                    assertThat(lost).isLessThan(MAX_LOST);
                }
                if (run == kills) {
                    return;
                }
                Instant until = Instant.now().plusMillis(KILLS > 1 ? random.nextInt(6000, 9000) : 1000);
                while (Instant.now().isBefore(until) || (file == null && !hasWork(recoveryFolder))) {
                    versions.add(next(lines));
                }
                assertThat(AutosaveFolder.abandoned(recoveryFolder))
                        .as("what a second editor is offered")
                        .isEmpty();
                Thread.sleep(random.nextInt(60));
                // The handle leaves the pipe open, with the last versions still in it.
                editor.toHandle().destroyForcibly();
                killed = Instant.now();
                lines.lines().flatMap(line -> parse(line).stream()).forEach(versions::add);
                before = versions;
            } finally {
                editor.destroyForcibly().waitFor();
            }
            if (file != null) {
                assertThat(before)
                        .map(Version::fingerprint)
                        .contains(SimulatedUser.fingerprint(
                                services,
                                services.format().read(file).requireUndamaged().project()));
            }
        }
    }

    private Process start(Path settings, @Nullable Path file) throws IOException {
        List<String> arguments = Stream.of(random.nextLong(), file)
                .filter(Objects::nonNull)
                .map(Object::toString)
                .toList();
        return Jvm.running(
                        SimulatedUser.class,
                        List.of("-Dmote.settings=" + settings, "-XX:TieredStopAtLevel=1"),
                        arguments)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** The time from the first edit that the recovered version lacks to the kill. */
    private static Duration lost(List<Version> versions, Version recovered, Instant killed) {
        int index = versions.stream().map(Version::fingerprint).toList().lastIndexOf(recovered.fingerprint());
        assertThat(index)
                .as("the place of the recovered version among the edited ones")
                .isPositive();
        return index + 1 == versions.size()
                ? Duration.ZERO
                : Duration.between(versions.get(index + 1).made(), killed);
    }

    private static boolean hasWork(Path recoveryFolder) {
        return Stream.ofNullable(recoveryFolder.toFile().listFiles())
                .flatMap(Arrays::stream)
                .anyMatch(autosaveFolder -> new File(autosaveFolder, "work.mote").exists());
    }

    private static Version next(BufferedReader lines) throws IOException {
        String line = Objects.requireNonNull(lines.readLine(), "the editor has stopped by itself");
        Optional<Version> version = parse(line);
        return version.isPresent() ? version.get() : next(lines);
    }

    private static Optional<Version> parse(String line) {
        return Optional.of(line.split(" ", -1))
                .filter(words -> words[0].equals("version"))
                .map(words -> new Version(Integer.parseInt(words[1]), Instant.now()));
    }
}
