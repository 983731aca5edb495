package mote.simulation.compile;

import java.util.List;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.model.project.Dialect;
import mote.model.project.EmitterLaunch;
import mote.spi.Rotation;

/**
 * A launch whose emitter exists and is switched on.
 *
 * @param index its place among the {@link CompiledProject}'s launches
 * @param emitter its emitter's place in the program
 * @param rotation the lanes of the quaternion that it starts with
 * @param identity what a {@code mote} emitter's seed is made from; editing anything else leaves it alone
 * @param headroom what it adds to a {@code mote} emitter's capacity while it runs, if that is derived
 */
public record CompiledLaunch(
        int index,
        EmitterLaunch source,
        int emitter,
        Dialect dialect,
        KernelResources resources,
        CompiledMovement movement,
        List<Float> rotation,
        int identity,
        int headroom,
        TransformTrack track,
        ParentTransforms parents) {
    /** Confetti converts the degrees to radians twice. */
    static List<Float> rotationOf(EmitterLaunch launch, Dialect dialect) {
        Rotation degrees = launch.initialMotionState().rotation();
        float[] lanes = Quaternions.of(
                dialect == Dialect.MOTE
                        ? degrees
                        : new Rotation(
                                FloatMath.radians(degrees.x()),
                                FloatMath.radians(degrees.y()),
                                FloatMath.radians(degrees.z())));
        return List.of(lanes[0], lanes[1], lanes[2], lanes[3]);
    }
}
