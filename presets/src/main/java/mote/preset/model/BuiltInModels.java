package mote.preset.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.model.asset.TriangleMesh;
import mote.preset.model.LatheBuilder.Ring;
import mote.preset.model.LatheBuilder.Shading;
import mote.spi.Vec3;

/** The built-in models, by name. */
public final class BuiltInModels {
    private static final Vec3 WHITE = new Vec3(1, 1, 1);
    private static final Vec3 BARK = new Vec3(0.3f, 0.16f, 0.08f);
    private static final Vec3 SAWN = new Vec3(0.75f, 0.5f, 0.25f);

    private static final Vec3 IRON = new Vec3(0.16f, 0.15f, 0.15f);

    /** An iron cup on a shaft, with its mouth at the origin. */
    private static final List<Ring> TORCH = List.of(
            new Ring(0, -0.02f, IRON),
            new Ring(0.085f, -0.02f, WHITE),
            new Ring(0.1f, 0, SAWN),
            new Ring(0.105f, -0.03f, IRON),
            new Ring(0.09f, -0.035f, IRON),
            new Ring(0.055f, -0.17f, SAWN),
            new Ring(0.065f, -0.18f, SAWN),
            new Ring(0.06f, -0.21f, IRON),
            new Ring(0.04f, -0.22f, BARK),
            new Ring(0.033f, -0.5f, IRON),
            new Ring(0.04f, -0.51f, IRON),
            new Ring(0.04f, -0.55f, IRON),
            new Ring(0.032f, -0.56f, BARK),
            new Ring(0.022f, -0.9f, IRON),
            new Ring(0, -1, IRON));

    /** The wall of a pool, with no floor that would hide the water where meshes cover sprites. */
    private static final List<Ring> BASIN = List.of(
            new Ring(0.45f, 0.075f, WHITE),
            new Ring(0.5f, 0.075f, WHITE),
            new Ring(0.5f, 0.06f, WHITE),
            new Ring(0.485f, 0.055f, WHITE),
            new Ring(0.485f, 0.02f, WHITE),
            new Ring(0.51f, 0, WHITE),
            new Ring(0.47f, 0.04f, WHITE),
            new Ring(0.45f, 0.04f, WHITE),
            new Ring(0.45f, 0.075f, WHITE));

    /** A turned post that stands on the origin. */
    private static final List<Ring> SPOUT = List.of(
            new Ring(0, 1, WHITE),
            new Ring(0.09f, 1, WHITE),
            new Ring(0.23f, 0.83f, WHITE),
            new Ring(0.1f, 0.65f, WHITE),
            new Ring(0.16f, 0.27f, WHITE),
            new Ring(0.3f, 0.14f, WHITE),
            new Ring(0.3f, 0, WHITE),
            new Ring(0, 0, WHITE));

    private static final Map<String, TriangleMesh> MODELS = new TreeMap<>(Map.ofEntries(
            Map.entry("campfire", PropModels.campfire(sphere(5), cylinder(0.1f, BARK, SAWN, 4))),
            Map.entry("fountain", PropModels.fountain(BASIN, SPOUT)),
            Map.entry("block", PropModels.block(cylinder(FloatMath.sqrt(0.5f), WHITE, WHITE, 1))),
            Map.entry("card", PaperModel.curled()),
            Map.entry("spout", LatheBuilder.revolve(SPOUT, 12, Shading.FACETED, 0.12f, point -> point)),
            Map.entry("torch", LatheBuilder.revolve(TORCH, 10, Shading.FACETED, 0.3f, point -> point)),
            Map.entry("basin", LatheBuilder.revolve(BASIN, 20, Shading.FACETED, 0.12f, point -> point)),
            Map.entry(
                    "cube",
                    LatheBuilder.revolve(
                            cylinder(FloatMath.sqrt(0.5f), WHITE, WHITE, 1), 4, Shading.FACETED, 0, point -> point)),
            Map.entry("sphere", LatheBuilder.revolve(sphere(12), 24, Shading.ROUND, 0, point -> point)),
            Map.entry(
                    "rock",
                    LatheBuilder.revolve(
                            sphere(5), 8, Shading.FACETED, 0.25f, point -> point.times(roughness(point, 0.3f)))),
            Map.entry(
                    "log",
                    LatheBuilder.revolve(
                            cylinder(0.1f, BARK, SAWN, 4), 9, Shading.FACETED, 0.5f, BuiltInModels::knotted))));

    private BuiltInModels() {}

    /** In alphabetical order. */
    public static List<String> names() {
        return List.copyOf(MODELS.keySet());
    }

    public static Optional<TriangleMesh> named(String name) {
        return Optional.ofNullable(MODELS.get(name));
    }

    private static List<Ring> sphere(int bands) {
        return IntStream.rangeClosed(0, bands)
                .mapToObj(ring -> new Ring(
                        ring % bands == 0 ? 0 : FloatMath.sin((float) Math.PI * ring / bands) / 2,
                        FloatMath.cos((float) Math.PI * ring / bands) / 2,
                        WHITE))
                .toList();
    }

    private static List<Ring> cylinder(float radius, Vec3 wall, Vec3 ends, int bands) {
        List<Ring> profile = new ArrayList<>(List.of(new Ring(0, 0.5f, ends)));
        for (int ring = 0; ring <= bands; ring++) {
            profile.add(new Ring(radius, 0.5f - (float) ring / bands, ring < bands ? wall : ends));
        }
        profile.add(new Ring(0, -0.5f, ends));
        return profile;
    }

    private static Vec3 knotted(Vec3 point) {
        float girth = roughness(point, 0.2f);
        return new Vec3(point.x() * girth, point.y(), point.z() * girth);
    }

    /** About 1, and the same for the same point, so that faces which share a vertex still meet. */
    static float roughness(Vec3 point, float amount) {
        int hash = Hashes.combine(
                Hashes.combine(Float.floatToIntBits(point.x()), Float.floatToIntBits(point.y())),
                Float.floatToIntBits(point.z()));
        return 1 + amount * (Hashes.fraction(hash) - 0.5f);
    }
}
