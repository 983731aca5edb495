package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.math.ColumnMath;
import mote.base.math.Quaternions;
import mote.base.state.SimulationState;
import mote.model.project.Emitter;
import mote.model.project.Trail;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.WorkerPool;
import mote.simulation.path.LinkableParticles;
import mote.simulation.path.Polyline;
import mote.simulation.path.RibbonLinker;
import mote.simulation.path.Ribbons;
import mote.simulation.path.Trails;
import org.jspecify.annotations.Nullable;

/** The trails and ribbons of one store's particles. */
final class StoreTrailsAndRibbons implements SimulationState {
    private final ParticlePool pool;
    private final EmitterTable<EmitterInstance> instances;
    private final WorkerPool workers;
    private final LinkableParticles particleIndex;
    private final @Nullable Trails trails;
    private final @Nullable Ribbons ribbons;
    private final List<RibbonLinker> ribbonLinkers = new ArrayList<>();
    private final float[] rotation = new float[4];
    private final float[] hilt = new float[3];
    private final float[] tip = new float[3];

    StoreTrailsAndRibbons(
            CompiledEmitter emitter,
            ParticlePool pool,
            EmitterTable<EmitterInstance> instances,
            SimulationContext context,
            WorkerPool workers) {
        this.pool = pool;
        this.instances = instances;
        this.workers = workers;
        particleIndex = new LinkableParticles(pool);
        trails = emitter.source().trailConfiguration() == null
                ? null
                : new Trails(particleIndex, context, context.clock);
        ribbons = emitter.ribbon() == null ? null : new Ribbons(particleIndex, context, context.clock, workers, null);
    }

    List<? extends Polyline> trails() {
        return trails == null ? List.of() : trails.paths();
    }

    List<? extends Polyline> ribbons() {
        return ribbons == null ? List.of() : ribbons.paths();
    }

    /** Creates the linker of an emitter instance. Returns null if the emitter has no ribbons. */
    @Nullable
    RibbonLinker addRibbonLinker(CompiledEmitter emitter, int seed) {
        if (ribbons == null || emitter.ribbon() == null) {
            return null;
        }
        ribbonLinkers.add(new RibbonLinker(ribbons, emitter.index(), emitter.ribbon(), seed));
        return ribbonLinkers.getLast();
    }

    /** Starts a trail for each of a range of new particles, if the emitter has trails. */
    void beginTrails(CompiledEmitter emitter, ParticleBlock block, int start, int end) {
        Trail trail = emitter.source().trailConfiguration();
        if (trail != null && trails != null) {
            trails.begin(emitter.index(), trail, block, start, end);
        }
    }

    /** Switches to a recompiled emitter in which only numbers have changed. */
    void updateValues(CompiledEmitter emitter) {
        Trail trail = emitter.source().trailConfiguration();
        if (trail != null && trails != null) {
            trails.updateValues(emitter.index(), trail);
        }
    }

    void update(CompiledEmitter emitter) {
        if (trails != null || ribbons != null) {
            particleIndex.rebuild();
        }
        Trail trail = emitter.source().trailConfiguration();
        if (trail != null && trail.blade() != null) {
            updateBlades(trail.blade(), emitter.source().space() == Emitter.Space.LOCAL);
        }
        if (trails != null) {
            trails.update(workers);
        }
        if (ribbons != null) {
            for (int i = 0; i < ribbonLinkers.size(); i++) {
                ribbonLinkers.get(i).link();
            }
            ribbons.update();
            ribbonLinkers.removeIf(RibbonLinker::isFinished);
        }
    }

    /** Rotates the blade by each particle's rotation, and in local space by its emitter's too. */
    private void updateBlades(Trail.Blade blade, boolean local) {
        int index = 0;
        for (int b = 0; b < pool.blocks().size(); b++) {
            ParticleBlock block = pool.blocks().get(b);
            for (int i = 0; i < block.count(); i++) {
                ColumnMath.get(block.rotation(), i, rotation);
                if (local) {
                    Quaternions.prepend(instances.get(block.row()[i]).animatedTransform.rotation, rotation);
                }
                AttributeTypes.unpack(blade.hilt(), hilt);
                AttributeTypes.unpack(blade.tip(), tip);
                Quaternions.rotate(rotation, hilt);
                Quaternions.rotate(rotation, tip);
                particleIndex.setBlade(index++, hilt, tip);
            }
        }
    }
}
