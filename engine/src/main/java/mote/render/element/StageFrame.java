package mote.render.element;

import java.util.List;
import mote.draw.SceneLight;
import mote.model.asset.TriangleMesh;
import org.joml.Matrix4fc;

/**
 * The stage at one time, as the tools draw it before the particles.
 *
 * @param floor whether there is one at height 0, which takes the models' shadows
 */
public record StageFrame(SceneLight light, boolean floor, List<Model> models) {

    /**
     * A model in a pose.
     *
     * @param joints to the world from each joint of its {@linkplain ModelRig#skin skin}; without one, from the model
     */
    public record Model(TriangleMesh mesh, List<Matrix4fc> joints) {}

    public boolean isEmpty() {
        return !floor && models.isEmpty();
    }
}
