package mote.preset.model;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.math.FloatMath;
import mote.model.asset.TriangleMesh;
import mote.preset.model.LatheBuilder.Ring;
import mote.preset.model.LatheBuilder.Shading;
import mote.spi.Vec3;

/** The props that stand on the presets' stages, in metres and in their own colours. */
final class PropModels {
    private static final Vec3 STONE = new Vec3(0.42f, 0.42f, 0.44f);

    private PropModels() {}

    /** Five logs lean together in a ring of stones. */
    static TriangleMesh campfire(List<Ring> ball, List<Ring> log) {
        Stream<TriangleMesh> stones = IntStream.range(0, 13)
                .mapToObj(stone -> part(tinted(ball, STONE.times(0.6f)), 7, point -> {
                    Vec3 lump = turned(point.times(BuiltInModels.roughness(point.times(stone + 1f), 0.35f)), stone);
                    return turned(
                            new Vec3(0.72f + 0.3f * lump.x(), 0.06f + 0.24f * lump.y(), 0.38f * lump.z()),
                            FloatMath.TWO_PI * stone / 13);
                }));
        Stream<TriangleMesh> logs = IntStream.range(0, 5)
                .mapToObj(each -> part(
                        tinted(log, new Vec3(0.6f, 0.5f, 0.45f)),
                        9,
                        point -> turned(
                                new Vec3(
                                        0.24f + 0.41f * point.x() - 0.69f * point.y(),
                                        0.2f + 0.57f * point.x() + 0.5f * point.y(),
                                        0.7f * point.z()),
                                0.2f + 1.22f * each)));
        return joined(Stream.concat(stones, logs));
    }

    static TriangleMesh fountain(List<Ring> basin, List<Ring> spout) {
        Vec3 water = new Vec3(0.02f, 0.14f, 0.24f);
        return joined(Stream.of(
                part(tinted(basin, STONE), 20, point -> point.times(4.2f)),
                part(tinted(spout, STONE), 12, point -> point.times(0.9f).plus(new Vec3(0, 0.19f, 0))),
                LatheBuilder.revolve(
                        List.of(new Ring(0, 0.18f, water), new Ring(1.92f, 0.18f, water)),
                        20,
                        Shading.FACETED,
                        0,
                        point -> point)));
    }

    /** A metre wide, half a metre high and 0.8 m deep, standing on the origin. */
    static TriangleMesh block(List<Ring> cube) {
        return part(
                tinted(cube, STONE.times(0.5f)),
                4,
                point -> new Vec3(point.x(), 0.25f + 0.5f * point.y(), 0.8f * point.z()));
    }

    private static TriangleMesh part(List<Ring> profile, int sides, UnaryOperator<Vec3> warp) {
        return LatheBuilder.revolve(profile, sides, Shading.FACETED, 0.2f, warp);
    }

    private static List<Ring> tinted(List<Ring> profile, Vec3 tint) {
        return profile.stream()
                .map(ring -> new Ring(
                        ring.radius(),
                        ring.height(),
                        new Vec3(
                                ring.color().x() * tint.x(),
                                ring.color().y() * tint.y(),
                                ring.color().z() * tint.z())))
                .toList();
    }

    /** Turns a point about Y, by radians. */
    private static Vec3 turned(Vec3 point, float angle) {
        float cosine = FloatMath.cos(angle);
        float sine = FloatMath.sin(angle);
        return new Vec3(cosine * point.x() + sine * point.z(), point.y(), cosine * point.z() - sine * point.x());
    }

    private static TriangleMesh joined(Stream<TriangleMesh> parts) {
        List<float[]> arrays = parts.map(TriangleMesh::array).toList();
        FloatBuffer all = FloatBuffer.allocate(
                arrays.stream().mapToInt(array -> array.length).sum());
        arrays.forEach(all::put);
        return new TriangleMesh(all.array());
    }
}
