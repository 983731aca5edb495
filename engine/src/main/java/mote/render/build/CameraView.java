package mote.render.build;

import mote.render.element.InstanceStyle;
import mote.render.element.Viewpoint;
import mote.simulation.particle.Deformation;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Where a camera is and which way it looks, for sorting and wrapping. */
public final class CameraView {
    final Vector3f up = new Vector3f();
    final Vector3f back = new Vector3f();
    final Vector3f position = new Vector3f();
    private Matrix4fc view = new Matrix4f();

    public static CameraView of(Viewpoint viewpoint) {
        return new CameraView().set(viewpoint.view(new Matrix4f()));
    }

    /** The view matrix may rotate and translate, but not scale. It is kept, and not copied. */
    public CameraView set(Matrix4fc matrix) {
        view = matrix;
        up.set(view.m01(), view.m11(), view.m21());
        back.set(view.m02(), view.m12(), view.m22());
        view.originAffine(position);
        return this;
    }

    /**
     * Returns how the camera sees an instance's simulation space. A mirror flips what faces the camera from left to
     * right, or from top to bottom if that is how it has turned the instance over.
     */
    InstanceStyle.ViewDeformation deform(Deformation deformation, boolean isUpsideDown) {
        Vector3f eye = deformation.toSimulation().transform(position, new Vector3f());
        Vector3f forward =
                deformation.toSimulation().transform(back, new Vector3f()).negate();
        Vector3f above =
                deformation.toSimulation().transform(up, new Vector3f()).mul(isUpsideDown ? -1 : 1);
        Matrix4f inner = new Matrix4f().lookAlong(forward, above).translate(-eye.x, -eye.y, -eye.z);
        return new InstanceStyle.ViewDeformation(
                inner,
                new Matrix3f(view).mul(deformation.toWorld()).mul(new Matrix3f(inner).transpose()),
                deformation.toWorld());
    }

    /** Returns the camera in the space of what has a style. */
    CameraView in(InstanceStyle style) {
        return style.deformation == null ? this : new CameraView().set(style.deformation.view());
    }

    static Vector3f unitOrZero(Vector3f vector) {
        return vector.lengthSquared() < 1e-12f ? vector.zero() : vector.normalize();
    }
}
