package mote.preset.model;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.model.asset.TriangleMesh;
import mote.spi.Vec3;

/** Makes a model by revolving a profile about the Y axis. */
final class LatheBuilder {
    /** A point of a profile, which runs from the top down, and the colour of the band below it. */
    record Ring(float radius, float height, Vec3 color) {}

    /** How normals are found. */
    enum Shading {
        FACETED,
        ROUND
    }

    private LatheBuilder() {}

    /**
     * Each vertex is passed through the warp, and each face's brightness varies at random by up to
     * {@code colorVariation}.
     */
    static TriangleMesh revolve(
            List<Ring> profile, int sides, Shading shading, float colorVariation, UnaryOperator<Vec3> warp) {
        FloatBuffer vertices = FloatBuffer.allocate(profile.size() * sides * 6 * TriangleMesh.STRIDE);
        int[][] halves = {{0, 0, 1, 0, 1, 1}, {0, 0, 1, 1, 0, 1}};
        for (int band = 0; band < profile.size() - 1; band++) {
            for (int side = 0; side < sides; side++) {
                Vec3 color = profile.get(band)
                        .color()
                        .times(1 - colorVariation * Hashes.fraction(Hashes.combine(band, side * 977)));
                for (int[] half : halves) {
                    Vec3[] corners = new Vec3[3];
                    for (int corner = 0; corner < 3; corner++) {
                        corners[corner] = warp.apply(point(
                                profile.get(band + half[2 * corner]), (side + half[2 * corner + 1]) % sides, sides));
                    }
                    Vec3 normal = between(corners[0], corners[1]).cross(between(corners[0], corners[2]));
                    for (int corner = 0; corner < 3 && normal.length() > 0; corner++) {
                        vertices.put(AttributeTypes.VECTOR.pack(corners[corner]))
                                .put(AttributeTypes.VECTOR.pack(
                                        (shading == Shading.ROUND ? corners[corner] : normal).unit()))
                                .put((float) (side + half[2 * corner + 1]) / sides)
                                .put(1 - (float) (band + half[2 * corner]) / (profile.size() - 1))
                                .put(AttributeTypes.VECTOR.pack(color));
                    }
                }
            }
        }
        return new TriangleMesh(Arrays.copyOf(vertices.array(), vertices.position()));
    }

    /** Half a side round from +X, so that four sides make a box square to the axes. Adding 0 makes −0 into 0. */
    private static Vec3 point(Ring ring, int side, int sides) {
        float angle = FloatMath.TWO_PI * (side + 0.5f) / sides;
        return new Vec3(
                FloatMath.cos(angle) * ring.radius() + 0f, ring.height(), -FloatMath.sin(angle) * ring.radius() + 0f);
    }

    private static Vec3 between(Vec3 from, Vec3 to) {
        return new Vec3(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
    }
}
