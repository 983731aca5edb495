package mote.render.build;

import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.render.element.Element;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.Transform;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Wraps particles and paths into a box around the camera, for weather. The box turns and scales with the effect
 * instance. The shader for GPU particles does the same.
 */
final class CameraWrap {
    /** Particles fade over this fraction of a side, so that none is seen to jump. */
    private static final float FADE = 0.1f;

    private final float[] shift = new float[3];

    /** Null if nothing is wrapped. */
    private @Nullable Vec3 box;

    private Transform instance = new Transform();
    private Vector3fc camera = new Vector3f();

    /** Wraps as a store's emitter does, from now on. */
    void use(ParticleStore store, CameraView view) {
        box = store.emitter().source().wrap();
        if (box != null) {
            instance = store.motion().transform;
            camera = view.position;
        }
    }

    void apply(SingleParticle particle) {
        if (box != null) {
            particle.color[3] *= findShift(box, particle.shown[0], particle.shown[1], particle.shown[2]);
            for (int axis = 0; axis < 3; axis++) {
                particle.shown[axis] += shift[axis];
            }
        }
    }

    /** Moves and fades a whole path with its head. */
    void apply(StripCenterLine line) {
        int head = line.size() - 1;
        if (box != null && head > 0) {
            float opacity = findShift(box, line.get(head, 0), line.get(head, 1), line.get(head, 2));
            for (int i = 0; i <= head; i++) {
                for (int axis = 0; axis < 3; axis++) {
                    line.set(
                            i,
                            StripCenterLine.POSITION + axis,
                            line.get(i, StripCenterLine.POSITION + axis) + shift[axis]);
                }
                line.set(i, StripCenterLine.COLOR + 3, line.get(i, StripCenterLine.COLOR + 3) * opacity);
            }
        }
    }

    /** Wraps some elements, from an index of an array on. */
    void apply(float[] elements, int first, int count) {
        for (int at = first; box != null && at < first + count * Element.STRIDE; at += Element.STRIDE) {
            elements[at + Element.COLOR + 3] *= findShift(box, elements[at], elements[at + 1], elements[at + 2]);
            for (int axis = 0; axis < 3; axis++) {
                elements[at + axis] += shift[axis];
            }
        }
    }

    /** Sets the move that brings a point into the box, and returns the opacity there. */
    private float findShift(Vec3 size, float x, float y, float z) {
        shift[0] = x - camera.x();
        shift[1] = y - camera.y();
        shift[2] = z - camera.z();
        Quaternions.rotateBack(instance.rotation, shift);
        float opacity = 1;
        for (int axis = 0; axis < 3; axis++) {
            float side = Math.abs(axis == 0 ? size.x() : axis == 1 ? size.y() : size.z()) * instance.scale;
            float offset = side > 0 ? shift[axis] / side : 0;
            float boxes = (float) Math.floor(offset + 0.5f);
            shift[axis] = -boxes * side;
            opacity *= FloatMath.saturate((0.5f - Math.abs(offset - boxes)) / FADE);
        }
        Quaternions.rotate(instance.rotation, shift);
        return opacity;
    }
}
