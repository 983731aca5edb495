package mote.simulation.particle;

import java.util.List;
import mote.simulation.compile.CompiledLaunch;
import mote.spi.Vec3;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/**
 * How far a running emitter has come from where its launch puts it, apart from its keys and its group.
 *
 * @param parent where the particle that it started from is, or zero
 * @param moved by its own velocity, forces and motions
 * @param turned by its own spin
 * @param age seconds since a triggered emitter began; 0 for an effect's own, whose age the clock tells
 */
public record EmitterOffset(Vec3 parent, Vec3 moved, Quaternionfc turned, double age) {
    public static final EmitterOffset NONE = new EmitterOffset(Vec3.ZERO, Vec3.ZERO, new Quaternionf(), 0);

    public static EmitterOffset of(CompiledLaunch launch, SingleParticle body, float[] parent, double age) {
        Vec3 start = launch.source().initialMotionState().position();
        List<Float> facing = launch.rotation();
        float[] now = body.rotation;
        return new EmitterOffset(
                new Vec3(parent[0], parent[1], parent[2]),
                new Vec3(body.shown[0] - start.x(), body.shown[1] - start.y(), body.shown[2] - start.z()),
                new Quaternionf(now[0], now[1], now[2], now[3])
                        .mul(new Quaternionf(facing.get(0), facing.get(1), facing.get(2), facing.get(3)).conjugate()),
                age);
    }
}
