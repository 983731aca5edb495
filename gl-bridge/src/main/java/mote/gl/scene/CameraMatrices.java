package mote.gl.scene;

import mote.render.drawlist.InstanceStyle;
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

    /** Returns the view matrix of elements with a style. */
    Matrix4fc viewFor(InstanceStyle style) {
        return style.deformation() == null ? view : style.deformation().view();
    }

    /** Returns the matrix that comes between that and the projection. */
    Matrix4fc deformationFor(InstanceStyle style) {
        return style.deformation() == null
                ? new Matrix4f()
                : new Matrix4f(style.deformation().toCamera());
    }

    Matrix4fc normalToWorldFor(InstanceStyle style) {
        return style.deformation() == null
                ? new Matrix4f()
                : new Matrix4f(style.deformation().toWorld()).normal();
    }

    /**
     * Whether their triangles reach the screen wound the other way, as with a mirrored instance or a y-down projection.
     */
    boolean mirrors(InstanceStyle style) {
        return deformationFor(style).determinant3x3() * projection.m00() * projection.m11() < 0;
    }
}
