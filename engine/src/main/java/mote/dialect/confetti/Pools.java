package mote.dialect.confetti;

import java.util.HashMap;
import java.util.Map;
import mote.compile.CompiledEmitter;
import mote.compile.Linking;
import mote.compile.Program;
import mote.link.Connection;
import mote.particle.Crew;
import mote.particle.Pass;
import mote.particle.Rows;
import mote.particle.Surroundings;
import mote.path.RibbonSource;
import mote.path.Ribbons;
import mote.path.Trails;
import mote.state.SimulationState;
import org.jspecify.annotations.Nullable;

/**
 * All pools and ribbon sources. Confetti keeps particles, trails and ribbons in a hash table each, and draws in their
 * order.
 */
final class Pools implements SimulationState {
    final HashOrder<SharedPool> all = new HashOrder<>();
    final HashOrder<Trails> trails = new HashOrder<>();
    final HashOrder<Ribbons> ribbons = new HashOrder<>();

    private final HashOrder<RibbonSource> sources = new HashOrder<>();
    private final Map<Integer, SharedPool> byId = new HashMap<>();
    private final @Nullable SharedPool[] byEmitter;
    private final Surroundings surroundings;
    private final Rows<Instance> instances;
    private final Crew crew;
    private final Pass[] passes;
    private final boolean validatesByPartners;
    private long sourcesMade;

    Pools(Program program, Surroundings surroundings, Rows<Instance> instances, Crew crew, Pass[] passes) {
        this.crew = crew;
        this.surroundings = surroundings;
        this.instances = instances;
        this.passes = passes;
        byEmitter = new SharedPool[program.emitters().size()];
        validatesByPartners = program.project().assets().particleLinkers().stream()
                .flatMap(linker -> linker.value().validationRules().stream())
                .anyMatch(Connection.class::isInstance);
    }

    /** The emitter's pool, with whatever lists it needs made if they are not there yet. */
    SharedPool of(CompiledEmitter emitter) {
        SharedPool pool = byEmitter[emitter.index()];
        if (pool == null) {
            pool = open(emitter);
            byEmitter[emitter.index()] = pool;
        }
        return pool;
    }

    @Nullable
    RibbonSource addSource(Instance instance) {
        Linking linking = instance.emitter.linking();
        if (linking == null || instance.pool.ribbons == null) {
            return null;
        }
        RibbonSource source = new RibbonSource(instance.pool.ribbons, instance.emitter.index(), linking, instance.seed);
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
                all.get(i).census.take();
            }
        }
        for (int i = 0; i < trails.size(); i++) {
            trails.get(i).update(crew);
        }
        for (int i = 0; i < sources.size(); i++) {
            sources.get(i).link();
        }
        for (int i = 0; i < ribbons.size(); i++) {
            ribbons.get(i).update();
        }
        dropSpentSources();
    }

    private SharedPool open(CompiledEmitter emitter) {
        long key = Integer.toUnsignedLong(emitter.source().poolId());
        SharedPool pool = byId.computeIfAbsent(emitter.source().poolId(), _ -> {
            SharedPool made = new SharedPool(surroundings, instances, passes);
            all.add(key, made);
            return made;
        });
        pool.particles.admit(emitter);
        pool.hasDeathTriggers |= emitter.children().onDeath() != null;
        pool.hasPeriodicTriggers |= emitter.children().periodic() != null;
        if (emitter.source().trailConfiguration() != null && pool.trails == null) {
            pool.trails = new Trails(pool.census, surroundings);
            trails.add(key, pool.trails);
        }
        if (emitter.linking() != null && pool.ribbons == null) {
            pool.ribbons = new Ribbons(
                    pool.census, surroundings, crew, validatesByPartners ? row -> instances.get(row).serial : null);
            ribbons.add(key, pool.ribbons);
        }
        return pool;
    }
}
