package mote.paint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import mote.compile.CompiledEmitter;
import mote.dialect.confetti.HashOrder;
import mote.draw.DrawList;
import mote.draw.Primitive;
import mote.particle.Block;
import mote.particle.Body;
import mote.particle.Pool;
import mote.project.Render;
import org.jspecify.annotations.Nullable;

/**
 * Draws the meshes of {@code confetti} emitters. Confetti gathers them by model and image in each frame, and draws the
 * groups in the order of a hash table.
 */
final class MeshGroups {
    private final Elements elements = new Elements();
    private final Body particle = new Body();

    private record Group(int modelId, @Nullable Integer imageId) {}

    private record Run(CompiledEmitter emitter, Pool pool, Block block, int start, int end) {}

    /** Hidden emitters still count, so that showing one alone never reorders the rest. */
    void add(List<Pool> pools, List<Wardrobe.Outfit> outfits, IntPredicate shown, DrawList list) {
        Map<Group, List<Run>> groups = new HashMap<>();
        HashOrder<List<Run>> order = new HashOrder<>();
        for (Pool pool : pools) {
            pool.forEachRun((emitter, block, start, end) -> {
                if (outfits.get(emitter.index()).cut() instanceof Wardrobe.Solid) {
                    groups.computeIfAbsent(groupOf(emitter), group -> {
                                List<Run> runs = new ArrayList<>();
                                order.add(HashOrder.meshKey(group.modelId(), group.imageId()), runs);
                                return runs;
                            })
                            .add(new Run(emitter, pool, block, start, end));
                }
            });
        }
        for (List<Run> runs : order.values()) {
            for (Run run : runs) {
                if (shown.test(run.emitter().id())) {
                    add(run, outfits.get(run.emitter().index()), list);
                }
            }
        }
    }

    /** A parametric mesh, which only Mote can draw, has no model of its own. */
    private static Group groupOf(CompiledEmitter emitter) {
        return emitter.source().renderConfiguration() instanceof Render.Mesh(Render.Model model)
                ? new Group(model.modelId(), model.imageId())
                : new Group(-1, null);
    }

    private void add(Run run, Wardrobe.Outfit outfit, DrawList list) {
        list.begin(new Primitive.Meshes(outfit.coat().material(), ((Wardrobe.Solid) outfit.cut()).model(), false));
        for (int i = run.start(); i < run.end(); i++) {
            if (run.pool().playbackOf(run.block(), i).visible) {
                particle.load(run.block(), i);
                elements.addMesh(particle, list);
            }
        }
    }
}
