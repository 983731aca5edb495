package mote.model.asset;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import mote.base.json.JsonWriter;
import mote.base.math.AttributeTypes;
import mote.spi.Vec3;

/**
 * Reads the geometry of a Wavefront OBJ file, for games and tools alike. All objects are merged, and a face without
 * usable normals is flat.
 */
public final class ObjDecoder {
    /** The limit on positions, normals and texture coordinates together. */
    private static final int MAX_VECTORS = 1_500_000;

    /** The limit for one face. The library's time grows with its square. */
    private static final int MAX_CORNERS = 10_000;

    private static final Vec3 WHITE = new Vec3(1, 1, 1);

    private final List<Vec3> positions = new ArrayList<>();
    private final List<Vec3> normals = new ArrayList<>();
    private final List<Vec3> uvs = new ArrayList<>();
    private final List<Vec3> colors = new ArrayList<>();
    private final List<Face> faces = new ArrayList<>();
    private final Triangulator triangulator = new Triangulator();

    private record Face(ObjFace corners, int line) {}

    private ObjDecoder() {}

    public static TriangleMesh decode(byte[] file) throws IOException {
        int triangles = countTriangles(file);
        ObjDecoder model = new ObjDecoder();
        model.read(file);
        FloatBuffer vertices = FloatBuffer.allocate(triangles * 3 * TriangleMesh.STRIDE);
        for (Face face : model.faces) {
            model.add(face, vertices);
        }
        if (vertices.position() == 0) {
            throw new IOException("it has no faces");
        }
        return new TriangleMesh(
                vertices.hasRemaining() ? Arrays.copyOf(vertices.array(), vertices.position()) : vertices.array());
    }

    /** Refuses a file that {@link #decode} or a loader would refuse for its size. */
    public static void checkSize(byte[] file) throws IOException {
        AssetFileReader.checkLength(file.length, AssetFileReader.MAX_MODEL_BYTES);
        countTriangles(file);
    }

    /** Also refuses a model that is too large, before any of it is built. */
    private static int countTriangles(byte[] file) throws IOException {
        int triangles = 0;
        int vectors = 0;
        ObjLineReader lines = new ObjLineReader(file);
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            StringTokenizer words = new StringTokenizer(line);
            switch (keyword(words)) {
                case "f" -> {
                    int corners = words.countTokens();
                    if (corners > MAX_CORNERS) {
                        throw failure(lines.getLineNumber(), "has a face of more than 10,000 corners");
                    }
                    triangles += Math.max(corners - 2, 1);
                }
                case "v", "vn", "vt" -> vectors++;
                default -> {}
            }
            TriangleMesh.checkCount(triangles);
            if (vectors > MAX_VECTORS) {
                throw new IOException("it has more than 1,500,000 positions, normals and UVs");
            }
        }
        return triangles;
    }

    private void read(byte[] file) throws IOException {
        ObjLineReader lines = new ObjLineReader(file);
        BasicWritableObj sink = new BasicWritableObj();
        sink.setVertexConsumer(position -> {
            positions.add(new Vec3(position.getX(), position.getY(), position.getZ()));
            colors.add(colorAfterPosition(lines.current()));
        });
        sink.setNormalConsumer(normal -> normals.add(normal.getDimensions() < 3 ? Vec3.ZERO : padded(normal)));
        sink.setTexCoordConsumer(uv -> uvs.add(padded(uv)));
        sink.setFaceConsumer(face -> faces.add(new Face(face, lines.getLineNumber())));
        try {
            ObjReader.read(lines, sink);
        } catch (IOException | RuntimeException ignored) {
            // The library throws arbitrary exceptions for a bad number or a short line.
            String line = lines.current();
            throw failure(
                    lines.getLineNumber(),
                    "is not valid OBJ: " + JsonWriter.quote(line.substring(0, Math.min(line.length(), 60))));
        }
    }

    private void add(Face face, FloatBuffer vertices) throws IOException {
        ObjFace corners = face.corners();
        List<Vec3> outline = new ArrayList<>();
        for (int corner = 0; corner < corners.getNumVertices(); corner++) {
            int index = corners.getVertexIndex(corner);
            if (index < 0 || index >= positions.size()) {
                throw failure(face.line(), "names a vertex that the file does not have; it has " + positions.size());
            }
            outline.add(positions.get(index));
        }
        int[] triangles = triangulator.split(outline);
        for (int first = 0; first < triangles.length; first += 3) {
            Vec3 origin = outline.get(triangles[first]);
            Vec3 flat = edge(origin, outline.get(triangles[first + 1]))
                    .cross(edge(origin, outline.get(triangles[first + 2])));
            for (int at = first; at < first + 3; at++) {
                int corner = triangles[at];
                Vec3 given = corners.containsNormalIndices() ? orZero(normals, corners.getNormalIndex(corner)) : flat;
                Vec3 uv = corners.containsTexCoordIndices() ? orZero(uvs, corners.getTexCoordIndex(corner)) : Vec3.ZERO;
                vertices.put(AttributeTypes.VECTOR.pack(outline.get(corner)))
                        .put(AttributeTypes.VECTOR.pack(TriangleMesh.unitNormal(given, flat)))
                        .put(uv.x())
                        .put(uv.y())
                        .put(AttributeTypes.VECTOR.pack(colors.get(corners.getVertexIndex(corner))));
            }
        }
    }

    /** Reads the colour of the common extension {@code v x y z r g b}, of which the library keeps only four numbers. */
    private static Vec3 colorAfterPosition(String line) {
        StringTokenizer words = new StringTokenizer(line);
        if (words.countTokens() < 7) {
            return WHITE;
        }
        List<String> seven = Stream.generate(words::nextToken).limit(7).toList();
        return new Vec3(Float.parseFloat(seven.get(4)), Float.parseFloat(seven.get(5)), Float.parseFloat(seven.get(6)));
    }

    private static String keyword(StringTokenizer words) {
        return words.hasMoreTokens() ? words.nextToken().toLowerCase(Locale.ROOT) : "";
    }

    private static Vec3 orZero(List<Vec3> vectors, int index) {
        return index >= 0 && index < vectors.size() ? vectors.get(index) : Vec3.ZERO;
    }

    private static Vec3 edge(Vec3 from, Vec3 to) {
        return new Vec3(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
    }

    private static Vec3 padded(FloatTuple tuple) {
        int size = tuple.getDimensions();
        return new Vec3(size > 0 ? tuple.get(0) : 0, size > 1 ? tuple.get(1) : 0, size > 2 ? tuple.get(2) : 0);
    }

    private static IOException failure(int line, String predicate) {
        return new IOException("line " + line + " " + predicate);
    }
}
