package mote.editor.viewport.camera;

import java.util.Optional;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Converts between world space and the pixels of a view, which count from its top left corner. */
public record ScreenProjection(Viewpoint viewpoint, double width, double height) {

    /** A position in the view, in pixels. */
    public record ScreenPoint(double x, double y) {}

    /** A ray that starts at the near plane. The direction has length 1. */
    public record Ray(Vec3 origin, Vec3 direction) {

        /** The intersection with the plane through a point; empty if the ray is parallel to it or points away. */
        public Optional<Vec3> intersectPlane(Vec3 point, Vec3 normal) {
            float distance = vector(point).sub(vector(origin)).dot(vector(normal))
                    / vector(direction).dot(vector(normal));
            return distance >= 0 && distance < Viewpoint.FAR
                    ? Optional.of(value(vector(direction).mul(distance).add(vector(origin))))
                    : Optional.empty();
        }
    }

    /** Projects a point; empty if it is behind the camera. */
    public Optional<ScreenPoint> toScreen(Vec3 point) {
        Vector4f clip = matrix().transform(new Vector4f(vector(point), 1));
        return clip.z < -clip.w
                ? Optional.empty()
                : Optional.of(new ScreenPoint((1 + clip.x / clip.w) * width / 2, (1 - clip.y / clip.w) * height / 2));
    }

    public Ray rayThrough(double x, double y) {
        // In doubles: with the far plane 100,000 times as far as the near, a float inverse is off by pixels.
        Matrix4d inverse = new Matrix4d(projectionMatrix()).mul(view()).invert();
        double across = 2 * x / width - 1;
        double up = 1 - 2 * y / height;
        Vector3d near = inverse.transformProject(new Vector3d(across, up, -1));
        Vector3d along = inverse.transformProject(new Vector3d(across, up, 0.99))
                .sub(near)
                .normalize();
        return new Ray(value(new Vector3f().set(near)), value(new Vector3f().set(along)));
    }

    /** The point under a pixel at the same view depth as another point. */
    public Vec3 atDepthOf(Vec3 point, double x, double y) {
        return rayThrough(x, y).intersectPlane(point, viewpoint.forward()).orElse(point);
    }

    /** The matrix from world space to OpenGL's clip space. */
    public Matrix4f matrix() {
        return projectionMatrix().mul(view());
    }

    private Matrix4f projectionMatrix() {
        return viewpoint.projection((float) (width / height), new Matrix4f());
    }

    private Matrix4f view() {
        return viewpoint.view(new Matrix4f());
    }

    private static Vector3f vector(Vec3 value) {
        return new Vector3f(value.x(), value.y(), value.z());
    }

    private static Vec3 value(Vector3f vector) {
        return new Vec3(vector.x, vector.y, vector.z);
    }
}
