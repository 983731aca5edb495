package mote.simulation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.particle.EmitterDisplacement;
import mote.simulation.particle.ParticlePool;
import mote.simulation.path.Polyline;
import mote.simulation.path.Ribbons;
import mote.simulation.path.Trails;

/**
 * Lists what all of a simulation's instances have, for tools and for a game that reads particles. Each call makes a new
 * list of how things are then.
 */
public final class SimulationContents {
    private final Simulation simulation;

    SimulationContents(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Live particles by emitter id. An emitter that has none is left out. */
    public Map<Integer, Integer> particlesByEmitter() {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (ParticlePool pool : pools()) {
            pool.forEachRun((emitter, block, start, end) -> counts.merge(emitter.id(), end - start, Integer::sum));
        }
        stores().forEach(store -> store.spawnLog()
                .map(GpuSpawnLog::estimate)
                .filter(count -> count > 0)
                .ifPresent(count -> counts.merge(store.emitter().id(), count, Integer::sum)));
        return counts;
    }

    /** Returns how far one instance of each launch has moved, by the launch's index. */
    public Map<Integer, EmitterDisplacement> offsets() {
        Map<Integer, EmitterDisplacement> offsets = new TreeMap<>();
        confettiWorlds().forEach(world -> world.collectOffsets(offsets));
        playbacks().forEach(playback -> playback.mote.collectOffsets(offsets));
        return offsets;
    }

    /** Returns the spawn logs of the GPU and stateless emitters. */
    public List<GpuSpawnLog> spawnLogs() {
        return stores().stream().flatMap(store -> store.spawnLog().stream()).toList();
    }

    /** Returns each project's shared world, and then those that instances have to themselves. */
    public List<ConfettiWorld> confettiWorlds() {
        return Stream.concat(
                        simulation.projects().stream().map(RunningProject::sharedConfettiWorld),
                        playbacks().map(PlaybackSimulator::ownConfettiWorld))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Returns the stores of all playbacks: one for each {@code mote} emitter that its effect can start. */
    public List<ParticleStore> stores() {
        return playbacks().flatMap(playback -> playback.stores().stream()).toList();
    }

    /** Returns the pools of both dialects. */
    public List<ParticlePool> pools() {
        return Stream.concat(
                        confettiWorlds().stream().flatMap(world -> world.pools().stream()),
                        stores().stream().map(ParticleStore::pool))
                .toList();
    }

    public List<Polyline> trails() {
        return Stream.concat(
                        confettiWorlds().stream()
                                .flatMap(world -> world.trails().stream())
                                .map(Trails::paths),
                        stores().stream().map(ParticleStore::trails))
                .<Polyline>flatMap(List::stream)
                .toList();
    }

    public List<Polyline> ribbons() {
        return Stream.concat(
                        confettiWorlds().stream()
                                .flatMap(world -> world.ribbons().stream())
                                .map(Ribbons::paths),
                        stores().stream().map(ParticleStore::ribbons))
                .<Polyline>flatMap(List::stream)
                .toList();
    }

    Stream<PlaybackSimulator> playbacks() {
        return simulation.playing().stream().flatMap(instance -> instance.playbacks().stream());
    }
}
