package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A bake or a render destroys nothing but its own earlier version. */
class ImageOverwriteTest {
    private static final String BAKE = "bake --size 16x16 --grid 2x1 --start 1 --fps 10 --framing camera";
    private static final String RENDER = "render --size 16x16 --step 5";

    @TempDir
    Path folder;

    private Path effect;

    @BeforeEach
    void copyTheEffect() throws IOException {
        effect = Files.copy(TestEffects.resource("mote/bake/layers.mote"), folder.resolve("layers.mote"));
    }

    @ParameterizedTest
    @ValueSource(strings = {BAKE, RENDER})
    void anImageInUseIsKeptEvenIfMoteDrewIt(String command) throws IOException {
        run(command, "sprite.png").succeeded();
        use("sprite.png");
        Files.createSymbolicLink(folder.resolve("link.png"), folder.resolve("sprite.png"));

        assertRefused(command, "sprite.png", "sprite.png: error: cannot write it: it is an image or model that");
        assertRefused(command, "link.png", "link.png: error");
    }

    @ParameterizedTest
    @CsvSource({BAKE + ",art.png", BAKE + ",art.gif", BAKE + ",art.mp4", RENDER + ",art.png", RENDER + ",art"})
    void aFileThatMoteDidNotDrawIsKept(String command, String name) throws IOException {
        TestEffects.writeImage(folder.resolve(name), 4, 4, 0x336699);

        assertRefused(command, name, name + ": error: cannot write it: it would replace a file that Mote did not draw");
    }

    @ParameterizedTest
    @CsvSource({
        BAKE + ",out.png",
        BAKE + ",out.gif",
        BAKE + ",out.mp4",
        BAKE + " --bits 16,out.png",
        RENDER + ",out.png"
    })
    void anEmptyFileAndThenItsOwnOutputAreReplaced(String command, String name) throws IOException {
        Path output = Files.createFile(folder.resolve(name));
        run(command, name).succeeded();
        byte[] first = Files.readAllBytes(output);
        run(command.replace("16x16", "32x32"), name).succeeded();

        assertThat(Files.readAllBytes(output)).isNotEmpty().isNotEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {BAKE, RENDER})
    void onlyAnImageThatTheEffectUsesMustLoad(String command) throws IOException {
        Files.writeString(
                effect,
                Files.readString(effect)
                        .replace("\"images\": [", "\"images\": [{\"id\": 9, \"path\": \"spare.png\"}, "));
        assertThat(run(command, "out.png").succeeded().err()).contains("spare.png");

        use("sprite.png");
        assertRefused(command, "out.png", "error: image 0: cannot read \"sprite.png\"");
        Files.writeString(folder.resolve("sprite.png"), "damaged");
        assertRefused(command, "out.png", "error: image 0: cannot read \"sprite.png\"");
    }

    @Test
    void aSheetThatHasBeenPaintedOverIsKept() throws IOException {
        run(BAKE, "out.png").succeeded();
        assertRefused(RENDER, "out.png", "it is a baked sheet");

        TestEffects.writeImage(folder.resolve("out.png"), 16, 16, 0x336699);
        assertRefused(BAKE, "out.png", "did not draw");
    }

    @Test
    void unsignedImagesOfTheFirstReleaseAreKnownByTheirDescription() throws IOException {
        TestEffects.writeImage(folder.resolve("old.png"), 4, 4, 0);
        Files.writeString(folder.resolve("old.json"), "{\"moteFlipbook\": 1, \"image\": \"old.png\"}");
        for (int frame = 0; frame < 4; frame++) {
            TestEffects.writeImage(folder.resolve("old/frame_000" + frame + ".png"), 4, 4, 0);
        }
        Files.writeString(folder.resolve("old/frames.json"), """
            {"moteFlipbook": 1, "frames": [
              {"image": "frame_0000.png"}, {"image": "frame_0001.png"}, {"image": "frame_0002.png"}]}""");

        run(BAKE, "old.png").succeeded();
        run(BAKE, "old/").succeeded();
        assertThat(folder.resolve("old").toFile().list())
                .containsExactlyInAnyOrder("frame_0000.png", "frame_0001.png", "frame_0003.png", "frames.json");
    }

    @Test
    void aFolderOfFramesKeepsAnArtistsFramesAndThoseInUse() throws IOException {
        run(BAKE + " --frames 5", "out/").succeeded();
        TestEffects.writeImage(folder.resolve("out/frame_0002.png"), 4, 4, 0x336699);
        use("out/frame_0004.png");

        assertRefused(BAKE + " --frames 3", "out/", "frame_0002.png: error");
        run(BAKE, "out/").succeeded();
        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder(
                        "frame_0000.png", "frame_0001.png", "frame_0002.png", "frame_0004.png", "frames.json");
    }

    @Test
    void otherJsonIsNotTakenForADescription() throws IOException {
        Files.writeString(folder.resolve("out.json"), "{\"note\": \"moteFlipbook\"}");
        Files.writeString(folder.resolve("out.flipbook.json"), "[]");

        assertRefused(BAKE, "out.png", "out.flipbook.json: error");
    }

    /** The link leads through a file, which only writing finds out. */
    @ParameterizedTest
    @CsvSource({"out.png,out.json", "out/,out/frames.json"})
    void imagesStayAsTheyWereIfTheirDescriptionCannotBeWritten(String output, String description) throws IOException {
        run(BAKE, output).succeeded();
        Files.delete(folder.resolve(description));
        Files.createSymbolicLink(folder.resolve(description), effect.resolve("nowhere.json"));

        assertRefused(BAKE + " --zoom 2", output, description + ": error");
    }

    private void assertRefused(String command, String output, String message) throws IOException {
        Map<Path, String> before = contents();
        CommandResult outcome = run(command, output);
        assertThat(outcome.err()).contains(message);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(contents()).isEqualTo(before);
    }

    private void use(String image) throws IOException {
        Files.writeString(effect, Files.readString(effect).replace("builtin:glow", image));
    }

    private CommandResult run(String command, String output) {
        return CommandResult.of(
                Stream.concat(Stream.of(command.split(" ")), Stream.of(effect, "-o", folder + "/" + output))
                        .toArray());
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                contents.put(
                        file, Files.isRegularFile(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "");
            }
        }
        return contents;
    }
}
