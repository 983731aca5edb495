package mote.asset;

import java.util.Optional;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Project;
import mote.project.Render;
import org.jspecify.annotations.Nullable;

/**
 * A model as its own file dresses it, for an emitter that names no image.
 *
 * @param mesh the model with its materials' colours on its vertices, and with coordinates into {@code texture}
 * @param texture all of its textures in one image; null if it has none
 * @param failure why one of its textures is left out, in lower case; empty if none is
 * @param needsTextures whether it is incomplete without them. An FBX often names textures that it was never meant to
 *     come with.
 */
public record ModelMaterial(Triangles mesh, @Nullable Pixels texture, String failure, boolean needsTextures) {
    /** The one that an emitter shows. Confetti ignores materials. */
    public static Optional<ModelMaterial> shownBy(Emitter emitter, Project project, Assets assets) {
        return emitter.dialect() == Dialect.MOTE
                        && emitter.renderConfiguration() instanceof Render.Mesh(Render.Model model)
                        && model.imageId() == null
                ? assets.model(project, model.modelId()).map(Triangles::material)
                : Optional.empty();
    }
}
