package mote.simulation.dialect.mote;

import mote.base.math.MatrixMath;
import mote.simulation.particle.MeshSampler;
import mote.simulation.particle.PlaybackMotion;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Picks triangles of a game's mesh for one emitter instance, and takes them into the space that it spawns in. */
final class SurfacePicker {
    private final float[][] corners = new float[3][3];
    private final Vector3f normal = new Vector3f();

    /** Returns null if its effect instance has no mesh. */
    float @Nullable [][] pick(EmitterInstance instance, float choice) {
        MeshSampler surface = instance.playback.settings.surface;
        if (surface == null) {
            return null;
        }
        surface.pick(choice, corners);
        PlaybackMotion motion = instance.store.motion;
        boolean isAtEmitter = instance.store.isLocal() || instance.transformsParticles();
        for (float[] corner : corners) {
            MatrixMath.transform(motion.deformation().toSimulation(), corner, 0);
            if (instance.depth == 0) {
                // The mesh is posed for the end of the frame. Carried back to this step, it moves as evenly as the
                // effect.
                motion.destination().applyInverseToPoint(corner);
                motion.transform.applyToPoint(corner);
            }
            (isAtEmitter ? instance.motion().transform : instance.effectTransform()).applyInverseToPoint(corner);
        }
        return corners;
    }

    Vector3fc normal() {
        return MeshSampler.normalOf(corners, normal);
    }
}
