package mote.simulation.dialect.confetti;

import java.util.HashMap;
import java.util.Map;
import mote.base.state.SimulationState;
import mote.module.link.Connection;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.CompiledRibbon;
import mote.simulation.particle.EmitterTable;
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
    final LibstdcxxHashOrder<Trails> trails = new LibstdcxxHashOrder<>();
    final LibstdcxxHashOrder<Ribbons> ribbons = new LibstdcxxHashOrder<>();

    private final LibstdcxxHashOrder<RibbonLinker> sources = new LibstdcxxHashOrder<>();
    private final Map<Integer, ConfettiPool> byId = new HashMap<>();
    private final @Nullable ConfettiPool[] byEmitter;
    private final SimulationContext context;
    private final EmitterTable<ConfettiEmitterInstance> instances;
    private final WorkerPool workers;
    private final UpdateContext[] passes;
    private final boolean validatesByPartners;
    private long sourcesMade;

    ConfettiPools(
            CompiledProject compiled,
            SimulationContext context,
            EmitterTable<ConfettiEmitterInstance> instances,
            WorkerPool workers,
            UpdateContext[] passes) {
        this.workers = workers;
        this.context = context;
        this.instances = instances;
        this.passes = passes;
        byEmitter = new ConfettiPool[compiled.emitters().size()];
        validatesByPartners = compiled.project().assets().particleLinkers().stream()
                .flatMap(linker -> linker.value().validationRules().stream())
                .anyMatch(Connection.class::isInstance);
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

    @Nullable
    RibbonLinker addSource(ConfettiEmitterInstance instance) {
        CompiledRibbon linking = instance.emitter.linking();
        if (linking == null || instance.pool.ribbons == null) {
            return null;
        }
        RibbonLinker source = new RibbonLinker(instance.pool.ribbons, instance.emitter.index(), linking, instance.seed);
        sources.add(sourcesMade++, source);
        return source;
    }

    void dropSpentSources() {
        for (int i = sources.size() - 1; i >= 0; i--) {
            if (sources.get(i).isSpent()) {
                sources.remove(i);
            }
        }
    }

    void updatePaths() {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).trails != null || all.get(i).ribbons != null) {
                all.get(i).particleIndex.take();
            }
        }
        for (int i = 0; i < trails.size(); i++) {
            trails.get(i).update(workers);
        }
        for (int i = 0; i < sources.size(); i++) {
            sources.get(i).link();
        }
        for (int i = 0; i < ribbons.size(); i++) {
            ribbons.get(i).update();
        }
        dropSpentSources();
    }

    private ConfettiPool open(CompiledEmitter emitter) {
        long key = Integer.toUnsignedLong(emitter.source().poolId());
        ConfettiPool pool = byId.computeIfAbsent(emitter.source().poolId(), _ -> {
            ConfettiPool made = new ConfettiPool(context, instances, passes);
            all.add(key, made);
            return made;
        });
        pool.particles.admit(emitter);
        pool.hasDeathTriggers |= emitter.children().onDeath() != null;
        pool.hasPeriodicTriggers |= emitter.children().periodic() != null;
        if (emitter.source().trailConfiguration() != null && pool.trails == null) {
            pool.trails = new Trails(pool.particleIndex, context);
            trails.add(key, pool.trails);
        }
        if (emitter.linking() != null && pool.ribbons == null) {
            pool.ribbons = new Ribbons(
                    pool.particleIndex,
                    context,
                    workers,
                    validatesByPartners ? row -> instances.get(row).serial : null);
            ribbons.add(key, pool.ribbons);
        }
        return pool;
    }
}
