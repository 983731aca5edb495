package mote.interop.confetti;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.interop.confetti.analysis.AuthoredEmitter;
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
record MeshDrawOrder(LoweringContext context, List<RenderMode.Model> groups) {
    /** The factor by which an effect may outlast its measured duration, with other random numbers. */
    private static final double MARGIN = 1.5;

    /** The ids are those of the written emitters that an effect starts, itself or through triggers. */
    static MeshDrawOrder of(LoweringContext context, List<Integer> emitterIds) {
        Map<Integer, DrawLayer> layers = context.outputAssets.layers();
        return new MeshDrawOrder(
                context,
                emitterIds.stream()
                        .filter(context.outputAssets::isMesh)
                        .sorted(Comparator.comparing(
                                        (Integer id) -> Objects.requireNonNull(layers.get(id)), DrawLayer.BOTTOM_UP)
                                .thenComparing(id -> id))
                        .map(id -> ((RenderMode.Mesh) context.outputAssets.renderOf(id)).configurationData())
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
        List<RenderMode.Model> insertionOrder = new ArrayList<>(Collections.nCopies(groups.size() + 1, warmUp));
        List<Integer> drawn = LibstdcxxHashOrder.of(
                        IntStream.range(0, insertionOrder.size()).boxed().toList())
                .stream()
                .filter(place -> place > 0)
                .toList();
        for (int height = 0; height < groups.size(); height++) {
            insertionOrder.set(drawn.get(height), groups.get(height));
        }
        LibstdcxxHashOrder<RenderMode.Model> table = new LibstdcxxHashOrder<>();
        insertionOrder.forEach(group -> table.add(LibstdcxxHashOrder.meshKey(group.modelId(), group.imageId()), group));
        if (!table.values().stream()
                .filter(group -> !group.equals(warmUp))
                .toList()
                .equals(groups)) {
            context.report.add(
                    AssetLibrary.addressOf(AssetLibrary.EFFECTS),
                    FeatureSupport.visiblyWrong(
                            LossCategory.DRAW_ORDER,
                            "an effect has too many kinds of mesh to keep in order beside those of the others; export it alone"));
        }
        double lifetime = Math.min(MARGIN * seconds, EmissionFit.FOREVER * AuthoredEmitter.STEP);
        return IntStream.range(0, insertionOrder.size())
                .mapToObj(place -> context.outputAssets.add(
                        "Placeholder",
                        context.timingWriter.invisible(1, lifetime, new RenderMode.Mesh(insertionOrder.get(place)), 0),
                        new DrawLayer(-1, OutputAssets.HIDDEN_LAYER.order(), place, 0)))
                .map(id -> context.timingWriter.inEffect(context.timingWriter.burst(id)))
                .toList();
    }
}
