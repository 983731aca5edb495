package mote.compile;

import java.util.List;
import mote.math.Floats;
import mote.math.Quaternions;
import mote.project.Launch;
import mote.spi.Rotation;

/**
 * A launch whose emitter exists and is switched on.
 *
 * @param emitter its index in the {@link Program}
 * @param rotation the lanes of the quaternion that it starts with
 */
public record CompiledLaunch(Launch source, int emitter, Needs needs, Movement movement, List<Float> rotation) {
    /** Confetti converts these degrees to radians twice. */
    static List<Float> rotationOf(Launch launch) {
        Rotation degrees = launch.initialMotionState().rotation();
        float[] lanes = Quaternions.of(
                new Rotation(Floats.radians(degrees.x()), Floats.radians(degrees.y()), Floats.radians(degrees.z())));
        return List.of(lanes[0], lanes[1], lanes[2], lanes[3]);
    }
}
