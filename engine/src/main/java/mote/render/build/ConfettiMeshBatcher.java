package mote.render.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import mote.model.project.RenderMode;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.Primitive;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.dialect.confetti.LibstdcxxHashOrder;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SingleParticle;
import org.jspecify.annotations.Nullable;

/**
 * Draws the meshes of {@code confetti} emitters. Confetti gathers them by model and image in each frame, and draws the
 * groups in the order of a hash table.
 */
final class ConfettiMeshBatcher {
    private final VertexWriter vertexWriter = new VertexWriter();
    private final SingleParticle particle = new SingleParticle();

    private record Group(int modelId, @Nullable Integer imageId) {}

    private record Run(CompiledEmitter emitter, ParticlePool pool, ParticleBlock block, int start, int end) {}

    /** Hidden emitters still count, so that showing one alone never reorders the rest. */
    void add(
            List<ParticlePool> pools,
            List<RenderSetupBuilder.RenderSetup> setups,
            IntPredicate isVisible,
            DrawList list) {
        Map<Group, List<Run>> groups = new HashMap<>();
        LibstdcxxHashOrder<List<Run>> order = new LibstdcxxHashOrder<>();
        for (ParticlePool pool : pools) {
            pool.forEachRun((emitter, block, start, end) -> {
                if (setups.get(emitter.index()).geometry() instanceof RenderSetupBuilder.MeshGeometry) {
                    groups.computeIfAbsent(groupOf(emitter), group -> {
                                List<Run> runs = new ArrayList<>();
                                order.add(LibstdcxxHashOrder.meshKey(group.modelId(), group.imageId()), runs);
                                return runs;
                            })
                            .add(new Run(emitter, pool, block, start, end));
                }
            });
        }
        for (List<Run> runs : order.values()) {
            for (Run run : runs) {
                if (isVisible.test(run.emitter().id())) {
                    add(run, setups.get(run.emitter().index()), list);
                }
            }
        }
    }

    /** A parametric mesh, which only Mote can draw, has no model of its own. */
    private static Group groupOf(CompiledEmitter emitter) {
        return emitter.source().renderConfiguration() instanceof RenderMode.Mesh(RenderMode.Model model)
                ? new Group(model.modelId(), model.imageId())
                : new Group(-1, null);
    }

    private void add(Run run, RenderSetupBuilder.RenderSetup setup, DrawList list) {
        list.begin(new Primitive.Meshes(
                setup.binding().renderState(),
                ((RenderSetupBuilder.MeshGeometry) setup.geometry()).model(),
                false,
                false));
        for (int i = run.start(); i < run.end(); i++) {
            if (run.pool().effectInstanceOf(run.block(), i).visible) {
                particle.load(run.block(), i);
                vertexWriter.addMesh(particle, list);
            }
        }
    }
}
