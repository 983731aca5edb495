package mote.simulation.dialect.confetti;

import java.util.HashMap;
import java.util.Map;
import mote.base.state.SimulationState;
import mote.model.project.Trail;
import mote.module.link.MaxConnectionsRule;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.CompiledRibbon;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.UpdateContext;
import mote.simulation.particle.WorkerPool;
import mote.simulation.path.RibbonLinker;
import mote.simulation.path.Ribbons;
import mote.simulation.path.Trails;
import org.jspecify.annotations.Nullable;

/**
 * All pools and ribbon linkers. Confetti keeps particles, trails and ribbons in a hash table each, and draws in their
 * order.
 */
final class ConfettiPools implements SimulationState {
    final LibstdcxxHashOrder<ConfettiPool> all = new LibstdcxxHashOrder<>();
    final LibstdcxxHashOrder<ParticlePool> particles = new LibstdcxxHashOrder<>();
    final LibstdcxxHashOrder<Trails> trails = new LibstdcxxHashOrder<>();
    final LibstdcxxHashOrder<Ribbons> ribbons = new LibstdcxxHashOrder<>();

    private final LibstdcxxHashOrder<RibbonLinker> linkers = new LibstdcxxHashOrder<>();
    private final Map<Integer, ConfettiPool> byId = new HashMap<>();
    private final @Nullable ConfettiPool[] byEmitter;
    private final SimulationContext context;
    private final EmitterTable<ConfettiEmitterInstance> instances;
    private final WorkerPool workers;
    private final UpdateContext[] updateContexts;
    private final boolean validatesByPartners;
    private long linkerCount;

    ConfettiPools(
            CompiledProject compiled,
            SimulationContext context,
            EmitterTable<ConfettiEmitterInstance> instances,
            WorkerPool workers,
            UpdateContext[] updateContexts) {
        this.workers = workers;
        this.context = context;
        this.instances = instances;
        this.updateContexts = updateContexts;
        byEmitter = new ConfettiPool[compiled.emitters().size()];
        validatesByPartners = compiled.project().assets().particleLinkers().stream()
                .flatMap(linker -> linker.value().validationRules().stream())
                .anyMatch(MaxConnectionsRule.class::isInstance);
    }

    /** Returns an emitter's pool, creating it and its lists of paths if necessary. */
    ConfettiPool of(CompiledEmitter emitter) {
        ConfettiPool pool = byEmitter[emitter.index()];
        if (pool == null) {
            pool = open(emitter);
            byEmitter[emitter.index()] = pool;
        }
        return pool;
    }

    /** Switches to a recompiled emitter in which only numbers have changed. */
    void updateValues(CompiledEmitter emitter) {
        ConfettiPool pool = byEmitter[emitter.index()];
        Trail trail = emitter.source().trailConfiguration();
        if (pool != null) {
            pool.particles.prepareFor(emitter);
            if (pool.trails != null && trail != null) {
                pool.trails.updateValues(emitter.index(), trail);
            }
        }
    }

    @Nullable
    RibbonLinker addLinker(ConfettiEmitterInstance instance) {
        CompiledRibbon ribbon = instance.emitter.ribbon();
        if (ribbon == null || instance.pool.ribbons == null) {
            return null;
        }
        RibbonLinker linker = new RibbonLinker(instance.pool.ribbons, instance.emitter.index(), ribbon, instance.seed);
        linkers.add(linkerCount++, linker);
        return linker;
    }

    void removeFinishedLinkers() {
        for (int i = linkers.size() - 1; i >= 0; i--) {
            if (linkers.get(i).isFinished()) {
                linkers.remove(i);
            }
        }
    }

    void updatePaths() {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).trails != null || all.get(i).ribbons != null) {
                all.get(i).particleIndex.rebuild();
            }
        }
        for (int i = 0; i < trails.size(); i++) {
            trails.get(i).update(workers);
        }
        for (int i = 0; i < linkers.size(); i++) {
            linkers.get(i).link();
        }
        for (int i = 0; i < ribbons.size(); i++) {
            ribbons.get(i).update();
        }
        removeFinishedLinkers();
    }

    private ConfettiPool open(CompiledEmitter emitter) {
        long key = Integer.toUnsignedLong(emitter.source().poolId());
        ConfettiPool pool = byId.computeIfAbsent(emitter.source().poolId(), poolId -> {
            ConfettiPool created = new ConfettiPool(context, instances, updateContexts);
            all.add(key, created);
            particles.add(key, created.particles);
            return created;
        });
        pool.particles.prepareFor(emitter);
        pool.hasDeathTriggers |= emitter.subEmitters().onDeath() != null;
        pool.hasPeriodicTriggers |= emitter.subEmitters().periodic() != null;
        if (emitter.source().trailConfiguration() != null && pool.trails == null) {
            pool.trails = new Trails(pool.particleIndex, context, context.confettiClock);
            trails.add(key, pool.trails);
        }
        if (emitter.ribbon() != null && pool.ribbons == null) {
            pool.ribbons = new Ribbons(
                    pool.particleIndex,
                    context,
                    context.confettiClock,
                    workers,
                    validatesByPartners ? row -> instances.get(row).serial : null);
            ribbons.add(key, pool.ribbons);
        }
        return pool;
    }
}
