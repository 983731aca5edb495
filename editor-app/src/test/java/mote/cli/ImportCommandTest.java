package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import mote.interop.importer.SourceFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    @TempDir
    Path folder;

    private Path source;
    private Path output;

    @BeforeEach
    void writeSource() throws IOException {
        source = Files.copy(Path.of("src/test/resources/imports/rocket.tscn"), folder.resolve("rocket.tscn"));
        output = folder.resolve("out/rocket.mote");
    }

    @Test
    void itWritesAProjectThatValidatesWithItsFiles() {
        CommandResult result = CommandResult.of("import", source, "-o", output).succeeded();

        assertThat(result.out().lines().map(Path::of))
                .containsExactly(
                        output,
                        folder.resolve("out/rocket-files/Rocket.png"),
                        folder.resolve("out/rocket-files/box.obj"));
        assertThat(CommandResult.of("validate", output).succeeded().err()).isEmpty();
    }

    @Test
    void itReplacesNothingThatAnArtistHasChanged() throws IOException {
        CommandResult.of("import", source, "-o", output).succeeded();
        Path repainted = Files.writeString(folder.resolve("out/rocket-files/Rocket.png"), "repainted");
        CommandResult.of("import", source, "-o", output).succeeded();
        assertThat(repainted).hasContent("repainted");
        assertThat(output).content().contains("rocket-files/Rocket-2.png");

        Files.writeString(output, Files.readString(output).replace("\"Stars\"", "\"Mine\""));
        CommandResult refused = CommandResult.of("import", source, "-o", output);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(output).content().contains("Mine");
        CommandResult.of("import", source, "-o", output, "--force").succeeded();
        assertThat(output).content().doesNotContain("Mine");
    }

    @Test
    void aNameInTheSourceCannotLeadOutOfTheFolder() throws IOException {
        Files.writeString(source, Files.readString(source).replace("name=\"Rocket\"", "name=\"..\\\\../../up\""));

        CommandResult result = CommandResult.of("import", source, "-o", output).succeeded();

        assertThat(result.out()
                        .lines()
                        .skip(1)
                        .map(line -> Path.of(line).normalize().getParent()))
                .containsOnly(folder.resolve("out/rocket-files"));
    }

    /** Other people's effects are not ours to commit, so they are checked only where they lie beside the checkout. */
    @Test
    void realEffectsImportAndPlay() throws IOException {
        Path effects = Path.of(System.getProperty("mote.imports", "../../shared/imports"));
        assumeTrue(Files.isDirectory(effects), "other people's files are not part of the project");
        try (Stream<Path> files = Files.walk(effects)) {
            assertThat(files.filter(file -> SourceFormat.of(file).isPresent()))
                    .isNotEmpty()
                    .allSatisfy(file -> {
                        assertThat(CommandResult.of("import", file, "-o", output)
                                        .succeeded()
                                        .err())
                                .doesNotContain("nothing shows", "is unknown");
                    });
        }
    }
}
