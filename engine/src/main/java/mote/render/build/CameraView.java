package mote.render.build;

import mote.render.drawlist.InstanceStyle;
import mote.render.drawlist.Viewpoint;
import mote.simulation.particle.Deformation;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A camera and its viewport's height, for whatever faces the camera or is measured in pixels. */
public final class CameraView {
    final Vector3fc right;
    final Vector3fc up;
    final Vector3fc back;
    final Vector3fc position;
    final int viewportHeight;
    private final boolean orthographic;
    private final Matrix4fc view;
    private final Matrix4fc projection;

    /** The metres that a pixel covers at a distance of one metre. */
    private final float pixelSize;

    /** The view matrix may rotate and translate, but not scale. */
    public CameraView(Matrix4fc view, Matrix4fc projection, int viewportHeight) {
        this.viewportHeight = viewportHeight;
        this.view = new Matrix4f(view);
        this.projection = new Matrix4f(projection);
        right = new Vector3f(view.m00(), view.m10(), view.m20());
        up = new Vector3f(view.m01(), view.m11(), view.m21());
        back = new Vector3f(view.m02(), view.m12(), view.m22());
        position = view.originAffine(new Vector3f());
        orthographic = projection.m23() == 0;
        pixelSize = 2 / (Math.abs(projection.m11()) * viewportHeight);
    }

    public static CameraView of(Viewpoint viewpoint, int viewportHeight) {
        return new CameraView(viewpoint.view(new Matrix4f()), viewpoint.projection(1, new Matrix4f()), viewportHeight);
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

    /** Returns the camera that what has a style must face. */
    CameraView in(InstanceStyle style) {
        return style.deformation() == null
                ? this
                : new CameraView(style.deformation().view(), projection, viewportHeight);
    }

    /** Returns the unit direction to the camera, or zero at the camera itself. */
    Vector3f toCamera(Vector3fc point, Vector3f out) {
        return orthographic ? out.set(back) : unitOrZero(position.sub(point, out));
    }

    /** Returns the metres that some pixels cover at a point. */
    float pixelsToMeters(float pixels, Vector3fc point) {
        return pixels * pixelSize * (orthographic ? 1 : back.dot(position) - back.dot(point));
    }

    static Vector3f unitOrZero(Vector3f vector) {
        return vector.lengthSquared() < 1e-12f ? vector.zero() : vector.normalize();
    }
}
