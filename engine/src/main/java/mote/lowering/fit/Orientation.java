package mote.lowering.fit;

import java.util.function.Function;
import mote.lowering.study.Life;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The rotation that each particle is born with in Confetti, and its steady spin about the world's axes. */
public record Orientation(Function<Life, Quaternionfc> rotation, Function<Life, Vector3fc> spin) {
    public static Orientation fixed(Quaternionfc rotation) {
        return new Orientation(_ -> rotation, _ -> new Vector3f());
    }

    /** A sprite's own roll and spin, within a plane. */
    public static Orientation rollingIn(Quaternionfc plane, float spinFactor) {
        return new Orientation(
                life -> {
                    Quaternionfc own = life.birth().rotation();
                    Quaternionf roll = new Quaternionf(0, 0, own.z(), own.w());
                    return roll.lengthSquared() > 0 ? roll.normalize().premul(plane) : plane;
                },
                life -> new Vector3f(0, 0, life.birth().spin().z() * spinFactor).rotate(plane));
    }
}
