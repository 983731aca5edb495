package mote.asset;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import de.javagl.obj.ObjUtils;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import mote.math.Attributes;
import mote.spi.Vec3;

/** Reads Wavefront OBJ. All objects are merged, materials are ignored, and a face without normals is flat. */
public final class ObjModels {
    private ObjModels() {}

    public static Triangles decode(byte[] file) throws IOException {
        try {
            Obj obj = ObjUtils.triangulate(ObjReader.read(new ByteArrayInputStream(file)));
            List<Vec3> colors = vertexColors(file);
            FloatBuffer vertices = FloatBuffer.allocate(obj.getNumFaces() * 3 * Triangles.STRIDE);
            for (int face = 0; face < obj.getNumFaces(); face++) {
                if (obj.getFace(face).getNumVertices() == 3) {
                    add(obj, obj.getFace(face), colors, vertices);
                }
            }
            if (vertices.position() == 0) {
                throw new IOException("it has no faces");
            }
            return new Triangles(Arrays.copyOf(vertices.array(), vertices.position()));
        } catch (RuntimeException e) {
            // The reader meets a bad index or a short line with whatever unchecked exception comes of it.
            throw new IOException("it is not a valid OBJ file (" + e.getMessage() + ")", e);
        }
    }

    /** The common extension {@code v x y z r g b}, of which the reader keeps only four numbers. White without it. */
    private static List<Vec3> vertexColors(byte[] file) {
        return new String(file, StandardCharsets.ISO_8859_1)
                .replaceAll("\\\\[ \\t]*\\R", " ")
                .lines()
                .map(line -> line.replaceFirst("#.*", "").strip().split("\\s+", -1))
                .filter(words -> words[0].equalsIgnoreCase("v"))
                .map(words -> words.length < 7
                        ? new Vec3(1, 1, 1)
                        : new Vec3(Float.parseFloat(words[4]), Float.parseFloat(words[5]), Float.parseFloat(words[6])))
                .toList();
    }

    private static void add(Obj obj, ObjFace face, List<Vec3> colors, FloatBuffer vertices) {
        FloatTuple first = obj.getVertex(face.getVertexIndex(0));
        Vec3 flat = edge(first, obj.getVertex(face.getVertexIndex(1)))
                .cross(edge(first, obj.getVertex(face.getVertexIndex(2))));
        for (int corner = 0; corner < 3; corner++) {
            FloatTuple vertex = obj.getVertex(face.getVertexIndex(corner));
            Vec3 given = face.containsNormalIndices() ? vector(obj.getNormal(face.getNormalIndex(corner))) : flat;
            Vec3 normal = given.length() > 0 ? given.unit() : new Vec3(0, 1, 0);
            vertices.put(Attributes.VECTOR.pack(vector(vertex))).put(Attributes.VECTOR.pack(normal));
            for (int lane = 0; lane < 2; lane++) {
                vertices.put(
                        face.containsTexCoordIndices()
                                ? component(obj.getTexCoord(face.getTexCoordIndex(corner)), lane)
                                : 0);
            }
            vertices.put(Attributes.VECTOR.pack(colors.get(face.getVertexIndex(corner))));
        }
    }

    private static float component(FloatTuple tuple, int lane) {
        return lane < tuple.getDimensions() ? tuple.get(lane) : 0;
    }

    private static Vec3 vector(FloatTuple tuple) {
        return new Vec3(tuple.getX(), tuple.getY(), tuple.getZ());
    }

    private static Vec3 edge(FloatTuple from, FloatTuple to) {
        return new Vec3(to.getX() - from.getX(), to.getY() - from.getY(), to.getZ() - from.getZ());
    }
}
