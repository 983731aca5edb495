package mote.render.build;

import mote.render.drawlist.Viewpoint;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A camera and its viewport's height, for whatever faces the camera or is measured in pixels. */
public final class CameraView {
    final Vector3fc right;
    final Vector3fc up;
    final Vector3fc back;
    final Vector3fc eye;
    final int pixelsHigh;
    private final boolean orthographic;

    /** The metres that a pixel covers at a distance of one metre. */
    private final float pixel;

    /** The view matrix may rotate and translate, but not scale. */
    public CameraView(Matrix4fc view, Matrix4fc projection, int pixelsHigh) {
        this.pixelsHigh = pixelsHigh;
        right = new Vector3f(view.m00(), view.m10(), view.m20());
        up = new Vector3f(view.m01(), view.m11(), view.m21());
        back = new Vector3f(view.m02(), view.m12(), view.m22());
        eye = view.originAffine(new Vector3f());
        orthographic = projection.m23() == 0;
        pixel = 2 / (Math.abs(projection.m11()) * pixelsHigh);
    }

    public static CameraView of(Viewpoint viewpoint, int pixelsHigh) {
        return new CameraView(viewpoint.view(new Matrix4f()), viewpoint.projection(1, new Matrix4f()), pixelsHigh);
    }

    /** Returns the unit direction to the camera, or zero at the camera itself. */
    Vector3f towardsEye(Vector3fc point, Vector3f out) {
        return orthographic ? out.set(back) : unitOrZero(eye.sub(point, out));
    }

    /** Returns the metres that some pixels cover at a point. */
    float metres(float pixels, Vector3fc point) {
        return pixels * pixel * (orthographic ? 1 : back.dot(eye) - back.dot(point));
    }

    static Vector3f unitOrZero(Vector3f vector) {
        return vector.lengthSquared() < 1e-12f ? vector.zero() : vector.normalize();
    }
}
