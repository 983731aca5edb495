package mote.asset;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import de.javagl.obj.ObjUtils;
import java.io.IOException;
import java.io.StringReader;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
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
            List<Vec3> colors = survey(text);
            Obj obj = ObjUtils.triangulate(ObjReader.read(new StringReader(text)));
            FloatBuffer vertices = FloatBuffer.allocate(obj.getNumFaces() * 3 * Triangles.STRIDE);
            for (int face = 0; face < obj.getNumFaces(); face++) {
                if (obj.getFace(face).getNumVertices() == 3) {
                    add(obj, obj.getFace(face), colors, vertices);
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

    /**
     * Refuses a model that is too large before the reader builds it. Returns the colours of the common extension
     * {@code v x y z r g b}, of which the reader keeps only four numbers.
     */
    private static List<Vec3> survey(String text) throws IOException {
        List<Vec3> colors = new ArrayList<>();
        int triangles = 0;
        int vectors = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            StringTokenizer words = new StringTokenizer(lines.next());
            switch (words.hasMoreTokens() ? words.nextToken().toLowerCase(Locale.ROOT) : "") {
                case "f" -> triangles += Math.max(1, words.countTokens() - 2);
                case "vn", "vt" -> vectors++;
                case "v" -> colors.add(colorAfterPosition(words));
                default -> {}
            }
            if (triangles > MAXIMUM_TRIANGLES || vectors + colors.size() > MAXIMUM_VECTORS) {
                throw new IOException(String.format(
                        Locale.ROOT,
                        "it has more than %,d triangles, or %,d positions, normals and UVs",
                        MAXIMUM_TRIANGLES,
                        MAXIMUM_VECTORS));
            }
        }
        return colors;
    }

    private static Vec3 colorAfterPosition(StringTokenizer numbers) {
        if (numbers.countTokens() < 6) {
            return WHITE;
        }
        List<Float> six =
                Stream.generate(numbers::nextToken).limit(6).map(Float::valueOf).toList();
        return new Vec3(six.get(3), six.get(4), six.get(5));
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
