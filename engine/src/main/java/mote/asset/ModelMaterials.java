package mote.asset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mote.project.Asset;
import mote.project.Emitter;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;
import mote.project.Render;
import mote.schema.Records;

/** Turns models' own materials into ordinary images and models of a project, for runtimes that read plain meshes. */
public final class ModelMaterials {
    private final Project project;
    private final Assets assets;
    private final List<Asset<FileRef>> images;
    private final List<Asset<FileRef>> models;
    private final Map<String, Loaded<Pixels>> loadedImages;
    private final Map<String, Loaded<Triangles>> loadedModels;

    /** A project that draws the same, in which no emitter shows a {@link ModelMaterial}. */
    public record Result(Project project, Assets assets) {}

    private ModelMaterials(Project project, Assets assets) {
        this.project = project;
        this.assets = assets;
        images = new ArrayList<>(project.assets().images());
        models = new ArrayList<>(project.assets().models());
        loadedImages = new HashMap<>(assets.images());
        loadedModels = new HashMap<>(assets.models());
    }

    /** What is added goes at the end of its list, so every address stays true. */
    public static Result extract(Project project, Assets assets) {
        ModelMaterials extraction = new ModelMaterials(project, assets);
        List<Asset<Emitter>> emitters = project.assets().particleEmitterDescriptors().stream()
                .map(emitter -> emitter.withValue(extraction.withPlainMesh(emitter.value())))
                .toList();
        Library library = Records.with(
                project.assets(),
                Map.of(
                        Library.EMITTERS, emitters,
                        Library.IMAGES, List.copyOf(extraction.images),
                        Library.MODELS, List.copyOf(extraction.models)));
        return new Result(
                Records.with(project, "assets", library), new Assets(extraction.loadedImages, extraction.loadedModels));
    }

    private Emitter withPlainMesh(Emitter emitter) {
        ModelMaterial material = ModelMaterial.shownBy(emitter, project, assets).orElse(null);
        if (material == null || !(emitter.renderConfiguration() instanceof Render.Mesh(Render.Model model))) {
            return emitter;
        }
        // Beneath the model's own path, where no real file can be.
        String path = Asset.find(models, model.modelId()).orElseThrow().value().path();
        String name = path + "/" + new FileRef(path).stem();
        Render.Model plain = Records.with(model, "modelId", add(name + ".obj", material.mesh(), models, loadedModels));
        if (material.texture() != null) {
            plain = Records.with(plain, "imageId", add(name + ".png", material.texture(), images, loadedImages));
        }
        return Records.with(emitter, "renderConfiguration", new Render.Mesh(plain));
    }

    private static <T> int add(String path, T content, List<Asset<FileRef>> list, Map<String, Loaded<T>> loaded) {
        FileRef file = new FileRef(path);
        if (loaded.put(path, new Loaded<>(content, null, "")) == null) {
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
