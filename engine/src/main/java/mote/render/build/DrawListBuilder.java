package mote.render.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import mote.model.asset.LoadedAssets;
import mote.model.project.BlendMode;
import mote.model.project.Shading;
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
 * emitters.
 */
public final class DrawListBuilder {
    /**
     * The viewport height for callers that will not draw the list, and so have no viewport to measure a minimum width
     * in.
     */
    private static final int USUAL_HEIGHT = 720;

    private static final Comparator<ParticleStore> DRAW_ORDER = Comparator.comparing(
            store -> store.emitter().source().shading(),
            Comparator.<Shading, Boolean>comparing(shading -> shading.blend() != BlendMode.OPAQUE)
                    .thenComparingDouble(Shading::drawOrder));

    private final Simulation simulation;
    private final LoadedAssets assets;
    private final EmitterDrawer stores;
    private final PathDrawer paths = new PathDrawer();
    private final ConfettiMeshBatcher meshes = new ConfettiMeshBatcher();
    private final SpriteInstanceWriter sprites = new SpriteInstanceWriter();
    private List<CompiledEmitter> dressed = List.of();
    private List<RenderSetupBuilder.RenderSetup> setups = List.of();

    public DrawListBuilder(Simulation simulation, LoadedAssets assets) {
        this.simulation = simulation;
        this.assets = assets;
        stores = new EmitterDrawer(simulation.provided());
    }

    public void fill(DrawList list, Viewpoint viewpoint, IntPredicate shown) {
        fill(list, viewpoint, USUAL_HEIGHT, 0, shown);
    }

    public void fill(DrawList list, Viewpoint viewpoint, int pixelsHigh, float back, IntPredicate shown) {
        fill(list, CameraView.of(viewpoint, pixelsHigh), back, shown);
    }

    /**
     * Replaces the list's contents with the current frame.
     *
     * @param back draws {@code mote} emitters as they were this fraction of a step ago, if the simulation
     *     {@linkplain Simulation#keepEarlierStep keeps that step}. Confetti draws only whole steps, and so do its
     *     emitters here.
     * @param shown which emitters to draw, by id
     */
    public void fill(DrawList list, CameraView view, float back, IntPredicate shown) {
        dress();
        list.clear();
        stores.goBack(back, simulation.compiled().project().step());
        ConfettiWorld confetti = simulation.confetti();
        confetti.trails()
                .forEach(trails -> addPaths(trails.paths(), RenderSetupBuilder.RenderSetup::trail, view, shown, list));
        confetti.ribbons()
                .forEach(ribbons ->
                        addPaths(ribbons.paths(), RenderSetupBuilder.RenderSetup::ribbon, view, shown, list));
        List<ParticlePool> pools = confetti.pools();
        // Confetti draws none of a pool's billboards while its first particle is a mesh.
        pools.stream().filter(pool -> !startsWithMesh(pool)).forEach(pool -> addBillboards(pool, shown, list));
        meshes.add(pools, setups, shown, list);
        simulation.stores().stream()
                .filter(store -> shown.test(store.emitter().id()))
                .sorted(DRAW_ORDER)
                .forEach(
                        store -> stores.add(store, setups.get(store.emitter().index()), simulation.time(), view, list));
    }

    /** Returns an empty run of every kind that the project can draw, so that a renderer can prepare for them. */
    public List<DrawList.Run> samples() {
        dress();
        List<DrawList.Run> runs = new ArrayList<>();
        setups.stream()
                .flatMap(RenderSetupBuilder.RenderSetup::primitives)
                .distinct()
                .forEach(primitive -> runs.add(new DrawList.Run(primitive, 0, 0, null)));
        for (ParticleStore store : simulation.stores()) {
            RenderSetupBuilder.RenderSetup setup = setups.get(store.emitter().index());
            store.spawnLog()
                    .ifPresent(spawnLog -> runs.add(
                            new DrawList.Run(setup.instanced(), 0, 0, stores.swarms.sample(store, spawnLog, setup))));
        }
        return runs;
    }

    /** Returns the bounds of all that each effect instance would draw. One that has nothing to draw is left out. */
    public Map<EffectInstance, BoundingBox> boxes() {
        dress();
        return BoundsCalculator.survey(simulation, setups);
    }

    private void dress() {
        CompiledProject compiled = simulation.compiled();
        if (!dressed.equals(compiled.emitters())) {
            RenderSetupBuilder setupBuilder = new RenderSetupBuilder(compiled.project(), assets, compiled.tableCache());
            dressed = compiled.emitters();
            setups = dressed.stream()
                    .map(emitter -> setupBuilder.setup(emitter.source()))
                    .toList();
        }
    }

    private void addPaths(
            List<? extends Polyline> all,
            Function<RenderSetupBuilder.RenderSetup, RenderSetupBuilder.@Nullable PathSetup> part,
            CameraView view,
            IntPredicate shown,
            DrawList list) {
        for (Polyline path : all) {
            RenderSetupBuilder.PathSetup outfit = part.apply(setups.get(path.emitter()));
            if (outfit != null
                    && path.effectInstance().visible
                    && shown.test(dressed.get(path.emitter()).id())) {
                paths.addConfetti(path, outfit, view, list);
            }
        }
    }

    private boolean startsWithMesh(ParticlePool pool) {
        return pool.size() > 0
                && setups.get(pool.emitterOf(pool.blocks().getFirst(), 0).index())
                                .geometry()
                        instanceof RenderSetupBuilder.MeshGeometry;
    }

    private void addBillboards(ParticlePool pool, IntPredicate shown, DrawList list) {
        pool.forEachRun((emitter, block, start, end) -> {
            RenderSetupBuilder.RenderSetup setup = setups.get(emitter.index());
            if (setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard
                    && shown.test(emitter.id())) {
                list.begin(new Primitive.Sprites(setup.binding().renderState(), billboard.style()));
                sprites.addConfetti(pool, block, start, end, billboard.flipbook(), simulation.time(), list);
            }
        });
    }
}
