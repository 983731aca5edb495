package mote.bake;

import java.util.Optional;
import java.util.function.Function;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Moves a camera until an effect fills its frame. It measures trial renders, so it frames what is visible, whatever
 * draws it, and not the empty corners of sprites.
 */
final class AutoFramer {
    private static final int MAX_TRIALS = 6;
    /** A trial in which the effect fills less of the frame than this is too coarse to go by. */
    private static final float MIN_USEFUL_FILL = 0.4f;
    /** It leaves room for what the last trial missed. */
    static final float TRIAL_FILL = 0.7f;

    private final float aspect;

    /** The aspect is width over height. */
    AutoFramer(float aspect) {
        this.aspect = aspect;
    }

    /** Empty if the effect is never seen, or never fits, as weather that follows the camera does not. */
    Optional<Viewpoint> frame(Viewpoint first, float fill, Function<Viewpoint, FrameBounds> trial) {
        Viewpoint view = first;
        Viewpoint best = null;
        for (int trials = 0; trials < MAX_TRIALS; trials++) {
            FrameBounds seen = trial.apply(view);
            if (seen.isEmpty() || seen.touchesEdge()) {
                view = backedOff(view, best == null ? 2 : 1.5f);
                continue;
            }
            best = fitted(view, seen, fill);
            if (seen.fill() >= MIN_USEFUL_FILL) {
                break;
            }
            view = fitted(view, seen, TRIAL_FILL);
        }
        return Optional.ofNullable(best);
    }

    /** Magnifies the view by a factor, from the same position. */
    static Viewpoint zoomed(Viewpoint view, float factor) {
        if (factor == 1) {
            return view;
        }
        float angle = (float) Math.toDegrees(2 * StrictMath.atan(slope(view) / factor));
        return new Viewpoint(view.position(), view.target(), angle, view.orthographic());
    }

    private static Viewpoint backedOff(Viewpoint view, float factor) {
        Vec3 eye = value(vector(view.target()).lerp(vector(view.position()), factor));
        return new Viewpoint(eye, view.target(), view.fieldOfView(), view.orthographic());
    }

    /** A perspective camera rotates and zooms in place, as moving would shift near things against far ones. */
    private Viewpoint fitted(Viewpoint view, FrameBounds seen, float fill) {
        Vector3f middle = inWorld(view, (seen.left() + seen.right()) / 2, (seen.bottom() + seen.top()) / 2);
        if (view.orthographic()) {
            Vec3 eye = value(vector(view.position()).add(middle).sub(vector(view.target())));
            return zoomed(new Viewpoint(eye, value(middle), view.fieldOfView(), true), fill / seen.fill());
        }
        Viewpoint aimed = new Viewpoint(view.position(), value(middle), view.fieldOfView());
        Matrix4f toFrame = aimed.projection(aspect, new Matrix4f()).mul(aimed.view(new Matrix4f()));
        float extent = 0;
        for (float x : new float[] {seen.left(), seen.right()}) {
            for (float y : new float[] {seen.bottom(), seen.top()}) {
                Vector3f corner = toFrame.transformProject(inWorld(view, x, y));
                extent = Math.max(extent, Math.max(Math.abs(corner.x), Math.abs(corner.y)));
            }
        }
        return zoomed(aimed, fill / extent);
    }

    /** The world point at a position in the frame, as far away as the target. */
    private Vector3f inWorld(Viewpoint view, float x, float y) {
        float distance = vector(view.position()).distance(vector(view.target()));
        float half = distance * slope(view);
        return view.view(new Matrix4f())
                .invertAffine()
                .transformPosition(new Vector3f(x * half * aspect, y * half, -distance));
    }

    private static float slope(Viewpoint view) {
        return (float) StrictMath.tan(Math.toRadians(view.fieldOfView()) / 2);
    }

    private static Vector3f vector(Vec3 value) {
        return new Vector3f(value.x(), value.y(), value.z());
    }

    private static Vec3 value(Vector3f vector) {
        return new Vec3(vector.x, vector.y, vector.z);
    }
}
