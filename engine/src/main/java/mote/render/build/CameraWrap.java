package mote.render.build;

import mote.base.math.FloatMath;
import mote.simulation.particle.SingleParticle;
import mote.spi.Vec3;
import org.joml.Vector3fc;

/** Wraps particles into a box around the camera, for weather. The shader for GPU particles does the same. */
final class CameraWrap {
    /** Particles fade over this fraction of a side, so that none is seen to jump. */
    private static final float FADE = 0.1f;

    private CameraWrap() {}

    static void apply(Vec3 box, Vector3fc eye, SingleParticle body) {
        for (int axis = 0; axis < 3; axis++) {
            float side = Math.abs(axis == 0 ? box.x() : axis == 1 ? box.y() : box.z());
            if (side > 0) {
                float place = (body.shown[axis] - eye.get(axis)) / side;
                float boxes = (float) Math.floor(place + 0.5f);
                body.shown[axis] -= boxes * side;
                body.color[3] *= FloatMath.saturate((0.5f - Math.abs(place - boxes)) / FADE);
            }
        }
    }
}
