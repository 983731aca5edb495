package mote.model.asset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mote.kernel.schema.RecordCopies;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.FileRef;
import mote.model.project.Project;
import mote.model.project.RenderMode;

/** Turns models' own materials into ordinary images and models of a project, for runtimes that read plain meshes. */
public final class ModelMaterialExtractor {
    private final Project project;
    private final LoadedAssets assets;
    private final List<Asset<FileRef>> images;
    private final List<Asset<FileRef>> models;
    private final Map<String, LoadResult<RgbaImage>> loadedImages;
    private final Map<String, LoadResult<TriangleMesh>> loadedModels;

    /** A project that draws the same, in which no emitter shows a {@link ModelMaterial}. */
    public record Result(Project project, LoadedAssets assets) {}

    private ModelMaterialExtractor(Project project, LoadedAssets assets) {
        this.project = project;
        this.assets = assets;
        images = new ArrayList<>(project.assets().images());
        models = new ArrayList<>(project.assets().models());
        loadedImages = new HashMap<>(assets.images());
        loadedModels = new HashMap<>(assets.models());
    }

    /** New assets are appended to their lists, so every JSON path stays valid. */
    public static Result extract(Project project, LoadedAssets assets) {
        ModelMaterialExtractor extraction = new ModelMaterialExtractor(project, assets);
        List<Asset<Emitter>> emitters = project.assets().particleEmitterDescriptors().stream()
                .map(emitter -> emitter.withValue(extraction.withPlainMesh(emitter.value())))
                .toList();
        AssetLibrary library = RecordCopies.with(
                project.assets(),
                Map.of(
                        AssetLibrary.EMITTERS, emitters,
                        AssetLibrary.IMAGES, List.copyOf(extraction.images),
                        AssetLibrary.MODELS, List.copyOf(extraction.models)));
        return new Result(
                RecordCopies.with(project, "assets", library),
                new LoadedAssets(extraction.loadedImages, extraction.loadedModels, assets.sounds()));
    }

    private Emitter withPlainMesh(Emitter emitter) {
        ModelMaterial material = ModelMaterial.usedBy(emitter, project, assets).orElse(null);
        if (material == null || !(emitter.renderConfiguration() instanceof RenderMode.Mesh(RenderMode.Model model))) {
            return emitter;
        }
        // The new paths are beneath the model's own, where no real file can be.
        String path = Asset.find(models, model.modelId()).orElseThrow().value().path();
        String name = path + "/" + new FileRef(path).stem();
        RenderMode.Model plain =
                RecordCopies.with(model, "modelId", add(name + ".obj", material.mesh(), models, loadedModels));
        if (material.texture() != null) {
            plain = RecordCopies.with(plain, "imageId", add(name + ".png", material.texture(), images, loadedImages));
        }
        return RecordCopies.with(emitter, "renderConfiguration", new RenderMode.Mesh(plain));
    }

    private static <T> int add(String path, T content, List<Asset<FileRef>> list, Map<String, LoadResult<T>> loaded) {
        FileRef file = new FileRef(path);
        if (loaded.put(path, new LoadResult<>(content, null, "")) == null) {
            int id = list.size();
            while (Asset.indexOf(list, id) >= 0) {
                id++;
            }
            list.add(Asset.of(id, "", file));
        }
        return list.stream()
                .filter(asset -> asset.value().equals(file))
                .findFirst()
                .orElseThrow()
                .id();
    }
}
