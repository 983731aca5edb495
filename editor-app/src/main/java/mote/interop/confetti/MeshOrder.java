package mote.interop.confetti;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.interop.confetti.analysis.SourceEmitter;
import mote.interop.confetti.fit.EmissionFit;
import mote.interop.confetti.order.DrawLayer;
import mote.interop.confetti.report.FeatureSupport;
import mote.interop.confetti.report.LossCategory;
import mote.model.project.AssetLibrary;
import mote.model.project.EmitterLaunch;
import mote.model.project.RenderMode;
import mote.simulation.dialect.confetti.LibstdcxxHashOrder;

/**
 * Fixes the draw order of an effect's meshes. Confetti draws them in groups of one model and image, in the order of a
 * hash table that it refills in each frame, and that is reordered as it grows. So an invisible particle of each group
 * lives as long as the effect, in a pool that is visited before any other: the table is then always the same.
 *
 * @param groups the visible groups, from the bottom up
 */
record MeshOrder(LoweringContext bench, List<RenderMode.Model> groups) {
    /** The factor by which an effect may outlast its measured duration, with other random numbers. */
    private static final double MARGIN = 1.5;

    /** The ids are those of the written emitters that an effect starts, itself or through triggers. */
    static MeshOrder of(LoweringContext bench, List<Integer> emitterIds) {
        Map<Integer, DrawLayer> layers = bench.outputAssets.layers();
        return new MeshOrder(
                bench,
                emitterIds.stream()
                        .filter(bench.outputAssets::isMesh)
                        .sorted(Comparator.comparing(
                                        (Integer id) -> Objects.requireNonNull(layers.get(id)), DrawLayer.BOTTOM_UP)
                                .thenComparing(id -> id))
                        .map(id -> ((RenderMode.Mesh) bench.outputAssets.renderOf(id)).configurationData())
                        .distinct()
                        .toList());
    }

    /**
     * The launches of the invisible particles, for an effect that lasts some seconds. The warm-up's group is inserted
     * first.
     */
    List<EmitterLaunch> placeholders(RenderMode.Model warmUp, double seconds) {
        if (groups.size() < 2) {
            return List.of();
        }
        List<RenderMode.Model> met = new ArrayList<>(Collections.nCopies(groups.size() + 1, warmUp));
        List<Integer> drawn = LibstdcxxHashOrder.of(
                        IntStream.range(0, met.size()).boxed().toList())
                .stream()
                .filter(place -> place > 0)
                .toList();
        for (int height = 0; height < groups.size(); height++) {
            met.set(drawn.get(height), groups.get(height));
        }
        LibstdcxxHashOrder<RenderMode.Model> table = new LibstdcxxHashOrder<>();
        met.forEach(group -> table.add(LibstdcxxHashOrder.meshKey(group.modelId(), group.imageId()), group));
        if (!table.values().stream()
                .filter(group -> !group.equals(warmUp))
                .toList()
                .equals(groups)) {
            bench.report.rule(
                    AssetLibrary.addressOf(AssetLibrary.EFFECTS),
                    FeatureSupport.visiblyWrong(
                            LossCategory.DRAW_ORDER,
                            "an effect has too many kinds of mesh to keep in order beside those of the others; export it alone"));
        }
        double lifetime = Math.min(MARGIN * seconds, EmissionFit.FOREVER * SourceEmitter.STEP);
        return IntStream.range(0, met.size())
                .mapToObj(place -> bench.outputAssets.add(
                        "Placeholder",
                        bench.timingWriter.unseen(1, lifetime, new RenderMode.Mesh(met.get(place)), 0),
                        new DrawLayer(-1, OutputAssets.BACKSTAGE.order(), place, 0)))
                .map(id -> bench.timingWriter.inEffect(bench.timingWriter.burst(id)))
                .toList();
    }
}
