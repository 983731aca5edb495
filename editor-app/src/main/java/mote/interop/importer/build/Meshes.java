package mote.interop.importer.build;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.model.asset.TriangleMesh;
import mote.spi.Vec3;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** The primitive meshes that other engines have built in. Each is centred, with Y up. */
public final class Meshes {
    private static final int SIDES = 24;
    private static final int RINGS = 12;

    /** A point of a surface, from its texture coordinates. U runs to the right and V upward, seen from outside. */
    private interface Surface {
        Vector3d at(double u, double v);
    }

    private Meshes() {}

    /** One metre square, facing +Z. */
    public static TriangleMesh quad() {
        return grid(1, 1, (u, v) -> new Vector3d(u - 0.5, v - 0.5, 0));
    }

    public static TriangleMesh cube() {
        double quarter = Math.PI / 2;
        return joined(Stream.concat(
                        IntStream.range(0, 4).mapToObj(side -> new Matrix4d().rotateY(side * quarter)),
                        Stream.of(new Matrix4d().rotateX(quarter), new Matrix4d().rotateX(-quarter)))
                .map(turn -> transformed(quad(), turn.translate(0, 0, 0.5))));
    }

    /** A sphere that is pulled apart at its equator by a length, which may be 0. */
    public static TriangleMesh capsule(double radius, double length) {
        return grid(SIDES, length > 0 ? RINGS + 1 : RINGS, (u, v) -> {
            double latitude = Math.PI * (v - 0.5);
            return around(
                    u, radius * Math.cos(latitude), radius * Math.sin(latitude) + Math.signum(latitude) * length / 2);
        });
    }

    public static TriangleMesh cylinder(double bottomRadius, double topRadius, double height) {
        return joined(Stream.of(
                grid(SIDES, 1, (u, v) -> around(u, bottomRadius + (topRadius - bottomRadius) * v, (v - 0.5) * height)),
                grid(SIDES, 1, (u, v) -> around(u, bottomRadius * v, -height / 2)),
                grid(SIDES, 1, (u, v) -> around(u, topRadius * (1 - v), height / 2))));
    }

    public static TriangleMesh torus(double radius, double tubeRadius) {
        return grid(
                SIDES,
                RINGS,
                (u, v) -> around(
                        u, radius + tubeRadius * Math.cos(2 * Math.PI * v), tubeRadius * Math.sin(2 * Math.PI * v)));
    }

    /** Applies a matrix. Faces keep their outsides, even if it mirrors. */
    public static TriangleMesh transformed(TriangleMesh mesh, Matrix4dc matrix) {
        Matrix3d normals = matrix.normal(new Matrix3d());
        boolean mirrors = matrix.determinant3x3() < 0;
        FloatBuffer out = FloatBuffer.allocate(mesh.array().length);
        for (int i = 0; i < mesh.vertexCount(); i++) {
            int vertex = mirrors ? i + 2 - 2 * (i % 3) : i;
            putPoint(
                    matrix.transformPosition(vectorAt(mesh, vertex, 0)),
                    normals.transform(vectorAt(mesh, vertex, TriangleMesh.NORMAL)),
                    out);
            out.put(
                    mesh.array(),
                    vertex * TriangleMesh.STRIDE + TriangleMesh.UV,
                    TriangleMesh.STRIDE - TriangleMesh.UV);
        }
        return new TriangleMesh(out.array());
    }

    private static Vector3d vectorAt(TriangleMesh mesh, int vertex, int offset) {
        return new Vector3d(mesh.get(vertex, offset), mesh.get(vertex, offset + 1), mesh.get(vertex, offset + 2));
    }

    private static Vector3d around(double turn, double radius, double height) {
        return new Vector3d(radius * Math.sin(2 * Math.PI * turn), height, radius * Math.cos(2 * Math.PI * turn));
    }

    private static TriangleMesh grid(int columns, int rows, Surface surface) {
        int[] corners = {0, 1, 3, 0, 3, 2};
        FloatBuffer out = FloatBuffer.allocate(columns * rows * corners.length * TriangleMesh.STRIDE);
        double nudge = 1e-4;
        for (int cell = 0; cell < columns * rows; cell++) {
            for (int corner : corners) {
                double u = (double) (cell % columns + (corner & 1)) / columns;
                double v = (double) (Math.floorDiv(cell, columns) + (corner >> 1)) / rows;
                // Just inside the surface, since at a pole it has no width.
                double inside = Math.clamp(v, nudge, 1 - nudge);
                Vector3d across = surface.at(u + nudge, inside).sub(surface.at(u - nudge, inside));
                Vector3d along = surface.at(u, inside + nudge).sub(surface.at(u, inside - nudge));
                putPoint(surface.at(u, v), across.cross(along), out);
                out.put(new float[] {tidy(u), tidy(v), 1, 1, 1});
            }
        }
        return new TriangleMesh(out.array());
    }

    private static void putPoint(Vector3d position, Vector3d normal, FloatBuffer out) {
        for (Vec3 vector : List.of(vec(position), normal.length() > 0 ? vec(normal.normalize()) : vec(0, 1, 0))) {
            out.put(vector.x()).put(vector.y()).put(vector.z());
        }
    }

    private static TriangleMesh joined(Stream<TriangleMesh> meshes) {
        List<float[]> parts = meshes.map(TriangleMesh::array).toList();
        FloatBuffer out = FloatBuffer.allocate(
                parts.stream().mapToInt(part -> part.length).sum());
        parts.forEach(out::put);
        return new TriangleMesh(out.array());
    }
}
