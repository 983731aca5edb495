package mote.render.build;

import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.Transform;
import mote.spi.Vec3;
import org.joml.Vector3fc;

/** Wraps particles into a box around the camera, for weather. The shader for GPU particles does the same. */
final class CameraWrap {
    /** Particles fade over this fraction of a side, so that none is seen to jump. */
    private static final float FADE = 0.1f;

    private CameraWrap() {}

    /** The box turns and scales with an effect instance. */
    static void apply(Vec3 box, Transform instance, Vector3fc camera, SingleParticle particle) {
        float[] point = particle.shown;
        for (int axis = 0; axis < 3; axis++) {
            point[axis] -= camera.get(axis);
        }
        Quaternions.rotateBack(instance.rotation, point);
        for (int axis = 0; axis < 3; axis++) {
            float side = Math.abs(axis == 0 ? box.x() : axis == 1 ? box.y() : box.z()) * instance.scale;
            if (side > 0) {
                float offset = point[axis] / side;
                float boxes = (float) Math.floor(offset + 0.5f);
                point[axis] -= boxes * side;
                particle.color[3] *= FloatMath.saturate((0.5f - Math.abs(offset - boxes)) / FADE);
            }
        }
        Quaternions.rotate(instance.rotation, point);
        for (int axis = 0; axis < 3; axis++) {
            point[axis] += camera.get(axis);
        }
    }
}
