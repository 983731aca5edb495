package mote.simulation.particle;

import java.util.List;
import mote.simulation.compile.CompiledLaunch;
import mote.spi.Vec3;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/**
 * How far an emitter instance has moved from where its launch puts it, apart from its keyframes and its group.
 *
 * @param parent the position of the particle that triggered it, or zero
 * @param translation the translation by its own velocity, forces and motions
 * @param rotation the rotation by its own spin
 * @param age seconds since a triggered emitter began; 0 for an effect's own emitter, whose age follows from the clock
 */
public record EmitterDisplacement(Vec3 parent, Vec3 translation, Quaternionfc rotation, double age) {
    public static final EmitterDisplacement NONE = new EmitterDisplacement(Vec3.ZERO, Vec3.ZERO, new Quaternionf(), 0);

    public static EmitterDisplacement of(CompiledLaunch launch, SingleParticle body, float[] parent, double age) {
        Vec3 start = launch.source().initialMotionState().position();
        List<Float> initialRotation = launch.rotation();
        float[] now = body.rotation;
        return new EmitterDisplacement(
                new Vec3(parent[0], parent[1], parent[2]),
                new Vec3(body.shown[0] - start.x(), body.shown[1] - start.y(), body.shown[2] - start.z()),
                new Quaternionf(now[0], now[1], now[2], now[3])
                        .mul(new Quaternionf(
                                        initialRotation.get(0),
                                        initialRotation.get(1),
                                        initialRotation.get(2),
                                        initialRotation.get(3))
                                .conjugate()),
                age);
    }

    /** Returns that of a sub-emitter which has not moved or turned by itself. */
    public static EmitterDisplacement atRest(float[] parent, double age) {
        return new EmitterDisplacement(new Vec3(parent[0], parent[1], parent[2]), NONE.translation, NONE.rotation, age);
    }
}
