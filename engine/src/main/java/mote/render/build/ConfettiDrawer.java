package mote.render.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import mote.model.project.RenderMode;
import mote.render.element.ElementList;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.confetti.LibstdcxxHashOrder;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.path.Polyline;
import org.jspecify.annotations.Nullable;

/**
 * Adds the {@code confetti} emitters of one world to a draw list, in that runtime's order. It draws only whole steps.
 */
final class ConfettiDrawer {
    private final TrailAndRibbonDrawer paths = new TrailAndRibbonDrawer();
    private final SpriteInstanceWriter sprites = new SpriteInstanceWriter();
    private final ElementWriter writer = new ElementWriter();
    private final ParticleCursor cursor = new ParticleCursor();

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
        /** Sets the list's style for one of a playback's emitters, and returns whether that is shown. */
        private boolean begin(EffectPlayback playback, int emitterIndex, ElementList list) {
            CompiledEmitter emitter = world.compiled().emitters().get(emitterIndex);
            boolean isShown = styles.isShown(playback) && isVisible.test(emitter.id());
            if (isShown) {
                list.setStyle(
                        styles.of(playback, emitter.source(), world.compiled().project()));
            }
            return isShown;
        }
    }

    /** Confetti gathers meshes by model and image in each frame, and draws the groups in the order of a hash table. */
    private record MeshGroup(int modelId, @Nullable Integer imageId) {}

    /** A contiguous range of one emitter's particles. */
    private record Range(CompiledEmitter emitter, ParticlePool pool, ParticleBlock block, int start, int end) {}

    void add(Request request, ElementList list) {
        ConfettiWorld world = request.world();
        world.trails()
                .forEach(trails -> addPaths(trails.paths(), RenderSetupBuilder.RenderSetup::trail, request, list));
        world.ribbons()
                .forEach(ribbons -> addPaths(ribbons.paths(), RenderSetupBuilder.RenderSetup::ribbon, request, list));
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
            ElementList list) {
        for (Polyline path : all) {
            RenderSetupBuilder.PathSetup setup = part.apply(request.setups().apply(path.emitter()));
            if (setup != null && request.begin(path.playback(), path.emitter(), list)) {
                paths.addConfetti(path, setup, list);
            }
        }
    }

    private void addParticles(Range range, Request request, ElementList list) {
        RenderSetupBuilder.RenderSetup setup =
                request.setups().apply(range.emitter().index());
        ParticleBlock block = range.block();
        for (int start = range.start(), end; start < range.end(); start = end) {
            end = range.pool().endOfPlayback(block, start, range.end());
            if (!request.begin(
                    range.pool().playbackOf(block, start), range.emitter().index(), list)) {
                continue;
            }
            if (setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard) {
                list.begin(setup.primitive());
                sprites.addConfetti(
                        block, start, end, billboard.flipbook(), request.world().time(), list);
            } else if (setup.geometry() instanceof RenderSetupBuilder.MeshGeometry mesh) {
                list.begin(setup.primitive());
                for (int i = start; i < end; i++) {
                    cursor.particle.load(block, i);
                    writer.addMesh(cursor, setup.binding(), mesh, list);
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
