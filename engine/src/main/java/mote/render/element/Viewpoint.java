package mote.render.element;

import mote.base.math.DoubleMath;
import mote.base.math.FloatMath;
import mote.model.project.DefaultCamera;
import mote.model.project.Project;
import mote.model.project.Settings2D;
import mote.spi.Vec3;
import org.joml.Matrix4f;

/**
 * A camera with Y up. Its position must differ from its target.
 *
 * @param fieldOfView vertical, in degrees
 * @param orthographic whether everything is drawn at the size that it would have at the target
 */
public record Viewpoint(Vec3 position, Vec3 target, float fieldOfView, boolean orthographic) {
    /** Creates a perspective camera. */
    public Viewpoint(Vec3 position, Vec3 target, float fieldOfView) {
        this(position, target, fieldOfView, false);
    }

    public Viewpoint toOrthographic() {
        return new Viewpoint(position, target, fieldOfView, true);
    }

    /** Returns an orthographic camera that looks from the front, and shows this many metres from bottom to top. */
    public static Viewpoint facing(Vec3 center, float height) {
        Vec3 target = new Vec3(center.x(), center.y(), 0);
        // At 90°, the view's height is twice the camera's distance.
        return new Viewpoint(new Vec3(center.x(), center.y(), height / 2), target, 90, true);
    }

    /** Like {@link #of(Project)}, except that a 2D project is seen at its own scale in a viewport of this height. */
    public static Viewpoint of(Project project, int viewportHeight) {
        Settings2D plane = project.plane();
        return plane == null ? of(project) : facing(of(project).target(), viewportHeight / plane.scale());
    }

    /** The same, except that pixel art is enlarged by a whole factor, until it about fills what its camera sees. */
    public static Viewpoint enlarged(Project project, int viewportHeight) {
        Settings2D plane = project.plane();
        if (plane == null || plane.pixelArt() == null) {
            return of(project, viewportHeight);
        }
        Viewpoint camera = of(project);
        float half = (float) Math.toRadians(camera.fieldOfView()) / 2;
        float seen =
                2 * Math.abs(camera.position().z() - camera.target().z()) * FloatMath.sin(half) / FloatMath.cos(half);
        float factor = Math.clamp(Math.round(viewportHeight / plane.scale() / seen), 1, 64);
        return facing(camera.target(), viewportHeight / plane.scale() / factor);
    }

    /** Returns the project's default camera, or Confetti's if it has none. */
    public static Viewpoint of(Project project) {
        DefaultCamera camera = project.camera();
        return camera == null || camera.eye().equals(camera.target())
                ? CONFETTI
                : new Viewpoint(camera.eye(), camera.target(), Math.clamp(camera.fieldOfView(), 1, 179));
    }

    /** The camera of Confetti's viewer. */
    public static final Viewpoint CONFETTI = new Viewpoint(new Vec3(0, 12, 20), Vec3.ZERO, 45);

    /** The distances to the clipping planes, in metres. */
    public static final float NEAR = 0.01f;

    public static final float FAR = 1000;

    /** How many metres an orthographic view sees behind the camera, so that zooming in cuts nothing off. */
    private static final float BEHIND = 250;

    /** Returns the unit view direction. */
    public Vec3 forward() {
        return new Vec3(target.x() - position.x(), target.y() - position.y(), target.z() - position.z()).unit();
    }

    /** Writes the matrix from world space to the camera's. When looking straight down, −Z is up on the screen. */
    public Matrix4f view(Matrix4f out) {
        Vec3 forward = forward();
        boolean vertical = forward.x() == 0 && forward.z() == 0;
        return out.setLookAt(
                position.x(),
                position.y(),
                position.z(),
                target.x(),
                target.y(),
                target.z(),
                0,
                vertical ? 0 : 1,
                vertical ? forward.y() : 0);
    }

    /** Writes the matrix from the camera's space to OpenGL's clip space. The aspect is width over height. */
    public Matrix4f projection(float aspect, Matrix4f out) {
        if (orthographic) {
            float distance =
                    new Vec3(target.x() - position.x(), target.y() - position.y(), target.z() - position.z()).length();
            float height = 2 * distance * (float) DoubleMath.tan(FloatMath.radians(fieldOfView) / 2);
            return out.setOrthoSymmetric(height * aspect, height, -BEHIND, FAR);
        }
        return out.setPerspective(FloatMath.radians(fieldOfView), aspect, NEAR, FAR);
    }
}
