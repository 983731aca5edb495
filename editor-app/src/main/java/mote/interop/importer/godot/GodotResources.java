package mote.interop.importer.godot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.json.JsonWriter;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Keys;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.SrgbGradient;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.SourceFiles;
import mote.kernel.curve.Curve;
import org.jspecify.annotations.Nullable;

/** Reads the resources of one particle node, and keeps them so that their unread fields can be reported. */
final class GodotResources {
    /** Editors' notes and names, on any node or resource. */
    static final String BOOKKEEPING = "resource_(name|local_to_scene|path)|__meta__|metadata/.*";

    /**
     * A resource.
     *
     * @param file the image or the model that it is, if it is not text
     */
    record Resource(
            String type,
            String name,
            Fields fields,
            GodotFile owner,
            @Nullable Path file) {}

    private final GodotProject project;
    private final Losses losses;
    private final List<Fields> opened = new ArrayList<>();

    GodotResources(GodotProject project, Losses losses) {
        this.project = project;
        this.losses = losses;
    }

    GodotProject project() {
        return project;
    }

    Losses losses() {
        return losses;
    }

    void reportUnread() {
        opened.forEach(losses::unread);
    }

    /** Returns the resource that a property refers to. One whose file is missing has the type {@code Missing}. */
    Optional<Resource> at(Fields owner, String key) {
        if (!(owner.value(key).orElse(null) instanceof GodotFile.Reference reference)) {
            return Optional.empty();
        }
        GodotFile from = reference.file();
        GodotFile.Section section = from.section(reference)
                .orElseThrow(() -> new InvalidSourceException(owner.nameOf(key) + " refers to the resource "
                        + JsonWriter.quote(reference.id()) + ", which the file does not have"));
        if (!reference.isExternal()) {
            return Optional.of(open(section, "", from));
        }
        String path = section.heading().text("path", "");
        Path file = project.find(from, path).orElse(null);
        if (file != null && path.endsWith(".tres")) {
            GodotFile text = project.read(file);
            return Optional.of(open(text.mainResource(), SourceFiles.nameIn(path), text));
        }
        return Optional.of(new Resource(
                file == null ? "Missing" : "File", SourceFiles.nameIn(path), new Fields("", Map.of()), from, file));
    }

    /** The same for a resource of one of some types. Any other is reported as dropped. */
    Optional<Resource> at(Fields owner, String key, String typePattern, Impact ifDropped) {
        return at(owner, key).filter(resource -> {
            boolean isKnown = resource.type().matches(typePattern);
            if (!isKnown) {
                drop(resource, owner.nameOf(key), ifDropped);
            }
            return isKnown;
        });
    }

    void drop(Resource resource, String feature, Impact impact) {
        resource.fields().ignoreAll();
        losses.dropped(
                impact,
                feature,
                switch (resource.type()) {
                    case "Missing" -> JsonWriter.quote(resource.name()) + " is missing";
                    case "File" -> JsonWriter.quote(resource.name()) + " is in a format that Mote cannot use for it";
                    case "ShaderMaterial" -> "Mote runs no shader of another engine";
                    default -> "Mote cannot use a " + JsonWriter.quote(resource.type()) + " for it";
                });
    }

    /** Returns a curve, or the one in a curve texture. */
    Optional<CurveRange> curve(Fields owner, String key) {
        return at(owner, key, "Curve|CurveTexture", Impact.MINOR).flatMap(this::curveOf);
    }

    /** Returns a curve for each of three axes, which are one if the texture has only one. */
    Optional<List<CurveRange>> curves(Fields owner, String key, double absent) {
        return at(owner, key, "Curve|CurveTexture|CurveXYZTexture", Impact.MINOR)
                .flatMap(resource -> {
                    resource.fields().ignore("width");
                    return resource.type().equals("CurveXYZTexture")
                            ? Optional.of(Stream.of("curve_x", "curve_y", "curve_z")
                                    .map(axis -> curve(resource.fields(), axis).orElse(CurveRange.of(absent)))
                                    .toList())
                            : curveOf(resource).map(curve -> Collections.nCopies(3, curve));
                });
    }

    private Optional<CurveRange> curveOf(Resource resource) {
        Fields fields = resource.fields();
        fields.ignore("width|texture_mode|m(in|ax)_(value|domain)|_limits|point_count|bake_resolution");
        if (resource.type().equals("CurveTexture")) {
            return at(fields, "curve", "Curve", Impact.MINOR).flatMap(this::curveOf);
        }
        // Five values for each point: its place, its two slopes, and how the editor moves those.
        List<?> data = fields.value("_data").orElse(null) instanceof List<?> list ? list : List.of();
        List<Curve.Key> keys = new ArrayList<>();
        for (int i = 0; i + 2 < data.size(); i += 5) {
            Fields point = new Fields(
                    "Curve", Map.of("point", data.get(i), "left", data.get(i + 1), "right", data.get(i + 2)));
            double[] place = GodotFile.numbers(point, "point", 0, 0);
            keys.add(Keys.bezier(
                    place[0], place[1], point.number("left", 0), point.number("right", 0), Keys.THIRD, Keys.THIRD));
        }
        return keys.isEmpty() ? Optional.empty() : Optional.of(CurveRange.of(keys));
    }

    /** Returns a gradient, or the one in a gradient texture. */
    Optional<SrgbGradient> gradient(Fields owner, String key) {
        return at(owner, key, "Gradient(Texture(1D|2D)?)?", Impact.MAJOR).flatMap(resource -> {
            resource.fields().ignore("width|height|use_hdr|flags");
            return resource.type().equals("Gradient")
                    ? Optional.of(gradientOf(resource.fields()))
                    : at(resource.fields(), "gradient", "Gradient", Impact.MAJOR)
                            .map(inner -> gradientOf(inner.fields()));
        });
    }

    private SrgbGradient gradientOf(Fields fields) {
        double[] offsets = fields.has("offsets") ? GodotFile.numbers(fields, "offsets") : new double[] {0, 1};
        double[] rgba =
                fields.has("colors") ? GodotFile.numbers(fields, "colors") : new double[] {0, 0, 0, 1, 1, 1, 1, 1};
        SrgbGradient gradient = SrgbGradient.of(IntStream.range(0, Math.min(offsets.length, rgba.length / 4))
                .mapToObj(i -> new SrgbGradient.Stop(
                        offsets[i], new SrgbColor(rgba[4 * i], rgba[4 * i + 1], rgba[4 * i + 2], rgba[4 * i + 3])))
                .toList());
        int interpolation = fields.integer("interpolation_mode", 0);
        if (fields.integer("interpolation_color_space", 0) != 0 || interpolation > 1) {
            losses.approximated(
                    Impact.SLIGHT, "a gradient's cubic, linear-light or Oklab blending", "it blends straight, in sRGB");
        }
        return interpolation == 1 ? gradient.stepped(true) : gradient;
    }

    private Resource open(GodotFile.Section section, String name, GodotFile owner) {
        String type = section.heading().text("type", "");
        Fields fields = new Fields(type, section.properties());
        fields.ignore(BOOKKEEPING);
        opened.add(fields);
        return new Resource(type, name, fields, owner, null);
    }
}
