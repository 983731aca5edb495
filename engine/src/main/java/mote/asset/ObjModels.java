package mote.asset;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.math.Attributes;
import mote.spi.Vec3;

/** Reads Wavefront OBJ. All objects are merged, materials are ignored, and a face without normals is flat. */
public final class ObjModels {
    /** 66 MB once decoded. */
    private static final int MAXIMUM_TRIANGLES = 500_000;

    /** Positions, normals and texture coordinates together. */
    private static final int MAXIMUM_VECTORS = 1_500_000;

    /** Of one face. The reader's time grows with the square of it. */
    private static final int MAXIMUM_CORNERS = 10_000;

    private static final Vec3 WHITE = new Vec3(1, 1, 1);
    /** A comment, which the reader knows only at the start of a line, or the break in a continued line. */
    private static final Pattern FILLER = Pattern.compile("#[^\\r\\n]*|\\\\[ \\t]*\\R");

    private ObjModels() {}

    public static Triangles decode(byte[] file) throws IOException {
        // The reader would take a byte-order mark for part of the first word, and lose a vertex.
        int start = file.length >= 3 && file[0] == (byte) 0xEF ? 3 : 0;
        String text = FILLER.matcher(new String(file, start, file.length - start, StandardCharsets.ISO_8859_1))
                .replaceAll(" ");
        try {
            FloatBuffer vertices = FloatBuffer.allocate(countTriangles(text) * 3 * Triangles.STRIDE);
            List<Vec3> colors = colorsIn(text);
            Obj obj = ObjReader.read(new StringReader(text));
            for (int face = 0; face < obj.getNumFaces(); face++) {
                // A polygon becomes a fan.
                for (int last = 2; last < obj.getFace(face).getNumVertices(); last++) {
                    add(obj, obj.getFace(face), new int[] {0, last - 1, last}, colors, vertices);
                }
            }
            if (vertices.position() == 0) {
                throw new IOException("it has no faces");
            }
            return new Triangles(
                    vertices.hasRemaining() ? Arrays.copyOf(vertices.array(), vertices.position()) : vertices.array());
        } catch (RuntimeException e) {
            // The reader meets a bad index or a short line with whatever unchecked exception comes of it.
            throw new IOException("it is not a valid OBJ file (" + e.getMessage() + ")", e);
        }
    }

    /** It refuses a model that is too large, before anything is built of it. */
    private static int countTriangles(String text) throws IOException {
        int triangles = 0;
        int vectors = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            StringTokenizer words = new StringTokenizer(lines.next());
            switch (keyword(words)) {
                case "f" -> triangles += trianglesInFace(words.countTokens());
                case "v", "vn", "vt" -> vectors++;
                default -> {}
            }
            if (triangles > MAXIMUM_TRIANGLES || vectors > MAXIMUM_VECTORS) {
                throw new IOException(String.format(
                        Locale.ROOT,
                        "it has more than %,d triangles, or %,d positions, normals and UVs",
                        MAXIMUM_TRIANGLES,
                        MAXIMUM_VECTORS));
            }
        }
        return triangles;
    }

    private static int trianglesInFace(int corners) throws IOException {
        if (corners > MAXIMUM_CORNERS) {
            throw new IOException(
                    String.format(Locale.ROOT, "it has a face of more than %,d corners", MAXIMUM_CORNERS));
        }
        return Math.max(corners - 2, 1);
    }

    /** Those of the common extension {@code v x y z r g b}, of which the reader keeps only four numbers. */
    private static List<Vec3> colorsIn(String text) {
        return text.lines()
                .map(StringTokenizer::new)
                .filter(words -> keyword(words).equals("v"))
                .map(ObjModels::colorAfterPosition)
                .toList();
    }

    private static String keyword(StringTokenizer words) {
        return words.hasMoreTokens() ? words.nextToken().toLowerCase(Locale.ROOT) : "";
    }

    private static Vec3 colorAfterPosition(StringTokenizer numbers) {
        if (numbers.countTokens() < 6) {
            return WHITE;
        }
        List<Float> six =
                Stream.generate(numbers::nextToken).limit(6).map(Float::valueOf).toList();
        return new Vec3(six.get(3), six.get(4), six.get(5));
    }

    private static void add(Obj obj, ObjFace face, int[] corners, List<Vec3> colors, FloatBuffer vertices) {
        FloatTuple first = obj.getVertex(face.getVertexIndex(corners[0]));
        Vec3 flat = edge(first, obj.getVertex(face.getVertexIndex(corners[1])))
                .cross(edge(first, obj.getVertex(face.getVertexIndex(corners[2]))));
        for (int corner : corners) {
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
