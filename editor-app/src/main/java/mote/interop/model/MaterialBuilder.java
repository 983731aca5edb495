package mote.interop.model;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.base.file.FileErrors;
import mote.base.json.JsonWriter;
import mote.model.asset.AssetFileReader;
import mote.model.asset.AssetLoader;
import mote.model.asset.ImageDecoder;
import mote.model.asset.ModelMaterial;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** Makes one {@link ModelMaterial} of the materials of a model's parts. */
final class MaterialBuilder {
    private final ModelFileResolver folder;
    private final ImageDecoder codec;
    private final Map<String, RgbaImage> texturesByName = new HashMap<>();
    private long bytesLeft = AssetLoader.CAPACITY;
    private String failure = "";

    MaterialBuilder(ModelFileResolver folder, ImageDecoder codec) {
        this.folder = folder;
        this.codec = codec;
    }

    /** Null if all parts are plain white. */
    @Nullable
    ModelMaterial build(List<ImportedModel.Part> parts, boolean needsTextures) {
        if (parts.stream()
                .allMatch(part -> part.texture().isEmpty() && Arrays.equals(part.color(), new float[] {1, 1, 1}))) {
            return null;
        }
        List<float[]> vertices = parts.stream().map(MaterialBuilder::tinted).toList();
        List<RgbaImage> textures = parts.stream()
                .map(part -> part.texture().isEmpty()
                        ? RgbaImage.WHITE
                        : texturesByName.computeIfAbsent(part.texture(), _ -> load(part)))
                .toList();
        RgbaImage texture = textures.getFirst();
        if (Set.copyOf(textures).size() > 1) {
            TextureAtlas atlas = new TextureAtlas(vertices, textures);
            for (int part = 0; part < parts.size(); part++) {
                atlas.remap(vertices.get(part), textures.get(part));
            }
            texture = atlas.pixels();
        }
        return new ModelMaterial(
                new TriangleMesh(joined(vertices)),
                texture.equals(RgbaImage.WHITE) ? null : texture,
                failure,
                needsTextures);
    }

    static float[] joined(List<float[]> parts) {
        FloatBuffer all = FloatBuffer.allocate(
                parts.stream().mapToInt(part -> part.length).sum());
        parts.forEach(all::put);
        return all.array();
    }

    private RgbaImage load(ImportedModel.Part part) {
        byte[] embedded = part.embeddedTexture();
        try {
            byte[] file = embedded != null ? embedded : folder.read(part.texture(), AssetFileReader.MAX_IMAGE_BYTES);
            bytesLeft -= codec.decodedSize(file);
            if (bytesLeft < 0) {
                throw new IOException("there is not enough memory for the model's textures");
            }
            return codec.decode(file);
        } catch (IOException e) {
            String name = embedded != null
                    ? "a texture inside the model"
                    : "the model's texture " + JsonWriter.quote(part.texture());
            failure = "cannot read " + name + ": " + FileErrors.explain(e);
            return RgbaImage.WHITE;
        }
    }

    private static float[] tinted(ImportedModel.Part part) {
        float[] vertices = part.vertices().clone();
        for (int at = TriangleMesh.COLOR; at < vertices.length; at += TriangleMesh.STRIDE) {
            for (int channel = 0; channel < 3; channel++) {
                vertices[at + channel] *= part.color()[channel];
            }
        }
        return vertices;
    }
}
