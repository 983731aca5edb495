package mote.simulation.dialect.mote;

import mote.base.math.AttributeTypes;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.model.project.Trail;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.Transform;
import mote.simulation.path.ContinuousTrail;
import mote.simulation.path.ContinuousTrails;
import mote.simulation.path.LinkableParticles;
import mote.simulation.path.Polyline;
import org.jspecify.annotations.Nullable;

/** Places the trails of one store's particles: at their births, on their blades, and in their emitters' space. */
final class StoreTrails implements ContinuousTrails.Emitters, SimulationState {
    final ContinuousTrails trails;
    private final ParticlePool pool;
    private final EmitterTable<EmitterInstance> instances;
    private final SimulationContext context;
    private final boolean local;
    private final LinkableParticles trailParticles;
    private final Transform atBirth = new Transform();
    private final float[] point = new float[ContinuousTrail.MAX_STRIDE];
    private final float[] position = new float[3];
    private final float[] rotation = new float[4];
    private final float[] hilt = new float[3];
    private final float[] tip = new float[3];

    StoreTrails(boolean local, ParticlePool pool, EmitterTable<EmitterInstance> instances, SimulationContext context) {
        this.local = local;
        this.pool = pool;
        this.instances = instances;
        this.context = context;
        trailParticles = new LinkableParticles(pool);
        trails = new ContinuousTrails(trailParticles, context, context.system.workers, this);
    }

    /** Starts a trail where each of a range of new particles is born. */
    void begin(int emitter, Trail trail, ParticleBlock block, int start, int end) {
        for (int i = start; i < end; i++) {
            EmitterInstance instance = instances.get(block.row()[i]);
            float delay = -block.age()[i];
            ColumnMath.get(block.shown(), i, position);
            if (local) {
                findTransformAtBirth(instance, delay);
                atBirth.applyToPoint(position);
            }
            position[2] = context.planar ? 0 : position[2];
            System.arraycopy(position, 0, point, Polyline.POSITION, 3);
            if (trail.blade() != null) {
                rotateBlade(trail.blade(), block, i, local ? atBirth : null);
                for (int component = 0; component < 3; component++) {
                    point[Polyline.POSITION + component] +=
                            instance.particleScale() * (hilt[component] + tip[component]) / 2;
                    point[Polyline.EDGE + component] = instance.particleScale() * (tip[component] - hilt[component]);
                }
            }
            trails.begin(emitter, trail, block.id()[i], instance.row, point, delay);
        }
    }

    void gather(Trail trail) {
        trailParticles.rebuild();
        int index = 0;
        for (int b = 0; trail.blade() != null && b < pool.blocks().size(); b++) {
            ParticleBlock block = pool.blocks().get(b);
            for (int i = block.start(); i < block.end(); i++) {
                rotateBlade(
                        trail.blade(),
                        block,
                        i,
                        local ? instances.get(block.row()[i]).motion().transform : null);
                trailParticles.setBlade(index++, hilt, tip);
            }
        }
    }

    void update(long step) {
        trails.update(step);
        trailParticles.clear();
    }

    @Override
    public boolean carryParticles() {
        return local;
    }

    @Override
    public float scale(int row) {
        return instances.get(row).particleScale();
    }

    @Override
    public boolean hasJumped(int row) {
        return instances.get(row).jumped;
    }

    @Override
    public boolean isAttached(int row) {
        return instances.get(row).isAttached();
    }

    /** Finds where an instance was some seconds into the step. */
    private void findTransformAtBirth(EmitterInstance instance, float delay) {
        float back = FloatMath.saturate(
                (1 - delay / context.step()) / instance.motion().movingFraction());
        instance.motion().interpolateBack(back, atBirth);
    }

    /** Rotates the blade by a particle's rotation, and in local space by its emitter's too. */
    private void rotateBlade(Trail.Blade blade, ParticleBlock block, int index, @Nullable Transform emitter) {
        ColumnMath.get(block.rotation(), index, rotation);
        if (emitter != null) {
            Quaternions.prepend(emitter.rotation, rotation);
        }
        AttributeTypes.unpack(blade.hilt(), hilt);
        AttributeTypes.unpack(blade.tip(), tip);
        Quaternions.rotate(rotation, hilt);
        Quaternions.rotate(rotation, tip);
    }
}
