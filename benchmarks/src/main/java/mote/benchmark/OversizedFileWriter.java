package mote.benchmark;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/**
 * Writes the costliest effects that are just inside each limit on files, and just past it, to the folder that it is
 * given. What passes a limit comes last in its file, so that all the rest is read first.
 */
public final class OversizedFileWriter {
    private static final int MEGABYTE = 1 << 20;

    private final Path folder;

    /** 1 past the limits, and 0 at them. */
    private final int excess;

    private OversizedFileWriter(Path folder, int excess) {
        this.folder = folder;
        this.excess = excess;
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        for (OversizedFileWriter files :
                List.of(new OversizedFileWriter(folder, 0), new OversizedFileWriter(folder, 1))) {
            files.texts();
            files.images();
            files.models();
            files.gltf();
        }
    }

    private void texts() throws IOException {
        String wide = "\"炎" + "x".repeat(999_999) + "\"";
        String strings = "{\"mote\": 1, \"assets\": {}, \"editor\": " + list(66, _ -> wide) + ", \"description\": ";
        String max = strings + "\"\"} // A comment, which only the lenient reader takes.";
        write("bytes", ".mote", max + " ".repeat(64 * MEGABYTE + excess - max.getBytes(StandardCharsets.UTF_8).length));
        write("string", ".mote", strings + "\"" + "x".repeat(1_000_000 + excess) + "\"}");
        aside("depth", "[".repeat(99 + excess) + "]".repeat(99 + excess));
        aside("entries", list(100_000 + excess, _ -> "0"));
        aside("tokens-numbers", list(20, _ -> list(99_997 + excess, i -> "0.12345678901234567890123" + i)));
        aside("tokens-objects", list(5, _ -> list(99_998 + 2 * excess, i -> "{\"" + "k".repeat(100) + i + "\": 0}")));
        library(
                "tokens-unknown-keys",
                "particleSpawners",
                10,
                id -> "{\"id\": " + id + ", "
                        + joined(99_990 + 9 * excess, i -> "\"positionAttributeGenerator" + i + "\": 0") + "}");
        library("assets-spawners", "particleSpawners", 20_000 + excess, id -> "{\"id\": " + id + "}");
        write("assets-effects", ".mote", """
            {"mote": 1, "assets": {"particleSpawners": %s, "emissionPatterns": %s,
            "particleEmitterDescriptors": %s, "particleEffectDescriptors": %s}}
            """.formatted(
                list(5000 + excess, id -> "{\"id\": " + id + "}"),
                list(5000, id -> "{\"id\": " + id + ", \"type\": \"ConstantRate\"}"),
                list(
                        5000,
                        id -> "{\"id\": #, \"dialect\": \"mote\", \"particleSpawnerId\": #, \"emissionPatternId\": #}"
                                .replace("#", "" + id)),
                list(
                        5000,
                        id -> "{\"id\": #, \"emitterSpawnContexts\": [{\"emitterDescriptorId\": #}]}"
                                .replace("#", "" + id))));
    }

    /** The last has all the room that a heap of 512 MB leaves for images. */
    private void images() throws IOException {
        image("image-side", "png", 16_384 + excess, 1024);
        image("image-pixels", "png", 8192 + excess, 8192);
        image("image-bytes", "bmp", 8192, 8192);
        try (RandomAccessFile file =
                new RandomAccessFile(place("image-bytes", ".bmp").toFile(), "rw")) {
            file.setLength(256L * MEGABYTE + excess);
        }
        image("image-memory", "png", 4096 + excess, 8192);
    }

    private void models() throws IOException {
        String vertex = "v 0.12345 0.12345 0.12345 0.51 0.52 0.53\n";
        String corners = "v 0.1234567 0.1234567 0.1234567\nvn 0.5773503 0.5773503 0.5773503\nvt 0.125 0.125\n";
        String face = "f 499997/499997/499997 499998/499998/499998 1/1/1\n";
        String fullest = corners.repeat(500_000) + face.repeat(500_000);
        model("model-bytes", fullest + "#".repeat(64 * MEGABYTE + excess - fullest.length()));
        model("model-triangles", fullest + face.repeat(excess));
        model("model-vectors", "f 1 2 3\n" + vertex.repeat(1_500_000 + excess));
        model(
                "model-polygon",
                vertex + (excess == 0 ? ("f" + " 1".repeat(10_000) + "\n").repeat(50) : "f" + " 1".repeat(30_000_000)));
    }

    private void gltf() throws IOException {
        int vertices = 3 * (500_000 + excess);
        write("model-gltf", ".bin", "\0".repeat(12 * vertices));
        write("model-gltf", ".gltf", """
            {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": %1$s, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": %2$s}], "buffers": [{"uri": "%3$s", "byteLength": %2$s}]}
            """.formatted(
                        vertices, 12 * vertices, place("model-gltf", ".bin").getFileName()));
        naming("model-gltf", "models", ".gltf");
    }

    private void aside(String name, String json) throws IOException {
        write(name, ".mote", "{\"mote\": 1, \"assets\": {}, \"editor\": " + json + "}");
    }

    private void library(String name, String key, int count, IntFunction<String> asset) throws IOException {
        write(name, ".mote", "{\"mote\": 1, \"assets\": {\"" + key + "\": " + list(count, asset) + "}}");
    }

    private void image(String name, String format, int width, int height) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        byte[] bytes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        Random noise = new Random(1);
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) noise.nextInt(16);
        }
        ImageIO.write(image, format, place(name, "." + format).toFile());
        naming(name, "images", "." + format);
    }

    private void model(String name, String obj) throws IOException {
        write(name, ".obj", obj);
        naming(name, "models", ".obj");
    }

    private void naming(String name, String key, String ending) throws IOException {
        library(
                name,
                key,
                1,
                _ -> "{\"id\": 0, \"path\": \"" + place(name, ending).getFileName() + "\"}");
    }

    private void write(String name, String ending, String text) throws IOException {
        Files.writeString(place(name, ending), text);
    }

    private Path place(String name, String ending) {
        return folder.resolve(name + (excess == 0 ? "-inside" : "-past") + ending);
    }

    private static String list(int count, IntFunction<String> item) {
        return "[" + joined(count, item) + "]";
    }

    private static String joined(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }
}
