package mote.compile;

import java.util.List;
import mote.math.Floats;
import mote.math.Quaternions;
import mote.project.Dialect;
import mote.project.Launch;
import mote.spi.Rotation;

/**
 * A launch whose emitter exists and is switched on.
 *
 * @param index its place among the {@link Program}'s launches
 * @param emitter its emitter's place in the program
 * @param rotation the lanes of the quaternion that it starts with
 * @param identity what a {@code mote} emitter's seed is made from; editing anything else leaves it alone
 * @param headroom what it adds to a {@code mote} emitter's capacity while it runs, if that is derived
 */
public record CompiledLaunch(
        int index,
        Launch source,
        int emitter,
        Dialect dialect,
        Needs needs,
        Movement movement,
        List<Float> rotation,
        int identity,
        int headroom,
        Journey journey,
        Placing placing) {
    /** Confetti converts the degrees to radians twice. */
    static List<Float> rotationOf(Launch launch, Dialect dialect) {
        Rotation degrees = launch.initialMotionState().rotation();
        float[] lanes = Quaternions.of(
                dialect == Dialect.MOTE
                        ? degrees
                        : new Rotation(
                                Floats.radians(degrees.x()), Floats.radians(degrees.y()), Floats.radians(degrees.z())));
        return List.of(lanes[0], lanes[1], lanes[2], lanes[3]);
    }
}
