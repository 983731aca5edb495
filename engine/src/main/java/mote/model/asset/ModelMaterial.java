package mote.model.asset;

import java.util.Optional;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import org.jspecify.annotations.Nullable;

/**
 * A model with the materials of its own file, for an emitter that names no image.
 *
 * @param mesh the model with its materials' colours on its vertices, and with coordinates into {@code texture}
 * @param texture all of its textures in one image; null if it has none
 * @param failure why one of its textures is left out, in lower case; empty if none is
 * @param needsTextures whether it is incomplete without them. An FBX file often names textures that were never meant to
 *     come with it.
 */
public record ModelMaterial(TriangleMesh mesh, @Nullable RgbaImage texture, String failure, boolean needsTextures) {
    /** Returns the model material that an emitter is drawn with, if any. Confetti ignores materials. */
    public static Optional<ModelMaterial> usedBy(Emitter emitter, Project project, LoadedAssets assets) {
        return emitter.rules().usesModelMaterials()
                        && emitter.renderConfiguration() instanceof RenderMode.Mesh(RenderMode.Model model)
                        && model.imageId() == null
                ? assets.model(project, model.modelId()).map(TriangleMesh::material)
                : Optional.empty();
    }
}
