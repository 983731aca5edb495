package mote.interop.model;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** Small glTF models for tests. Their one mesh is a unit triangle in the XY plane, once for each material. */
public final class GltfFiles {
    private GltfFiles() {}

    /** Its positions, and then its UVs, which span two repeats of a texture. */
    static byte[] buffer() {
        ByteBuffer bytes = ByteBuffer.allocate(60).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 2});
        return bytes.array();
    }

    /** The arguments are JSON with single quotes. Without a URI, the buffer is a GLB's own. */
    static String json(String nodes, String bufferUri, List<String> materials, List<String> imageUris) {
        return """
            {'asset': {'version': '2.0', 'extras': {'source': 'C:/Users/ann/Secret/rock.blend'}},
             'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': %s,
             'meshes': [{'primitives': %s}], 'materials': %s, 'textures': %s, 'images': %s,
             'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
                           {'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'count': 3, 'type': 'VEC2'}],
             'bufferViews': [{'buffer': 0, 'byteLength': 60}], 'buffers': [{%s'byteLength': 60}]}
            """.formatted(
                        nodes,
                        numbered(materials.size(), "{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'material': %s}"),
                        materials,
                        numbered(imageUris.size(), "{'source': %s}"),
                        imageUris.stream().map("{'uri': '%s'}"::formatted).toList(),
                        bufferUri.isEmpty() ? "" : "'uri': '" + bufferUri + "', ")
                .replace('\'', '"');
    }

    /** A GLB whose triangle shows one texture. */
    public static byte[] textured(String imageUri) {
        return glb(json("[{'mesh': 0}]", "", List.of(textureMaterial(0)), List.of(imageUri)));
    }

    static String textureMaterial(int index) {
        return "{'pbrMetallicRoughness': {'baseColorTexture': {'index': " + index + "}}}";
    }

    static byte[] glb(String json) {
        byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.US_ASCII);
        int length = 28 + text.length + buffer().length;
        return ByteBuffer.allocate(length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0x46546C67)
                .putInt(2)
                .putInt(length)
                .putInt(text.length)
                .putInt(0x4E4F534A)
                .put(text)
                .putInt(buffer().length)
                .putInt(0x004E4942)
                .put(buffer())
                .array();
    }

    private static List<String> numbered(int count, String format) {
        return IntStream.range(0, count).mapToObj(format::formatted).toList();
    }
}
