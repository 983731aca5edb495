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
import mote.render.element.Primitive;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.confetti.LibstdcxxHashOrder;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.Prefetch;
import mote.simulation.path.Polyline;
import org.jspecify.annotations.Nullable;

/**
 * Adds the {@code confetti} emitters of one world to a draw list, in that runtime's order. It draws only whole steps.
 */
final class ConfettiDrawer {
    private static final int PREFETCHED_PATHS = 16;

    private final ParticleJobs jobs;
    private final TrailAndRibbonDrawer paths = new TrailAndRibbonDrawer();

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
            boolean isShown = styles.isShown(playback.settings) && isVisible.test(emitter.id());
            if (isShown) {
                styles.begin(playback, world.compiled().project());
                list.setStyle(styles.of(playback, emitter.source()));
            }
            return isShown;
        }
    }

    /** Confetti gathers meshes by model and image in each frame, and draws the groups in the order of a hash table. */
    private record MeshGroup(int modelId, @Nullable Integer imageId) {}

    /** A contiguous range of one emitter's particles. */
    private record Run(CompiledEmitter emitter, ParticlePool pool, ParticleBlock block, int start, int end) {}

    ConfettiDrawer(ParticleJobs jobs) {
        this.jobs = jobs;
    }

    void add(Request request, ElementList list) {
        ConfettiWorld world = request.world();
        world.trails()
                .forEach(trails -> addPaths(trails.paths(), RenderSetupBuilder.RenderSetup::trail, request, list));
        world.ribbons()
                .forEach(ribbons -> addPaths(ribbons.paths(), RenderSetupBuilder.RenderSetup::ribbon, request, list));
        Map<MeshGroup, List<Run>> groups = new HashMap<>();
        LibstdcxxHashOrder<List<Run>> meshes = new LibstdcxxHashOrder<>();
        for (ParticlePool pool : world.pools()) {
            // Confetti draws none of a pool's billboards while its first particle is a mesh.
            boolean drawsBillboards =
                    pool.size() > 0 && !isMesh(pool.emitterOf(pool.blocks().getFirst(), 0), request);
            pool.forEachRun((emitter, block, start, end) -> {
                if (isMesh(emitter, request)) {
                    // Hidden emitters still count, so that showing one alone never reorders the rest.
                    groups.computeIfAbsent(groupOf(emitter), group -> addGroup(group, meshes))
                            .add(new Run(emitter, pool, block, start, end));
                } else if (drawsBillboards) {
                    addParticles(emitter, pool, block, start, end, request, list);
                }
            });
        }
        meshes.values()
                .forEach(runs -> runs.forEach(run ->
                        addParticles(run.emitter(), run.pool(), run.block(), run.start(), run.end(), request, list)));
    }

    private void addPaths(
            List<? extends Polyline> all,
            Function<RenderSetupBuilder.RenderSetup, RenderSetupBuilder.@Nullable PathSetup> part,
            Request request,
            ElementList list) {
        for (int i = 0; i < all.size(); i++) {
            if (i % PREFETCHED_PATHS == 0) {
                prefetch(all, i, Math.min(i + PREFETCHED_PATHS, all.size()));
            }
            Polyline path = all.get(i);
            RenderSetupBuilder.PathSetup setup = part.apply(request.setups().apply(path.emitter()));
            if (setup != null && request.begin(path.playback(), path.emitter(), list)) {
                paths.addConfetti(path, setup, list);
            }
        }
    }

    /** The points of paths lie anywhere in memory. */
    private static void prefetch(List<? extends Polyline> paths, int start, int end) {
        float sum = 0;
        for (int i = start; i < end; i++) {
            sum += paths.get(i).prefetch();
        }
        Prefetch.consume(sum);
    }

    private void addParticles(
            CompiledEmitter emitter,
            ParticlePool pool,
            ParticleBlock block,
            int start,
            int end,
            Request request,
            ElementList list) {
        RenderSetupBuilder.RenderSetup setup = request.setups().apply(emitter.index());
        for (int from = start, to; from < end; from = to) {
            to = pool.endOfPlayback(block, from, end);
            if (request.begin(pool.playbackOf(block, from), emitter.index(), list)
                    && !(setup.primitive() instanceof Primitive.Strips)) {
                jobs.addConfetti(setup, block, from, to, request.world().time(), list);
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

    private static List<Run> addGroup(MeshGroup group, LibstdcxxHashOrder<List<Run>> order) {
        List<Run> ranges = new ArrayList<>();
        order.add(LibstdcxxHashOrder.meshKey(group.modelId(), group.imageId()), ranges);
        return ranges;
    }
}
