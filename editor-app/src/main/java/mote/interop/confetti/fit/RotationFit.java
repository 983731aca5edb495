package mote.interop.confetti.fit;

import java.util.function.Function;
import mote.interop.confetti.analysis.ParticleRecording;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Each particle's initial rotation in Confetti, and its steady spin about the world's axes. */
public record RotationFit(
        Function<ParticleRecording, Quaternionfc> rotation, Function<ParticleRecording, Vector3fc> spin) {
    public static RotationFit fixed(Quaternionfc rotation) {
        return new RotationFit(_ -> rotation, _ -> new Vector3f());
    }

    /** A sprite's own roll and spin, within a plane. */
    public static RotationFit rollingIn(Quaternionfc plane, float spinFactor) {
        return new RotationFit(
                recording -> {
                    Quaternionfc own = recording.spawnState().rotation();
                    Quaternionf roll = new Quaternionf(0, 0, own.z(), own.w());
                    return roll.lengthSquared() > 0 ? roll.normalize().premul(plane) : plane;
                },
                recording -> new Vector3f(0, 0, recording.spawnState().spin().z() * spinFactor).rotate(plane));
    }
}
