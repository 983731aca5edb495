package mote.render.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import mote.model.project.RenderMode;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.InstanceStyle;
import mote.render.drawlist.Primitive;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.confetti.LibstdcxxHashOrder;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SingleParticle;
import mote.simulation.path.Polyline;
import org.jspecify.annotations.Nullable;

/**
 * Adds the {@code confetti} emitters of one world to a draw list, in that runtime's order. It draws only whole steps.
 */
final class ConfettiDrawer {
    private final TrailAndRibbonDrawer paths = new TrailAndRibbonDrawer();
    private final SpriteInstanceWriter sprites = new SpriteInstanceWriter();
    private final VertexWriter vertexWriter = new VertexWriter();
    private final SingleParticle particle = new SingleParticle();

    /**
     * What to draw.
     *
     * @param setups by emitter index
     * @param isVisible which emitters to draw, by id
     */
    record Request(
            ConfettiWorld world,
            IntFunction<RenderSetupBuilder.RenderSetup> setups,
            InstanceStyles styles,
            IntPredicate isVisible) {
        /** Sets the list's style for one of a playback's emitters, and returns it; null if that is not shown. */
        private @Nullable InstanceStyle begin(EffectPlayback playback, int emitterIndex, DrawList list) {
            CompiledEmitter emitter = world.compiled().emitters().get(emitterIndex);
            if (!styles.isShown(playback) || !isVisible.test(emitter.id())) {
                return null;
            }
            InstanceStyle style =
                    styles.of(playback, emitter.source(), world.compiled().project());
            list.setStyle(style);
            return style;
        }
    }

    /** Confetti gathers meshes by model and image in each frame, and draws the groups in the order of a hash table. */
    private record MeshGroup(int modelId, @Nullable Integer imageId) {}

    /** A contiguous range of one emitter's particles. */
    private record Range(CompiledEmitter emitter, ParticlePool pool, ParticleBlock block, int start, int end) {}

    void add(Request request, CameraView view, DrawList list) {
        ConfettiWorld world = request.world();
        world.trails()
                .forEach(
                        trails -> addPaths(trails.paths(), RenderSetupBuilder.RenderSetup::trail, request, view, list));
        world.ribbons()
                .forEach(ribbons ->
                        addPaths(ribbons.paths(), RenderSetupBuilder.RenderSetup::ribbon, request, view, list));
        Map<MeshGroup, List<Range>> groups = new HashMap<>();
        LibstdcxxHashOrder<List<Range>> meshes = new LibstdcxxHashOrder<>();
        for (ParticlePool pool : world.pools()) {
            // Confetti draws none of a pool's billboards while its first particle is a mesh.
            boolean drawsBillboards =
                    pool.size() > 0 && !isMesh(pool.emitterOf(pool.blocks().getFirst(), 0), request);
            pool.forEachRun((emitter, block, start, end) -> {
                Range range = new Range(emitter, pool, block, start, end);
                if (isMesh(emitter, request)) {
                    // Hidden emitters still count, so that showing one alone never reorders the rest.
                    groups.computeIfAbsent(groupOf(emitter), group -> addGroup(group, meshes))
                            .add(range);
                } else if (drawsBillboards) {
                    addParticles(range, request, list);
                }
            });
        }
        meshes.values().forEach(ranges -> ranges.forEach(range -> addParticles(range, request, list)));
    }

    private void addPaths(
            List<? extends Polyline> all,
            Function<RenderSetupBuilder.RenderSetup, RenderSetupBuilder.@Nullable PathSetup> part,
            Request request,
            CameraView view,
            DrawList list) {
        for (Polyline path : all) {
            RenderSetupBuilder.PathSetup setup = part.apply(request.setups().apply(path.emitter()));
            InstanceStyle style = request.begin(path.playback(), path.emitter(), list);
            if (setup != null && style != null) {
                paths.addConfetti(path, setup, view.in(style), list);
            }
        }
    }

    private void addParticles(Range range, Request request, DrawList list) {
        RenderSetupBuilder.RenderSetup setup =
                request.setups().apply(range.emitter().index());
        ParticleBlock block = range.block();
        for (int start = range.start(), end; start < range.end(); start = end) {
            end = range.pool().endOfPlayback(block, start, range.end());
            if (request.begin(
                            range.pool().playbackOf(block, start),
                            range.emitter().index(),
                            list)
                    == null) {
                continue;
            }
            if (setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard) {
                list.begin(new Primitive.Sprites(setup.binding().renderState(), billboard.style()));
                sprites.addConfetti(
                        block, start, end, billboard.flipbook(), request.world().time(), list);
            } else if (setup.geometry() instanceof RenderSetupBuilder.MeshGeometry mesh) {
                list.begin(new Primitive.Meshes(setup.binding().renderState(), mesh.model(), false, false));
                for (int i = start; i < end; i++) {
                    particle.load(block, i);
                    vertexWriter.addMesh(particle, list);
                }
            }
        }
    }

    private static boolean isMesh(CompiledEmitter emitter, Request request) {
        return request.setups().apply(emitter.index()).geometry() instanceof RenderSetupBuilder.MeshGeometry;
    }

    /** A parametric mesh, which only Mote can draw, has no model of its own. */
    private static MeshGroup groupOf(CompiledEmitter emitter) {
        return emitter.source().renderConfiguration() instanceof RenderMode.Mesh(RenderMode.Model model)
                ? new MeshGroup(model.modelId(), model.imageId())
                : new MeshGroup(-1, null);
    }

    private static List<Range> addGroup(MeshGroup group, LibstdcxxHashOrder<List<Range>> order) {
        List<Range> ranges = new ArrayList<>();
        order.add(LibstdcxxHashOrder.meshKey(group.modelId(), group.imageId()), ranges);
        return ranges;
    }
}
