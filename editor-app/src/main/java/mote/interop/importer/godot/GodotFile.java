package mote.interop.importer.godot;

import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.Scalar;

/** A text scene or resource: its sections, whose values are not yet interpreted. */
final class GodotFile {
    /** A heading such as {@code [node name="Fire"]}, and the properties under it. */
    record Section(String tag, Fields heading, Map<String, Object> properties) {}

    /** A {@code SubResource} or an {@code ExtResource}, with the file that its id belongs to. */
    record Reference(GodotFile file, String id, boolean isExternal) {}

    /**
     * A value such as {@code Vector2(1, 2)}, whose arguments are all numbers. They stay text until they are needed,
     * since a scene's meshes and images have millions.
     */
    record Numbers(String type, Scalar arguments) {
        double[] values() {
            DoubleStream.Builder values = DoubleStream.builder();
            for (StringTokenizer numbers = new StringTokenizer(arguments.text(), ", \t\n"); numbers.hasMoreTokens(); ) {
                values.add(new Scalar(numbers.nextToken(), arguments.line()).number("each part of a " + type));
            }
            return values.build().toArray();
        }

        /** From Godot 4.3 on, bytes may be one string in Base64. */
        byte[] bytes() {
            if (arguments.text().strip().startsWith("\"")) {
                try {
                    return Base64.getMimeDecoder().decode(arguments.text().replace("\"", ""));
                } catch (IllegalArgumentException _) {
                    throw new InvalidSourceException("the bytes of a " + type + " are damaged", arguments.line());
                }
            }
            double[] values = values();
            byte[] bytes = new byte[values.length];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) (int) values[i];
            }
            return bytes;
        }
    }

    private final Path path;
    private final List<Section> sections;
    private final Map<String, Section> resources = new HashMap<>();
    private final boolean isGodot3;

    GodotFile(Path path, String text) {
        this.path = path;
        if (text.startsWith("RSRC") || text.startsWith("RSCC")) {
            throw new InvalidSourceException(
                    "it is in Godot's binary format; save it from Godot as text, .tscn or .tres");
        }
        sections = new GodotParser(this, text).sections();
        if (sections.isEmpty() || !sections.getFirst().tag().startsWith("gd_")) {
            throw new InvalidSourceException("this is not a Godot scene: it does not start with [gd_scene]");
        }
        int format = sections.getFirst().heading().integer("format", 3);
        if (format < 2) {
            throw new InvalidSourceException("it is a scene of Godot 2; open and save it in Godot 3");
        }
        isGodot3 = format == 2;
        sections.forEach(
                section -> resources.put(section.tag() + " " + section.heading().text("id", ""), section));
    }

    /** Reads a property such as a vector or a colour. One that lacks numbers takes them from the fallback. */
    static double[] numbers(Fields fields, String key, double... fallback) {
        Object value = fields.value(key).orElse(null);
        if (value instanceof Scalar scalar) {
            throw new InvalidSourceException(
                    fields.nameOf(key) + " must be a vector or a colour (found " + scalar.quoted() + ")",
                    scalar.line());
        }
        double[] given = value instanceof Numbers numbers ? numbers.values() : fallback;
        return IntStream.range(0, Math.max(given.length, fallback.length))
                .mapToDouble(i -> i < given.length ? given[i] : fallback[i])
                .toArray();
    }

    static SrgbColor color(Fields fields, String key, SrgbColor fallback) {
        double[] rgba = numbers(fields, key, fallback.r(), fallback.g(), fallback.b(), fallback.a());
        return new SrgbColor(rgba[0], rgba[1], rgba[2], rgba[3]);
    }

    Path path() {
        return path;
    }

    boolean isGodot3() {
        return isGodot3;
    }

    List<Section> nodes() {
        return sections.stream().filter(section -> section.tag().equals("node")).toList();
    }

    Optional<Section> section(Reference reference) {
        return Optional.ofNullable(
                resources.get((reference.isExternal() ? "ext_resource " : "sub_resource ") + reference.id()));
    }

    /** Returns the one resource that a {@code .tres} is. */
    Section mainResource() {
        Section main = resources.get("resource ");
        return new Section("resource", sections.getFirst().heading(), main == null ? Map.of() : main.properties());
    }
}
