package mote.model.asset;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.StringTokenizer;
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

    /** The limit for one face. The time to triangulate it grows with its square. */
    private static final int MAX_CORNERS = 10_000;

    private static final Vec3 WHITE = new Vec3(1, 1, 1);

    private final List<Vec3> positions = new ArrayList<>();
    private final List<Vec3> normals = new ArrayList<>();
    private final List<Vec3> uvs = new ArrayList<>();
    private final List<Vec3> colors = new ArrayList<>();
    private final List<Face> faces = new ArrayList<>();
    private final Triangulator triangulator = new Triangulator();

    /** Each corner is three indices from 0: of its position, its UV and its normal. One that is left out is −1. */
    private record Face(List<int[]> corners, int line) {}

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
                        throw failure(lines.lineNumber(), "has a face of more than 10,000 corners");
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
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            try {
                readStatement(new StringTokenizer(line), lines.lineNumber());
            } catch (NumberFormatException | NoSuchElementException ignored) {
                throw failure(
                        lines.lineNumber(),
                        "is not valid OBJ: " + JsonWriter.quote(line.substring(0, Math.min(line.length(), 60))));
            }
        }
    }

    private void readStatement(StringTokenizer words, int line) {
        switch (keyword(words)) {
            case "v" -> {
                positions.add(vector(words));
                // A common extension is "v x y z r g b".
                colors.add(words.countTokens() < 3 ? WHITE : vector(words));
            }
            case "vn" -> normals.add(words.countTokens() < 3 ? Vec3.ZERO : vector(words));
            case "vt" -> uvs.add(new Vec3(number(words), words.hasMoreTokens() ? number(words) : 0, 0));
            case "f" -> {
                List<int[]> corners = new ArrayList<>(words.countTokens());
                while (words.hasMoreTokens()) {
                    corners.add(corner(words.nextToken()));
                }
                faces.add(new Face(corners, line));
            }
            default -> {}
        }
    }

    /** Reads {@code v}, {@code v/vt}, {@code v//vn} or {@code v/vt/vn}. */
    private int[] corner(String word) {
        String[] parts = word.split("/", 3);
        return new int[] {
            index(parts[0], positions),
            parts.length < 2 || parts[1].isEmpty() ? -1 : index(parts[1], uvs),
            parts.length < 3 || parts[2].isEmpty() ? -1 : index(parts[2], normals)
        };
    }

    /** A file counts from 1, or with negative numbers back from the last entry so far. */
    private static int index(String word, List<Vec3> entries) {
        int number = Integer.parseInt(word);
        return number < 0 ? entries.size() + number : number - 1;
    }

    private void add(Face face, FloatBuffer vertices) throws IOException {
        List<Vec3> outline = new ArrayList<>();
        for (int[] corner : face.corners()) {
            int index = corner[0];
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
                int[] corner = face.corners().get(triangles[at]);
                Vec3 given = orZero(normals, corner[2]);
                Vec3 uv = orZero(uvs, corner[1]);
                vertices.put(AttributeTypes.VECTOR.pack(positions.get(corner[0])))
                        .put(AttributeTypes.VECTOR.pack(TriangleMesh.unitNormal(given, flat)))
                        .put(uv.x())
                        .put(uv.y())
                        .put(AttributeTypes.VECTOR.pack(colors.get(corner[0])));
            }
        }
    }

    private static Vec3 vector(StringTokenizer words) {
        return new Vec3(number(words), number(words), number(words));
    }

    private static float number(StringTokenizer words) {
        return (float) Double.parseDouble(words.nextToken());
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

    private static IOException failure(int line, String predicate) {
        return new IOException("line " + line + " " + predicate);
    }
}
