package mote.render.build;

import java.util.Objects;
import mote.base.math.DirectionMath;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.base.random.HashRandom;
import mote.kernel.live.LiveVector;
import mote.model.project.BeamSettings;
import mote.render.element.ElementList;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.Transform;
import mote.spi.Column;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds beams. A beam's path is a hash of its particle and of how often it has re-struck, so it needs no state. */
final class BeamBuilder {
    private static final int MAX_DETAIL = 8;
    private static final int MAX_BRANCHES = 32;
    /**
     * The factor on the displacement at each subdivision. Above a half, the finest bends are the sharpest, as in real
     * lightning.
     */
    private static final float ROUGHNESS = 0.58f;
    /** A branch's width relative to the beam's, where it leaves the beam. */
    private static final float BRANCH_WIDTH = 0.55f;

    private final StripCenterLine trunk = new StripCenterLine();
    private final StripCenterLine branch = new StripCenterLine();
    private final HashRandom random = new HashRandom();
    private final Column heading = new Column(3, 1);
    private final Vector3f from = new Vector3f();
    private final Vector3f span = new Vector3f();
    private final Vector3f along = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f work = new Vector3f();

    /** The effect's rotation, in whose space the random directions are chosen. */
    private final Quaternionf turn = new Quaternionf();

    /** Writes the vector from a loaded particle to its beam's end. A relative end turns with the effect. */
    static Vector3f span(
            BeamSettings beam,
            ParticleStore store,
            ParticleBlock block,
            int index,
            SingleParticle particle,
            Vector3f out) {
        LiveVector end = Objects.requireNonNull(store.emitter().beamEnd());
        out.set(
                end.component(store.context(), 0),
                end.component(store.context(), 1),
                end.component(store.context(), 2));
        Transform effect = store.effectTransformOf(block, index);
        Quaternionf rotation =
                new Quaternionf(effect.rotation[0], effect.rotation[1], effect.rotation[2], effect.rotation[3]);
        if (!beam.endIsInWorld() && !beam.endIsInEffect()) {
            return out.rotate(rotation).mul(store.scaleOf(block, index));
        } else if (!beam.endIsInWorld() || store.context().parameters.isAtDefault(end)) {
            out.rotate(rotation).mul(effect.scale).add(effect.position[0], effect.position[1], effect.position[2]);
        } else {
            store.playback().motion.deformation().toSimulation().transform(out);
        }
        return out.sub(particle.shown[0], particle.shown[1], particle.shown[2]);
    }

    void add(
            ParticleCursor cursor,
            Vector3fc toEnd,
            float[] effectRotation,
            MaterialBinding binding,
            RenderSetupBuilder.BeamGeometry geometry,
            ElementList list) {
        BeamSettings beam = geometry.beam();
        int detail = (int) Math.min(Integer.toUnsignedLong(beam.detail()), MAX_DETAIL);
        random.reset(Hashes.combine(cursor.seed, (int) (cursor.age * beam.restrikeRate())));
        from.set(cursor.particle.shown);
        span.set(toEnd);
        turn.set(effectRotation[0], effectRotation[1], effectRotation[2], effectRotation[3]);
        float length = span.length();
        buildCenterLine(trunk, cursor, detail, beam.jaggedness());
        for (int i = 0; i < trunk.size(); i++) {
            trunk.set(
                    i,
                    StripCenterLine.WIDTH,
                    cursor.particle.scale[0]
                            * geometry.taper()
                                    .between(trunk.get(i, StripCenterLine.V), MaterialBinding.variation(cursor.seed)));
        }
        StripBuilder.add(trunk, binding, cursor.seed, cursor.age, list);

        turn.transformInverse(span.normalize(work));
        float x = work.x;
        float y = work.y;
        float z = work.z;
        for (long left = Math.min(Integer.toUnsignedLong(beam.branches()), MAX_BRANCHES); left > 0; left--) {
            int root = (int) (random.between(0.1f, 0.85f) * trunk.size());
            heading.set(0, x, y, z);
            DirectionMath.tilt(
                    heading,
                    0,
                    FloatMath.cos(FloatMath.radians(beam.branchAngle())),
                    random.between(0, FloatMath.TWO_PI));
            trunk.vector(root, StripCenterLine.POSITION, from);
            span.set(heading.x()[0], heading.y()[0], heading.z()[0])
                    .rotate(turn)
                    .mul(length * beam.branchLength() * random.between(0.5f, 1));
            buildCenterLine(branch, cursor, Math.max(detail - 1, 0), beam.jaggedness());
            for (int i = 0; i < branch.size(); i++) {
                branch.set(
                        i,
                        StripCenterLine.WIDTH,
                        trunk.get(root, StripCenterLine.WIDTH) * BRANCH_WIDTH * (1 - branch.get(i, StripCenterLine.V)));
            }
            StripBuilder.add(branch, binding, cursor.seed, cursor.age, list);
        }
    }

    /** Places points along the line, then displaces each midpoint from the two that it lies between, coarsest first. */
    private void buildCenterLine(StripCenterLine centerLine, ParticleCursor cursor, int detail, float jaggedness) {
        int segments = 1 << detail;
        centerLine.clear();
        for (int i = 0; i <= segments; i++) {
            centerLine.add(span.mul((float) i / segments, point).add(from), cursor.particle.color, 0);
            centerLine.set(i, StripCenterLine.V, (float) i / segments);
            centerLine.set(i, StripCenterLine.LIFE, FloatMath.saturate(cursor.lifeFraction));
        }
        CameraView.unitOrZero(along.set(span));
        float displacement = jaggedness * span.length();
        for (int half = segments / 2; half > 0; half /= 2, displacement *= ROUGHNESS) {
            for (int middle = half; middle < segments; middle += 2 * half) {
                point.set(
                        random.between(-displacement, displacement),
                        random.between(-displacement, displacement),
                        random.between(-displacement, displacement));
                point.rotate(turn);
                point.sub(along.mul(point.dot(along), work));
                for (int component = 0; component < 3; component++) {
                    centerLine.set(
                            middle,
                            component,
                            (centerLine.get(middle - half, component) + centerLine.get(middle + half, component)) / 2
                                    + point.get(component));
                }
            }
        }
    }
}
