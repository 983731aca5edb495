package mote.render.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import mote.model.asset.LoadedAssets;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.Primitive;
import mote.render.drawlist.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledProject;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.ParticlePool;
import mote.simulation.path.Polyline;
import org.jspecify.annotations.Nullable;

/**
 * Fills draw lists from one simulation: first what Confetti would draw, in its order, and then the {@code mote}
 * emitters, by effect instance from back to front.
 */
public final class DrawListBuilder {
    /**
     * The viewport height for callers that will not draw the list, and so have no viewport to measure a minimum width
     * in.
     */
    private static final int DEFAULT_HEIGHT = 720;

    private static final Comparator<ParticleStore> DRAW_ORDER = Comparator.comparing(
            store -> store.emitter().source().shading(),
            Comparator.<DrawSettings, Boolean>comparing(shading -> shading.blend() != BlendMode.OPAQUE)
                    .thenComparingDouble(DrawSettings::drawOrder));

    private final Simulation simulation;
    private final LoadedAssets assets;
    private final EmitterDrawer emitterDrawer;
    private final TrailAndRibbonDrawer paths = new TrailAndRibbonDrawer();
    private final ConfettiMeshBatcher meshes = new ConfettiMeshBatcher();
    private final SpriteInstanceWriter sprites = new SpriteInstanceWriter();
    private List<CompiledEmitter> setupEmitters = List.of();
    private List<RenderSetupBuilder.RenderSetup> setups = List.of();

    public DrawListBuilder(Simulation simulation, LoadedAssets assets) {
        this.simulation = simulation;
        this.assets = assets;
        emitterDrawer = new EmitterDrawer(simulation.provided());
    }

    public void fill(DrawList list, Viewpoint viewpoint, IntPredicate isVisible) {
        fill(list, viewpoint, DEFAULT_HEIGHT, 0, isVisible);
    }

    public void fill(DrawList list, Viewpoint viewpoint, int viewportHeight, float lag, IntPredicate isVisible) {
        fill(list, CameraView.of(viewpoint, viewportHeight), lag, isVisible);
    }

    /**
     * Replaces the list's contents with the current frame.
     *
     * @param lag draws {@code mote} emitters as they were this fraction of a step ago, if the simulation
     *     {@linkplain Simulation#keepPreviousStep keeps that step}. Confetti draws only whole steps, and so do its
     *     emitters here.
     * @param isVisible which emitters to draw, by id
     */
    public void fill(DrawList list, CameraView view, float lag, IntPredicate isVisible) {
        updateSetups();
        list.clear();
        emitterDrawer.setLag(lag, simulation.compiled().project().step());
        ConfettiWorld confetti = simulation.confetti();
        confetti.trails()
                .forEach(trails ->
                        addPaths(trails.paths(), RenderSetupBuilder.RenderSetup::trail, view, isVisible, list));
        confetti.ribbons()
                .forEach(ribbons ->
                        addPaths(ribbons.paths(), RenderSetupBuilder.RenderSetup::ribbon, view, isVisible, list));
        List<ParticlePool> pools = confetti.pools();
        // Confetti draws none of a pool's billboards while its first particle is a mesh.
        pools.stream().filter(pool -> !startsWithMesh(pool)).forEach(pool -> addBillboards(pool, isVisible, list));
        meshes.add(pools, setups, isVisible, list);
        emitterDrawer.order.sort(simulation.stores(), view.back);
        simulation.stores().stream()
                .filter(store -> isVisible.test(store.emitter().id()))
                .sorted(DRAW_ORDER)
                .forEach(store ->
                        emitterDrawer.add(store, setups.get(store.emitter().index()), simulation.time(), view, list));
        list.sort();
    }

    /** Returns an empty run of every kind that the project can draw, so that a renderer can prepare for them. */
    public List<DrawList.Run> sampleRuns() {
        updateSetups();
        List<DrawList.Run> runs = new ArrayList<>();
        setups.stream()
                .flatMap(RenderSetupBuilder.RenderSetup::primitives)
                .distinct()
                .forEach(primitive -> runs.add(new DrawList.Run(primitive, 0, 0, null)));
        for (ParticleStore store : simulation.stores()) {
            RenderSetupBuilder.RenderSetup setup = setups.get(store.emitter().index());
            store.spawnLog()
                    .ifPresent(spawnLog -> runs.add(new DrawList.Run(
                            setup.instanced(), 0, 0, emitterDrawer.gpuDrawer.sample(store, spawnLog, setup))));
        }
        return runs;
    }

    /** Returns the bounds of all that each effect instance would draw. One that has nothing to draw is left out. */
    public Map<EffectInstance, BoundingBox> bounds() {
        updateSetups();
        return BoundsCalculator.calculate(simulation, setups);
    }

    private void updateSetups() {
        CompiledProject compiled = simulation.compiled();
        if (!setupEmitters.equals(compiled.emitters())) {
            RenderSetupBuilder setupBuilder = new RenderSetupBuilder(compiled.project(), assets, compiled.tableCache());
            setupEmitters = compiled.emitters();
            setups = setupEmitters.stream()
                    .map(emitter -> setupBuilder.setup(emitter.source()))
                    .toList();
        }
    }

    private void addPaths(
            List<? extends Polyline> all,
            Function<RenderSetupBuilder.RenderSetup, RenderSetupBuilder.@Nullable PathSetup> part,
            CameraView view,
            IntPredicate isVisible,
            DrawList list) {
        for (Polyline path : all) {
            RenderSetupBuilder.PathSetup pathSetup = part.apply(setups.get(path.emitter()));
            if (pathSetup != null
                    && path.effectInstance().visible
                    && isVisible.test(setupEmitters.get(path.emitter()).id())) {
                paths.addConfetti(path, pathSetup, view, list);
            }
        }
    }

    private boolean startsWithMesh(ParticlePool pool) {
        return pool.size() > 0
                && setups.get(pool.emitterOf(pool.blocks().getFirst(), 0).index())
                                .geometry()
                        instanceof RenderSetupBuilder.MeshGeometry;
    }

    private void addBillboards(ParticlePool pool, IntPredicate isVisible, DrawList list) {
        pool.forEachRun((emitter, block, start, end) -> {
            RenderSetupBuilder.RenderSetup setup = setups.get(emitter.index());
            if (setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard
                    && isVisible.test(emitter.id())) {
                list.begin(new Primitive.Sprites(setup.binding().renderState(), billboard.style()));
                sprites.addConfetti(pool, block, start, end, billboard.flipbook(), simulation.confettiTime(), list);
            }
        });
    }
}
