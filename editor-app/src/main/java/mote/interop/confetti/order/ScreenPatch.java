package mote.interop.confetti.order;

import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A soft ellipse that stands for a sprite, or for a piece of a mesh. Areas are as the camera sees them, in steradians.
 *
 * @param centre relative to the camera
 * @param right a half axis, as is {@code up}
 * @param opacity in its middle; above 1 where it stands for several
 */
record ScreenPatch(Vector3fc centre, Vector3fc right, Vector3fc up, Vector3fc normal, float opacity) {
    static ScreenPatch of(Vector3fc centre, Vector3fc right, Vector3fc up, float opacity) {
        return new ScreenPatch(centre, right, up, right.cross(up, new Vector3f()), opacity);
    }

    /** A patch that faces the camera, and covers as much as an opaque area of some square metres. */
    static ScreenPatch facingCamera(Vector3fc centre, float squareMetres, float opacity) {
        float radius = (float) Math.sqrt(2 * squareMetres / Math.PI);
        Quaternionf turn = new Quaternionf().rotationTo(new Vector3f(0, 0, -1), centre);
        return of(centre, new Vector3f(radius, 0, 0).rotate(turn), new Vector3f(0, radius, 0).rotate(turn), opacity);
    }

    /** Weighted by its opacity. */
    double area() {
        double distance = centre.length();
        return opacity * Math.PI / 2 * Math.abs(normal.dot(centre)) / (distance * distance * distance);
    }

    /** Where the line of sight to a point meets its plane, as a fraction of the distance to that point. */
    float crossing(Vector3fc point) {
        return normal.dot(centre) / normal.dot(point);
    }

    /** Its opacity at that {@link #crossing}. */
    float opacityAt(Vector3fc point, float crossing) {
        float x = point.x() * crossing - centre.x();
        float y = point.y() * crossing - centre.y();
        float z = point.z() * crossing - centre.z();
        float across = right.dot(x, y, z) / right.lengthSquared();
        float along = up.dot(x, y, z) / up.lengthSquared();
        float left = 1 - across * across - along * along;
        return crossing > 0 && left > 0 ? opacity * left : 0;
    }
}
