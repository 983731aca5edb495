package mote.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.model.asset.RgbaImage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder with a small effect of smoke and sparks, and ways to bake it and to read the results. */
abstract class BakeFixture {
    @TempDir
    Path folder;

    Path effect;

    @BeforeEach
    void copyTheEffect() throws IOException {
        effect = Files.copy(TestEffects.resource("mote/bake/layers.mote"), folder.resolve("layers.mote"));
    }

    CommandResult bake(String output, String options) {
        return run(effect, output, options).succeeded();
    }

    CommandResult run(Object source, String output, String options) {
        return CommandResult.of(Stream.concat(
                        Stream.of("bake", source, "-o", folder + "/" + output),
                        Stream.of(options.split(" +")).filter(word -> !word.isEmpty()))
                .toArray());
    }

    void rewrite(String pattern, String replacement) throws IOException {
        Files.writeString(effect, Files.readString(effect).replaceAll(pattern, replacement));
    }

    RgbaImage decode(String name) throws IOException {
        return CommandResult.SERVICES.codec().decode(Files.readAllBytes(folder.resolve(name)));
    }

    /** The number in a JSON file at a path of keys and indices. */
    double number(String name, Object... path) throws Exception {
        Json json = JsonSyntax.STRICT.parse(Files.readString(folder.resolve(name)));
        for (Object step : path) {
            json = step instanceof Integer index
                    ? ((Json.Items) json).items().get(index)
                    : Json.Members.of(json).get((String) step);
        }
        return ((Json.Numeral) json).value();
    }

    /** One channel of a rectangle, in rows. */
    static int[] channel(RgbaImage image, int channel, int left, int top, int width, int height) {
        return IntStream.range(0, width * height)
                .map(i -> image.channel(left + i % width, top + i / width, channel))
                .toArray();
    }

    static int[] channel(RgbaImage image, int channel) {
        return channel(image, channel, 0, 0, image.width(), image.height());
    }
}
