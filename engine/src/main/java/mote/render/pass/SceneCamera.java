package mote.render.pass;

import mote.base.math.FloatMath;
import mote.draw.Camera;
import mote.render.element.InstanceStyle;
import mote.render.element.Viewpoint;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * A camera's matrices, and its conventions for depth.
 *
 * @param exposure the factor that light is multiplied by as it is drawn
 */
public record SceneCamera(Matrix4fc view, Matrix4fc projection, boolean zeroToOneDepth, float exposure) {
    public static SceneCamera of(Viewpoint viewpoint, float aspect, float exposure) {
        return new SceneCamera(
                viewpoint.view(new Matrix4f()), viewpoint.projection(aspect, new Matrix4f()), false, exposure);
    }

    /** Copies a game's camera into two matrices, which it then uses. */
    public static SceneCamera of(Camera camera, float exposure, Matrix4f view, Matrix4f projection) {
        return new SceneCamera(
                copy(camera.view(), view), copy(camera.projection(), projection), camera.zeroToOneDepth(), exposure);
    }

    /** Returns the value that a depth buffer has where nothing has been drawn. */
    float farDepth() {
        return isReversed() ? 0 : 1;
    }

    int depthFunction() {
        return isReversed() ? GlConstants.GREATER_OR_EQUAL : GlConstants.LESS_OR_EQUAL;
    }

    /** Returns the metres that a pixel covers at a distance of one metre. A 2D game's projection may rotate. */
    float pixelSize(int viewportHeight) {
        return 2 / (FloatMath.length(projection.m01(), projection.m11(), 0) * (float) viewportHeight);
    }

    /** Whether triangles reach the screen wound the other way, as with a mirrored instance or a y-down projection. */
    boolean mirrors(InstanceStyle style) {
        boolean flipsScreen = projection.m00() * projection.m11() < projection.m01() * projection.m10();
        return flipsScreen
                != (style.deformation != null && style.deformation.toCamera().determinant() < 0);
    }

    /** Writes the uniforms of {@code depth.glsl}. */
    FloatWriter writeProjection(FloatWriter out) {
        return out.put(projection).put(zeroToOneDepth ? 1 : 2, zeroToOneDepth ? 0 : -1, 1 - farDepth(), farDepth());
    }

    private boolean isReversed() {
        return (projection.m23() == 0 ? projection.m22() : projection.m32()) > 0;
    }

    private static Matrix4f copy(float[] m, Matrix4f out) {
        return out.set(
                m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11], m[12], m[13], m[14], m[15]);
    }
}
