package mote.render.element;

import java.util.List;
import mote.model.asset.TriangleMesh;
import mote.spi.Vec3;
import org.joml.Matrix4fc;

/**
 * The stage at one time, as the tools draw it before the particles.
 *
 * @param floor whether there is one at height 0, which takes the models' shadows
 */
public record StageFrame(Light light, boolean floor, List<Model> models) {
    /**
     * A sun and a sky. The colours are linear, and are shown as they are under any post-processing.
     *
     * @param toSun of length 1, and above the horizon
     * @param ambient what reaches a surface that faces up; half as much comes from below
     */
    public record Light(Vec3 toSun, Vec3 sun, Vec3 ambient) {}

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
