package mote.interop.export;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.model.asset.TriangleMesh;

/** Writes a model as plain Wavefront OBJ: triangles alone, with no comment, name or material. */
public final class ObjWriter {
    private final TriangleMesh model;

    /** For each keyword, the number of each of its lines, so that corners share what is equal. */
    private final Map<String, Map<String, Integer>> numbers = new HashMap<>();

    private final StringBuilder vectors = new StringBuilder();

    private ObjWriter(TriangleMesh model) {
        this.model = model;
    }

    public static byte[] encode(TriangleMesh model) {
        ObjWriter writer = new ObjWriter(model);
        // Some readers take colours on all positions or on none.
        int[] position = isWhite(model)
                ? new int[] {0, 1, 2}
                : new int[] {0, 1, 2, TriangleMesh.COLOR, TriangleMesh.COLOR + 1, TriangleMesh.COLOR + 2};
        StringBuilder faces = new StringBuilder();
        for (int vertex = 0; vertex < model.vertexCount(); vertex++) {
            faces.append(vertex % 3 == 0 ? "f " : " ")
                    .append(writer.numberOf("v", vertex, position))
                    .append('/')
                    .append(writer.numberOf("vt", vertex, TriangleMesh.UV, TriangleMesh.UV + 1))
                    .append('/')
                    .append(writer.numberOf(
                            "vn", vertex, TriangleMesh.NORMAL, TriangleMesh.NORMAL + 1, TriangleMesh.NORMAL + 2))
                    .append(vertex % 3 == 2 ? "\n" : "");
        }
        return writer.vectors.append(faces).toString().getBytes(StandardCharsets.US_ASCII);
    }

    private int numberOf(String keyword, int vertex, int... offsets) {
        String line = Arrays.stream(offsets)
                .mapToObj(offset -> Float.toString(model.get(vertex, offset)))
                .collect(Collectors.joining(" ", keyword + " ", "\n"));
        Map<String, Integer> written = numbers.computeIfAbsent(keyword, _ -> new HashMap<>());
        return written.computeIfAbsent(line, _ -> {
            vectors.append(line);
            return written.size() + 1;
        });
    }

    private static boolean isWhite(TriangleMesh model) {
        return IntStream.range(0, 3 * model.vertexCount())
                .allMatch(at -> model.get(at / 3, TriangleMesh.COLOR + at % 3) == 1);
    }
}
