package mote.interop.importer.godot;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import mote.base.json.JsonWriter;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.SourceFiles;

/** Reads Godot's textures: files, those that it generates from gradients, regions of others, and embedded images. */
final class GodotTextures {
    /** A gradient needs no more pixels than this. */
    private static final int MAX_GRADIENT_SIDE = 512;

    private static final int GRADIENT_STEPS = 1023;
    private static final int MAX_NESTING = 4;
    private static final Map<String, Integer> BYTE_CHANNELS = Map.of("Lum8", 1, "LumAlpha8", 2, "RGB8", 3, "RGBA8", 4);

    private final GodotResources resources;
    private final Losses losses;
    private final SourceFiles files;

    GodotTextures(GodotResources resources) {
        this.resources = resources;
        losses = resources.losses();
        files = resources.project().files();
    }

    Optional<Texture> at(Fields owner, String key) {
        return at(owner, key, 0);
    }

    /** Returns the texels of a texture of points, each with its two or three floats. */
    List<double[]> points(Fields owner, String key) {
        Fields image = resources
                .at(owner, key, "ImageTexture", Impact.MAJOR)
                .map(this::imageIn)
                .orElse(new Fields("", Map.of()));
        int channels = Map.of("RGFloat", 2, "RGBFloat", 3).getOrDefault(image.text("format", ""), 0);
        FloatBuffer floats =
                ByteBuffer.wrap(bytesOf(image)).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
        return IntStream.range(0, channels == 0 ? 0 : floats.limit() / channels)
                .mapToObj(i -> new double[] {
                    floats.get(i * channels), floats.get(i * channels + 1), channels == 3 ? floats.get(3 * i + 2) : 0
                })
                .toList();
    }

    private Optional<Texture> at(Fields owner, String key, int nesting) {
        return resources.at(owner, key).map(resource -> {
            Fields fields = resource.fields();
            fields.ignore("flags|use_hdr|filter_clip");
            String name = resource.name().isEmpty() ? losses.emitter() + ".png" : resource.name();
            if (resource.file() != null) {
                return Texture.read(resource.file(), files, losses);
            }
            Optional<Texture> texture = switch (nesting < MAX_NESTING ? resource.type() : "") {
                case "GradientTexture", "GradientTexture1D", "GradientTexture2D" -> gradient(resource, name);
                case "AtlasTexture" -> at(fields, "atlas", nesting + 1).map(atlas -> region(atlas, fields, name));
                case "CanvasTexture" -> at(fields, "diffuse_texture", nesting + 1);
                case "ImageTexture" -> embedded(imageIn(resource), name);
                case "CompressedTexture2D", "StreamTexture" -> Optional.of(imported(fields.text("load_path", "")));
                case "NoiseTexture", "NoiseTexture2D" -> {
                    fields.ignoreAll();
                    losses.approximated(Impact.MINOR, "a noise texture", "it is Mote's built-in noise");
                    yield Optional.of(Texture.builtIn("noise"));
                }
                case "Missing" -> Optional.of(Texture.standIn(name, "is missing", losses));
                default -> Optional.empty();
            };
            return texture.orElseGet(() -> {
                fields.ignoreAll();
                return Texture.standIn(
                        name, "is a " + JsonWriter.quote(resource.type()) + " that Mote cannot read", losses);
            });
        });
    }

    /** The path is that of Godot's own copy, whose name is the image's with a hash after it. */
    private Texture imported(String path) {
        String name = SourceFiles.nameIn(path).replaceFirst("-\\p{XDigit}{32}\\..*", "");
        return resources
                .project()
                .findByName(name)
                .map(file -> Texture.read(file, files, losses))
                .orElseGet(() -> Texture.standIn(name, "is missing", losses));
    }

    private static Texture region(Texture atlas, Fields fields, String name) {
        double[] region = GodotFile.numbers(fields, "region", 0, 0, 0, 0);
        return atlas.isBuiltIn() || region[2] < 1 || region[3] < 1
                ? atlas
                : atlas.cropped(name, (int) region[0], (int) region[1], (int) region[2], (int) region[3]);
    }

    private Optional<Texture> gradient(GodotResources.Resource resource, String name) {
        Fields fields = resource.fields();
        boolean is2D = resource.type().endsWith("2D");
        int width = Math.clamp(fields.integer("width", is2D ? 64 : 256), 1, MAX_GRADIENT_SIDE);
        int height = Math.clamp(fields.integer("height", is2D ? 64 : 1), 1, MAX_GRADIENT_SIDE);
        double[] from = GodotFile.numbers(fields, "fill_from", 0, 0);
        double[] to = GodotFile.numbers(fields, "fill_to", 1, 0);
        double alongX = to[0] - from[0];
        double alongY = to[1] - from[1];
        int fill = fields.integer("fill", 0);
        int repeat = fields.integer("repeat", 0);
        return resources.gradient(fields, "gradient").map(gradient -> {
            List<SrgbColor> table = IntStream.rangeClosed(0, GRADIENT_STEPS)
                    .mapToObj(i -> gradient.at((double) i / GRADIENT_STEPS))
                    .toList();
            return Texture.painted(name, width, height, (column, row) -> {
                double x = (double) column / Math.max(width - 1, 1) - from[0];
                double y = (double) row / Math.max(height - 1, 1) - from[1];
                double offset = switch (fill) {
                    case 1 -> Math.hypot(x, y) / Math.hypot(alongX, alongY);
                    case 2 -> Math.max(Math.abs(x), Math.abs(y)) / Math.max(Math.abs(alongX), Math.abs(alongY));
                    default -> (x * alongX + y * alongY) / (alongX * alongX + alongY * alongY);
                };
                double wrapped = repeat == 1
                        ? offset - Math.floor(offset)
                        : repeat == 2 ? Math.abs(Math.IEEEremainder(offset, 2)) : offset;
                return table.get(Math.clamp(Math.round(wrapped * GRADIENT_STEPS), 0, GRADIENT_STEPS));
            });
        });
    }

    private static Optional<Texture> embedded(Fields image, String name) {
        int channels = BYTE_CHANNELS.getOrDefault(image.text("format", ""), 0);
        int width = image.integer("width", 0);
        int height = image.integer("height", 0);
        byte[] bytes = bytesOf(image);
        if (channels == 0 || width < 1 || height < 1 || (double) width * height * channels > bytes.length) {
            return Optional.empty();
        }
        return Optional.of(Texture.painted(name, width, height, (x, y) -> {
            IntToDoubleFunction channel = index -> (bytes[(y * width + x) * channels + index] & 0xFF) / 255.0;
            int step = channels < 3 ? 0 : 1;
            return new SrgbColor(
                    channel.applyAsDouble(0),
                    channel.applyAsDouble(step),
                    channel.applyAsDouble(2 * step),
                    channels % 2 == 0 ? channel.applyAsDouble(channels - 1) : 1);
        }));
    }

    private Fields imageIn(GodotResources.Resource texture) {
        texture.fields().ignore("flags|size|storage|lossy_quality");
        return resources
                .at(texture.fields(), "image")
                .map(image -> image.fields().part("data"))
                .orElse(new Fields("", Map.of()));
    }

    private static byte[] bytesOf(Fields image) {
        return image.value("data").orElse(null) instanceof GodotFile.Numbers data ? data.bytes() : new byte[0];
    }
}
