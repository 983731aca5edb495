package mote.gl.scene;

import mote.render.drawlist.Viewpoint;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * A camera's view and projection.
 *
 * @param exposure the factor that light is multiplied by as it is drawn
 */
public record CameraMatrices(Matrix4fc view, Matrix4fc projection, float exposure) {
    public static CameraMatrices of(Viewpoint viewpoint, float aspect, float exposure) {
        return new CameraMatrices(
                viewpoint.view(new Matrix4f()), viewpoint.projection(aspect, new Matrix4f()), exposure);
    }
}
