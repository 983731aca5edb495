package mote.gdx.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mote.cli.InProcessCommandLine;
import mote.gdx.Picture;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            explosion   | --step 25                                   |
            campfire    | --step 25 --param hue=90 --eye 2,2,3 --fov 50 |
            portal      | --step 50 --stop-at 0.7                     |
            sword-slash | --step 15 --look-at 0,1,0                   | "plane": {"pixelsPerMetre": 30},
            """)
    void itDrawsWhatMoteRenderDraws(String preset, String options, String rootKeys) throws IOException {
        Path file = InProcessCommandLine.export("preset:" + preset, folder);
        Files.writeString(file, Files.readString(file).replaceFirst("\\{", "{" + Objects.toString(rootKeys, "")));
        Path expected = folder.resolve("expected.png");
        Path actual = folder.resolve("actual.png");
        List<String> common = Stream.concat(
                        Stream.of(file.toString()), Stream.of((options + " --size 240x135 --samples 1 -o").split(" ")))
                .toList();

        InProcessCommandLine.run(Stream.of(List.of("render"), common, List.of(expected.toString()))
                .flatMap(List::stream)
                .toArray(String[]::new));
        int status = RenderCommand.execute(
                Stream.concat(common.stream(), Stream.of(actual.toString())).toArray(String[]::new));

        assertThat(status).isZero();
        assertThat(Picture.read(actual).errorFrom(Picture.read(expected))).isLessThan(0.05);
    }
}
