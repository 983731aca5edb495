package mote.paint;

import mote.draw.Viewpoint;
import mote.math.Floats;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A viewpoint and the height of its picture, for whatever is turned to the eye or measured in pixels. */
final class Sight {
    final Viewpoint viewpoint;
    final Vector3fc right;
    final Vector3fc up;

    final Vector3fc eye;
    final int pixelsHigh;
    private final Vector3fc back;
    private final float targetDepth;
    private final float pixelAtOneMetre;

    Sight(Viewpoint viewpoint, int pixelsHigh) {
        this.viewpoint = viewpoint;
        this.pixelsHigh = pixelsHigh;
        Matrix4f view = viewpoint.view(new Matrix4f());
        right = new Vector3f(view.m00(), view.m10(), view.m20());
        up = new Vector3f(view.m01(), view.m11(), view.m21());
        back = new Vector3f(view.m02(), view.m12(), view.m22());
        eye = new Vector3f(
                viewpoint.eye().x(), viewpoint.eye().y(), viewpoint.eye().z());
        targetDepth = eye.distance(
                viewpoint.target().x(),
                viewpoint.target().y(),
                viewpoint.target().z());
        pixelAtOneMetre = 2 * (float) StrictMath.tan(Floats.radians(viewpoint.fieldOfView()) / 2) / pixelsHigh;
    }

    /** Of length 1, or zero at the eye itself. */
    Vector3f towardsEye(Vector3fc point, Vector3f out) {
        return viewpoint.orthographic() ? out.set(back) : unitOrZero(eye.sub(point, out));
    }

    /** The metres that some pixels cover at a point. */
    float metres(float pixels, Vector3fc point) {
        return pixels * pixelAtOneMetre * (viewpoint.orthographic() ? targetDepth : back.dot(eye) - back.dot(point));
    }

    static Vector3f unitOrZero(Vector3f vector) {
        return vector.lengthSquared() < 1e-12f ? vector.zero() : vector.normalize();
    }
}
