package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.base.state.SimulationState;
import mote.model.project.Emitter;
import mote.model.project.Trail;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SimulationContext;
import mote.simulation.path.ContinuousTrail;
import mote.simulation.path.LinkableParticles;
import mote.simulation.path.Polyline;
import mote.simulation.path.RibbonLinker;
import mote.simulation.path.Ribbons;
import org.jspecify.annotations.Nullable;

/** The trails and ribbons of one store's particles. */
final class StoreTrailsAndRibbons implements SimulationState {
    private final SimulationContext context;
    private final @Nullable LinkableParticles ribbonParticles;
    private final @Nullable StoreTrails storeTrails;
    private final @Nullable Ribbons ribbons;
    private final List<RibbonLinker> ribbonLinkers = new ArrayList<>();

    StoreTrailsAndRibbons(
            CompiledEmitter emitter,
            ParticlePool pool,
            EmitterTable<EmitterInstance> instances,
            SimulationContext context) {
        this.context = context;
        ribbonParticles = emitter.ribbon() == null ? null : new LinkableParticles(pool);
        storeTrails = emitter.source().trailConfiguration() == null
                ? null
                : new StoreTrails(emitter.source().space() == Emitter.Space.LOCAL, pool, instances, context);
        ribbons =
                ribbonParticles == null ? null : Ribbons.perInstance(ribbonParticles, context, context.system.workers);
    }

    List<ContinuousTrail> trails() {
        return storeTrails == null ? List.of() : storeTrails.trails.paths();
    }

    List<? extends Polyline> ribbons() {
        return ribbons == null ? List.of() : ribbons.paths();
    }

    boolean isEmpty() {
        return trails().isEmpty() && ribbons().isEmpty() && ribbonLinkers.isEmpty();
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
        if (trail != null && storeTrails != null) {
            storeTrails.begin(emitter.index(), trail, block, start, end);
        }
    }

    /** Switches to a recompiled emitter in which only numbers have changed. */
    void updateValues(CompiledEmitter emitter) {
        Trail trail = emitter.source().trailConfiguration();
        if (trail != null && storeTrails != null) {
            storeTrails.trails.updateValues(emitter.index(), trail);
        }
    }

    /** Notes where the trails' particles are. Call it once they have moved, before the dead are removed. */
    void gatherTrailParticles(CompiledEmitter emitter) {
        Trail trail = emitter.source().trailConfiguration();
        if (trail != null && storeTrails != null) {
            storeTrails.gather(trail);
        }
    }

    void clear() {
        if (storeTrails != null) {
            storeTrails.trails.clear();
        }
        if (ribbons != null) {
            ribbons.clear();
        }
        ribbonLinkers.clear();
    }

    /** Ends a step of the store's running instances. */
    void update(List<EmitterInstance> running) {
        if (storeTrails != null) {
            storeTrails.update(context.steps() - context.prewarmLag);
        }
        if (ribbons != null && !ribbonLinkers.isEmpty()) {
            updateRibbons(ribbons, running);
        }
    }

    private void updateRibbons(Ribbons all, List<EmitterInstance> running) {
        for (int i = 0; i < running.size(); i++) {
            EmitterInstance instance = running.get(i);
            if (instance.ribbonLinker != null) {
                instance.ribbonLinker.restrictTo(instance.playback);
                instance.ribbonLinker.setScale(instance.particleScale());
                instance.ribbonLinker.setPrewarming(instance.prewarming);
            }
        }
        Objects.requireNonNull(ribbonParticles).rebuild();
        all.setLag(context.prewarmLagSeconds());
        for (int i = 0; i < ribbonLinkers.size(); i++) {
            if (!ribbonLinkers.get(i).isFinished()) {
                ribbonLinkers.get(i).link();
            }
        }
        all.update();
        ribbonLinkers.removeIf(RibbonLinker::isFinished);
    }
}
