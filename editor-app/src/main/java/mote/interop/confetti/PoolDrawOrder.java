package mote.interop.confetti;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import mote.interop.confetti.order.DrawLayer;
import mote.kernel.schema.RecordCopies;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.simulation.dialect.confetti.LibstdcxxHashOrder;

/**
 * Fixes the draw order of the written emitters. Confetti draws its pools in the order of a hash table, which follows
 * from the order in which they were created, and changes as the table grows. So every effect creates all the file's
 * pools at once.
 *
 * <p>That would cost effects times emitters, so the effects are divided among a few pool sets, and those of one set use
 * the same pools. No two emitters of one effect share a pool, nor do two with different draw orders.
 */
final class PoolDrawOrder {
    /** A file with no more effects than this has a pool for each emitter. */
    static final int POOL_SETS = 10;

    private final LoweringContext context;

    /** The emitters' pools, by emitter id. */
    private final Map<Integer, Integer> pools = new HashMap<>();

    /** An emitter of each pool, in the order in which the pools must be made. */
    private final SortedMap<Integer, Integer> firstEmitters = new TreeMap<>();

    /** The launch that creates each pool, by pool id. */
    private final Map<Integer, EmitterLaunch> openers = new HashMap<>();

    /** What the emitters of a pool have in common. Meshes and billboards cannot be in one. */
    private record Kind(int poolSet, float order, boolean isMesh) {}

    /** Orders the emitters written so far. The library holds those, and the effects that use them. */
    PoolDrawOrder(LoweringContext context, AssetLibrary library, int firstPool) {
        this.context = context;
        List<List<Integer>> bottomUp = shared(library);
        List<Integer> drawn = LibstdcxxHashOrder.of(
                IntStream.range(firstPool, firstPool + bottomUp.size()).boxed().toList());
        for (int height = 0; height < bottomUp.size(); height++) {
            int pool = drawn.get(height);
            bottomUp.get(height).forEach(emitterId -> pools.put(emitterId, pool));
            firstEmitters.put(pool, bottomUp.get(height).getFirst());
        }
    }

    /** Whether any pool serves more than one emitter. */
    boolean areShared() {
        return firstEmitters.size() < pools.size();
    }

    /**
     * Returns an effect's launches, plus an invisible particle for each pool that none of them would create in the
     * first step.
     */
    List<EmitterLaunch> arrange(List<EmitterLaunch> launches) {
        List<EmitterLaunch> waiting = new ArrayList<>(launches);
        List<EmitterLaunch> first = new ArrayList<>();
        for (Integer pool : firstEmitters.size() > 1 ? firstEmitters.keySet() : Set.<Integer>of()) {
            EmitterLaunch own = waiting.stream()
                    .filter(launch -> pool.equals(pools.get(launch.emitterDescriptorId())) && startsImmediately(launch))
                    .findFirst()
                    .orElse(null);
            waiting.remove(own);
            first.add(own == null ? openers.computeIfAbsent(pool, this::opener) : own);
        }
        waiting.stream().filter(PoolDrawOrder::startsImmediately).forEach(first::add);
        waiting.removeIf(PoolDrawOrder::startsImmediately);
        // Of the launches that are due together, Confetti takes the first and then the rest from last to first.
        Collections.reverse(first.subList(Math.min(1, first.size()), first.size()));
        waiting.addAll(first);
        return waiting;
    }

    AssetLibrary withPools(AssetLibrary library) {
        return RecordCopies.with(
                library,
                AssetLibrary.EMITTERS,
                library.particleEmitterDescriptors().stream()
                        .map(emitter -> pools.containsKey(emitter.id())
                                ? emitter.withValue(
                                        RecordCopies.with(emitter.value(), "poolId", pools.get(emitter.id())))
                                : emitter)
                        .toList());
    }

    /**
     * The emitters of each pool, from the bottom up. Each emitter takes the lowest suitable pool above all that its
     * effects already use.
     */
    private List<List<Integer>> shared(AssetLibrary library) {
        Map<Integer, Asset<Emitter>> emitters = Asset.byId(library.particleEmitterDescriptors());
        Map<Integer, List<Integer>> users = usersOf(library.particleEffectDescriptors(), emitters);
        List<List<Integer>> bottomUp = new ArrayList<>();
        Map<Kind, NavigableSet<Integer>> heights = new HashMap<>();
        int[] lowestFree = new int[library.particleEffectDescriptors().size()];
        context.outputAssets.layers().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(DrawLayer.BOTTOM_UP))
                .forEachOrdered(layer -> {
                    Emitter emitter =
                            Objects.requireNonNull(emitters.get(layer.getKey())).value();
                    List<Integer> effects = users.getOrDefault(layer.getKey(), List.of());
                    // A linker would join its ribbons to whatever else is in the pool.
                    NavigableSet<Integer> suitable = effects.isEmpty() || emitter.ribbonConfiguration() != null
                            ? new TreeSet<>()
                            : heights.computeIfAbsent(
                                    new Kind(
                                            effects.getFirst() % POOL_SETS,
                                            layer.getValue().order(),
                                            MeshBufferWarmUp.isMesh(emitter)),
                                    _ -> new TreeSet<>());
                    int floor = effects.stream()
                            .mapToInt(effect -> lowestFree[effect])
                            .reduce(0, Math::max);
                    int height = Objects.requireNonNullElse(suitable.ceiling(floor), bottomUp.size());
                    if (suitable.add(height)) {
                        bottomUp.add(new ArrayList<>());
                    }
                    bottomUp.get(height).add(layer.getKey());
                    effects.forEach(effect -> lowestFree[effect] = height + 1);
                });
        return bottomUp;
    }

    /** For each emitter id, the indices of the effects that start it, directly or through triggers. */
    static Map<Integer, List<Integer>> usersOf(List<Asset<Effect>> effects, Map<Integer, Asset<Emitter>> emitters) {
        Map<Integer, List<Integer>> users = new HashMap<>();
        for (int effect = 0; effect < effects.size(); effect++) {
            Set<Integer> reached = new HashSet<>();
            Deque<EmitterLaunch> waiting =
                    new ArrayDeque<>(effects.get(effect).value().emitterSpawnContexts());
            while (!waiting.isEmpty()) {
                Asset<Emitter> emitter = emitters.get(waiting.pop().emitterDescriptorId());
                if (emitter != null && reached.add(emitter.id())) {
                    users.computeIfAbsent(emitter.id(), _ -> new ArrayList<>()).add(effect);
                    waiting.addAll(emitter.value().subEmitters());
                }
            }
        }
        return users;
    }

    private EmitterLaunch opener(int pool) {
        Emitter invisible = context.timingWriter.invisible(
                1, 0, context.outputAssets.renderOf(Objects.requireNonNull(firstEmitters.get(pool))), 0);
        int id = context.outputAssets.add(
                "Opener", RecordCopies.with(invisible, "poolId", pool), OutputAssets.HIDDEN_LAYER);
        return context.timingWriter.inEffect(context.timingWriter.burst(id));
    }

    private static boolean startsImmediately(EmitterLaunch launch) {
        return launch.timeRange().spawnTime() <= 0;
    }
}
