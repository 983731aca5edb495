package mote.interop.model;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The importing process's answer.
 *
 * @param failure why there are no parts, for the user; empty if there are
 * @param dependencies the other files that Assimp asked for
 */
record ImportedModel(List<Part> parts, @Nullable Rig rig, String failure, List<String> dependencies)
        implements Serializable {
    /**
     * The triangles of one material, in metres, as the whole model places them.
     *
     * @param vertices laid out as in {@link mote.model.asset.TriangleMesh}
     * @param color the material's red, green and blue
     * @param texture the name of its texture; empty if it has none
     * @param embeddedTexture that texture's file, if it is inside the model's
     */
    @SuppressWarnings("ArrayRecordComponent") // A message that is never compared.
    record Part(float[] vertices, float[] color, String texture, byte @Nullable [] embeddedTexture)
            implements Serializable {}
}
