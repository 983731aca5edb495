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

    static void apply(Vec3 box, Vector3fc camera, SingleParticle particle) {
        for (int axis = 0; axis < 3; axis++) {
            float side = Math.abs(axis == 0 ? box.x() : axis == 1 ? box.y() : box.z());
            if (side > 0) {
                float offset = (particle.shown[axis] - camera.get(axis)) / side;
                float boxes = (float) Math.floor(offset + 0.5f);
                particle.shown[axis] -= boxes * side;
                particle.color[3] *= FloatMath.saturate((0.5f - Math.abs(offset - boxes)) / FADE);
            }
        }
    }
}
