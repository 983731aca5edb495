package mote.interop.model;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import mote.model.asset.AssetDecoder;
import mote.model.asset.ImageDecoder;
import mote.model.asset.ModelMaterial;
import mote.model.asset.ObjDecoder;
import mote.model.asset.TriangleMesh;
import org.jspecify.annotations.Nullable;

/**
 * Reads OBJ, glTF, GLB and FBX, with their textures and animations. An OBJ's geometry is read by the engine's
 * {@link ObjDecoder}, so that it has the same bits as in a game, and errors have line numbers.
 */
public final class ModelImporter implements AssetDecoder<TriangleMesh> {
    private static final AssimpProcess ASSIMP = new AssimpProcess();
    private static final Pattern NEEDS_ASSIMP = Pattern.compile("(?is).*\\.(gltf|glb|fbx)");
    private static final Pattern GLTF = Pattern.compile("(?is).*\\.(gltf|glb)");
    private static final Pattern MATERIAL_LIBRARY = Pattern.compile("(?m)^mtllib\\s");

    private final ImageDecoder codec;

    public ModelImporter(ImageDecoder codec) {
        this.codec = codec;
    }

    @Override
    public TriangleMesh decode(byte[] bytes, Path file, Consumer<Path> dependencies) throws IOException {
        MaterialBuilder materials = new MaterialBuilder(new ModelFileResolver(file, dependencies), codec);
        if (NEEDS_ASSIMP.matcher(file.toString()).matches()) {
            ImportedModel model = imported(file, dependencies);
            List<ImportedModel.Part> parts = model.parts();
            return new TriangleMesh(
                    MaterialBuilder.joined(
                            parts.stream().map(ImportedModel.Part::vertices).toList()),
                    materials.build(parts, GLTF.matcher(file.toString()).matches()),
                    model.rig());
        }
        TriangleMesh geometry = ObjDecoder.decode(bytes);
        return MATERIAL_LIBRARY
                        .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                        .find()
                ? new TriangleMesh(geometry.array(), objMaterial(file, materials, dependencies))
                : geometry;
    }

    /** OBJ files are often passed on without their materials, so one whose textures are not all there has none. */
    private static @Nullable ModelMaterial objMaterial(
            Path file, MaterialBuilder materials, Consumer<Path> dependencies) {
        try {
            ModelMaterial material =
                    materials.build(imported(file, dependencies).parts(), false);
            return material != null
                            && material.texture() != null
                            && material.failure().isEmpty()
                    ? material
                    : null;
        } catch (IOException _) {
            return null;
        }
    }

    private static ImportedModel imported(Path file, Consumer<Path> dependencies) throws IOException {
        ImportedModel model = ASSIMP.importModel(file);
        model.dependencies().stream().map(Path::of).forEach(dependencies);
        if (!model.failure().isEmpty()) {
            throw new IOException(model.failure());
        }
        return model;
    }
}
