package mote.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingExampleTest {
    @Test
    void theGameInTheManualIsShortAndRuns(@TempDir Path folder) throws IOException, InterruptedException {
        String source = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/embedding.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        String effect = Fixtures.FORMAT.write(Fixtures.with(
                TestProject.singleEmitter().owner().project(),
                "particleEffectDescriptors/0/markers",
                "[{name: 'boom'}]"));
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "--source",
                        "21",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Files.writeString(folder.resolve("Game.java"), source).toString(),
                        Files.writeString(folder.resolve("effect.json"), effect).toString(),
                        "40")
                .redirectErrorStream(true)
                .start();
        String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(game.waitFor()).as(output).isZero();
        assertThat(output).contains("play the sound boom");
        assertThat(source.lines().count()).isLessThan(100);
    }
}
