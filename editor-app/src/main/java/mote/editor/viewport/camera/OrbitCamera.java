package mote.editor.viewport.camera;

import mote.base.math.FloatMath;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.joml.Vector3f;

/**
 * A camera that circles a point.
 *
 * @param yaw degrees about Y; at 0 the camera is on the +Z side
 * @param pitch degrees above the horizon
 * @param distance metres from the target
 * @param fieldOfView vertical, in degrees
 */
public record OrbitCamera(Vec3 target, float yaw, float pitch, float distance, float fieldOfView) {
    public static final OrbitCamera HOME = new OrbitCamera(new Vec3(0, 1.4f, 0), 20, 12, 7, 45);

    /** Just short of straight down, where "up" would be undefined and the view would flip. */
    private static final float MAX_PITCH = 89.99f;

    private static final float MIN_DISTANCE = 0.05f;
    private static final float MAX_DISTANCE = Viewpoint.FAR * 0.6f;

    /** How much larger than its subject a framed view is. */
    private static final float MARGIN = 1.2f;

    public OrbitCamera {
        // Adding 0 turns −0 into 0, which a record would tell apart.
        yaw += 0;
        pitch = Math.clamp(pitch, -MAX_PITCH, MAX_PITCH) + 0;
        distance = Math.clamp(distance, MIN_DISTANCE, MAX_DISTANCE);
    }

    public static OrbitCamera of(Viewpoint view) {
        Vec3 back = view.forward().times(-1);
        Vec3 eye = view.position();
        Vec3 target = view.target();
        return new OrbitCamera(
                target,
                (float) Math.toDegrees(Math.atan2(back.x(), back.z())),
                (float) Math.toDegrees(Math.asin(back.y())),
                Vector3f.distance(eye.x(), eye.y(), eye.z(), target.x(), target.y(), target.z()),
                view.fieldOfView());
    }

    public Viewpoint viewpoint() {
        Vector3f eye = toWorld(new Vector3f(0, 0, distance)).add(target.x(), target.y(), target.z());
        return new Viewpoint(new Vec3(eye.x, eye.y, eye.z), target, fieldOfView);
    }

    public OrbitCamera facing(float newYaw, float newPitch) {
        return new OrbitCamera(target, newYaw, newPitch, distance, fieldOfView);
    }

    public OrbitCamera zoomed(float factor) {
        return new OrbitCamera(target, yaw, pitch, distance * factor, fieldOfView);
    }

    /** Returns the camera moved across the view, by fractions of the view's height at the target. */
    public OrbitCamera panned(float right, float up) {
        Vector3f moved = toWorld(new Vector3f(right, up, 0).mul(2 * distance * tanHalfFov()))
                .add(target.x(), target.y(), target.z());
        return new OrbitCamera(new Vec3(moved.x, moved.y, moved.z), yaw, pitch, distance, fieldOfView);
    }

    /** Returns the closest camera in the same direction that shows all of a box. The aspect is width over height. */
    public OrbitCamera framing(Vec3 min, Vec3 max, float aspect) {
        Vector3f half = new Vector3f(max.x() - min.x(), max.y() - min.y(), max.z() - min.z()).mul(0.5f);
        float needed = 0;
        for (int corner = 0; corner < 8; corner++) {
            Vector3f seen = new Vector3f(half)
                    .mul((corner & 1) * 2 - 1, (corner & 2) - 1, (corner & 4) / 2f - 1)
                    .rotateY(-FloatMath.radians(yaw))
                    .rotateX(FloatMath.radians(pitch));
            float extent = Math.max(Math.abs(seen.x) / aspect, Math.abs(seen.y));
            needed = Math.max(needed, seen.z + MARGIN * extent / tanHalfFov());
        }
        Vec3 center = new Vec3(min.x() + half.x, min.y() + half.y, min.z() + half.z);
        return new OrbitCamera(center, yaw, pitch, Math.max(needed, 1), fieldOfView);
    }

    /** Rotates an offset from camera space to world space. */
    private Vector3f toWorld(Vector3f offset) {
        return offset.rotateX(-FloatMath.radians(pitch)).rotateY(FloatMath.radians(yaw));
    }

    private float tanHalfFov() {
        return (float) Math.tan(Math.toRadians(fieldOfView / 2));
    }
}
