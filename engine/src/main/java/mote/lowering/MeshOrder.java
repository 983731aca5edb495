package mote.lowering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.dialect.confetti.HashOrder;
import mote.lowering.fit.Dose;
import mote.lowering.order.Layer;
import mote.lowering.study.Subject;
import mote.lowering.verdict.Aspect;
import mote.lowering.verdict.Ruling;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Render;

/**
 * Puts an effect's meshes in their order of drawing. Confetti draws them in groups of one model and image, in the order
 * of a hash table that it fills afresh in each frame, and that turns over as it grows. So an unseen particle of each
 * group lives as long as the effect, in a pool that is met before any other: the table is then always the same.
 *
 * @param groups those that are seen, from the bottom up
 */
record MeshOrder(Workbench bench, List<Render.Model> groups) {
    /** How much longer than it was seen to an effect may last, with other random numbers. */
    private static final double MARGIN = 1.5;

    /** The ids are those of the written emitters that an effect starts, itself or through triggers. */
    static MeshOrder of(Workbench bench, List<Integer> emitterIds) {
        Map<Integer, Layer> layers = bench.stock.layers();
        return new MeshOrder(
                bench,
                emitterIds.stream()
                        .filter(bench.stock::isMesh)
                        .sorted(Comparator.comparing(
                                        (Integer id) -> Objects.requireNonNull(layers.get(id)), Layer.BOTTOM_UP)
                                .thenComparing(id -> id))
                        .map(id -> ((Render.Mesh) bench.stock.renderOf(id)).configurationData())
                        .distinct()
                        .toList());
    }

    /** The launches of the unseen particles, for an effect of so many seconds. The warm-up's group is met first. */
    List<Launch> placeholders(Render.Model warmUp, double seconds) {
        if (groups.size() < 2) {
            return List.of();
        }
        List<Render.Model> met = new ArrayList<>(Collections.nCopies(groups.size() + 1, warmUp));
        List<Integer> drawn = HashOrder.of(
                        IntStream.range(0, met.size()).boxed().toList())
                .stream()
                .filter(place -> place > 0)
                .toList();
        for (int height = 0; height < groups.size(); height++) {
            met.set(drawn.get(height), groups.get(height));
        }
        HashOrder<Render.Model> table = new HashOrder<>();
        met.forEach(group -> table.add(HashOrder.meshKey(group.modelId(), group.imageId()), group));
        if (!table.values().stream()
                .filter(group -> !group.equals(warmUp))
                .toList()
                .equals(groups)) {
            bench.ledger.rule(
                    Library.addressOf(Library.EFFECTS),
                    Ruling.visiblyWrong(
                            Aspect.DRAW_ORDER,
                            "an effect has too many kinds of mesh to keep in order beside those of the others; export it alone"));
        }
        double lifetime = Math.min(MARGIN * seconds, Dose.FOREVER * Subject.STEP);
        return IntStream.range(0, met.size())
                .mapToObj(place -> bench.stock.add(
                        "Placeholder",
                        bench.relays.unseen(1, lifetime, new Render.Mesh(met.get(place)), 0),
                        new Layer(-1, Stock.BACKSTAGE.order(), place, 0)))
                .map(id -> bench.relays.inEffect(bench.relays.burst(id)))
                .toList();
    }
}
