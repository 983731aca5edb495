package mote.lowering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.dialect.confetti.HashOrder;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.schema.Records;

/**
 * Puts the written emitters in their order of drawing. Confetti draws its pools in the order of a hash table, which
 * follows from the order in which they were made. So each emitter has a pool, and every effect makes them all at once.
 */
final class Stacks {
    private final Workbench bench;
    /** The emitters' pools, by emitter id. */
    private final Map<Integer, Integer> pools = new HashMap<>();
    /** The emitters, in the order in which their pools must be made. */
    private final List<Integer> opening;

    /** The emitters that are in stock by now are stacked. */
    Stacks(Workbench bench, int firstPool) {
        this.bench = bench;
        List<Integer> bottomUp = bench.stock.layers().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparingDouble(Stock.Layer::order).thenComparingInt(Stock.Layer::index)))
                .map(Map.Entry::getKey)
                .toList();
        List<Integer> drawn = HashOrder.of(
                IntStream.range(firstPool, firstPool + bottomUp.size()).boxed().toList());
        IntStream.range(0, bottomUp.size()).forEach(layer -> pools.put(bottomUp.get(layer), drawn.get(layer)));
        opening = bottomUp.stream().sorted(Comparator.comparing(pools::get)).toList();
    }

    /** An effect's launches, with an unseen particle for each pool that none of them would make in the first step. */
    List<Launch> arrange(List<Launch> launches) {
        List<Launch> waiting = new ArrayList<>(launches);
        List<Launch> first = new ArrayList<>();
        for (int emitterId : opening.size() > 1 ? opening : List.<Integer>of()) {
            Launch own = waiting.stream()
                    .filter(launch -> launch.emitterDescriptorId() == emitterId && isAtOnce(launch))
                    .findFirst()
                    .orElse(null);
            waiting.remove(own);
            first.add(own == null ? opener(emitterId) : own);
        }
        waiting.stream().filter(Stacks::isAtOnce).forEach(first::add);
        waiting.removeIf(Stacks::isAtOnce);
        // Of the launches that are due together, Confetti takes the first and then the rest from last to first.
        Collections.reverse(first.subList(Math.min(1, first.size()), first.size()));
        waiting.addAll(first);
        return waiting;
    }

    Library withPools(Library library) {
        return Records.with(
                library,
                Library.EMITTERS,
                library.particleEmitterDescriptors().stream()
                        .map(emitter -> pools.containsKey(emitter.id())
                                ? emitter.withValue(Records.with(emitter.value(), "poolId", pools.get(emitter.id())))
                                : emitter)
                        .toList());
    }

    private Launch opener(int emitterId) {
        int pool = Objects.requireNonNull(pools.get(emitterId));
        Emitter unseen = bench.relays.unseen(1, 0, bench.stock.renderOf(emitterId), 0);
        int id = bench.stock.add("Opener", Records.with(unseen, "poolId", pool), Stock.BACKSTAGE);
        return bench.relays.inEffect(bench.relays.burst(id));
    }

    private static boolean isAtOnce(Launch launch) {
        return launch.timeRange().spawnTime() <= 0;
    }
}
