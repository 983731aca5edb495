package mote.paint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import mote.asset.Assets;
import mote.compile.CompiledEmitter;
import mote.compile.Program;
import mote.dialect.confetti.ConfettiWorld;
import mote.dialect.mote.Store;
import mote.draw.DrawList;
import mote.draw.Primitive;
import mote.draw.Viewpoint;
import mote.particle.Playback;
import mote.particle.Pool;
import mote.path.Polyline;
import mote.project.Blend;
import mote.project.Shading;
import mote.simulation.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * Fills draw lists from one simulation: first what Confetti would draw, in its order, and then the {@code mote}
 * emitters.
 */
public final class Painter {
    /** For callers that will not draw the list, and so have no picture to measure a minimum width in. */
    private static final int USUAL_HEIGHT = 720;

    private static final Comparator<Store> DRAW_ORDER = Comparator.comparing(
            store -> store.emitter().source().shading(),
            Comparator.<Shading, Boolean>comparing(shading -> shading.blend() != Blend.OPAQUE)
                    .thenComparingDouble(Shading::drawOrder));

    private final Simulation simulation;
    private final Assets assets;
    private final StorePainter stores;
    private final PathPainter paths = new PathPainter();
    private final MeshGroups meshes = new MeshGroups();
    private final SpriteColumns sprites = new SpriteColumns();
    private List<CompiledEmitter> dressed = List.of();
    private List<Wardrobe.Outfit> outfits = List.of();

    public Painter(Simulation simulation, Assets assets) {
        this.simulation = simulation;
        this.assets = assets;
        stores = new StorePainter(simulation.provided());
    }

    public void fill(DrawList list, Viewpoint viewpoint, IntPredicate shown) {
        fill(list, viewpoint, USUAL_HEIGHT, 0, shown);
    }

    public void fill(DrawList list, Viewpoint viewpoint, int pixelsHigh, float back, IntPredicate shown) {
        fill(list, Sight.of(viewpoint, pixelsHigh), back, shown);
    }

    /**
     * Replaces the list's contents with the present frame.
     *
     * @param back draws {@code mote} emitters as they were this share of a step ago, if the simulation
     *     {@linkplain Simulation#keepEarlierStep keeps that step}. Confetti draws only whole steps, and so do its
     *     emitters here.
     * @param shown which emitters to draw, by id
     */
    public void fill(DrawList list, Sight sight, float back, IntPredicate shown) {
        dress();
        list.clear();
        stores.goBack(back, simulation.program().project().step());
        ConfettiWorld confetti = simulation.confetti();
        confetti.trails().forEach(trails -> addPaths(trails.paths(), Wardrobe.Outfit::trail, sight, shown, list));
        confetti.ribbons().forEach(ribbons -> addPaths(ribbons.paths(), Wardrobe.Outfit::ribbon, sight, shown, list));
        List<Pool> pools = confetti.pools();
        // Confetti draws none of a pool's billboards while its first particle is a mesh.
        pools.stream().filter(pool -> !startsWithMesh(pool)).forEach(pool -> addBillboards(pool, shown, list));
        meshes.add(pools, outfits, shown, list);
        simulation.stores().stream()
                .filter(store -> shown.test(store.emitter().id()))
                .sorted(DRAW_ORDER)
                .forEach(store ->
                        stores.add(store, outfits.get(store.emitter().index()), simulation.time(), sight, list));
    }

    /** An empty run of every kind that the project can draw, so that a renderer can get ready for them. */
    public List<DrawList.Run> samples() {
        dress();
        List<DrawList.Run> runs = new ArrayList<>();
        outfits.stream()
                .flatMap(Wardrobe.Outfit::primitives)
                .distinct()
                .forEach(primitive -> runs.add(new DrawList.Run(primitive, 0, 0, null)));
        for (Store store : simulation.stores()) {
            Wardrobe.Outfit outfit = outfits.get(store.emitter().index());
            store.swarm()
                    .ifPresent(swarm -> runs.add(
                            new DrawList.Run(outfit.instanced(), 0, 0, stores.swarms.sample(store, swarm, outfit))));
        }
        return runs;
    }

    /** The box around all that each playing effect would draw. One that has nothing to draw is left out. */
    public Map<Playback, Extent> extents() {
        dress();
        return Surveyor.survey(simulation, outfits);
    }

    private void dress() {
        Program program = simulation.program();
        if (!dressed.equals(program.emitters())) {
            Wardrobe wardrobe = new Wardrobe(program.project(), assets, program.bakery());
            dressed = program.emitters();
            outfits = dressed.stream()
                    .map(emitter -> wardrobe.outfit(emitter.source()))
                    .toList();
        }
    }

    private void addPaths(
            List<? extends Polyline> all,
            Function<Wardrobe.Outfit, Wardrobe.@Nullable PathOutfit> part,
            Sight sight,
            IntPredicate shown,
            DrawList list) {
        for (Polyline path : all) {
            Wardrobe.PathOutfit outfit = part.apply(outfits.get(path.emitter()));
            if (outfit != null
                    && path.playback().visible
                    && shown.test(dressed.get(path.emitter()).id())) {
                paths.addConfetti(path, outfit, sight, list);
            }
        }
    }

    private boolean startsWithMesh(Pool pool) {
        return pool.size() > 0
                && outfits.get(pool.emitterOf(pool.blocks().getFirst(), 0).index())
                                .cut()
                        instanceof Wardrobe.Solid;
    }

    private void addBillboards(Pool pool, IntPredicate shown, DrawList list) {
        pool.forEachRun((emitter, block, start, end) -> {
            Wardrobe.Outfit outfit = outfits.get(emitter.index());
            if (outfit.cut() instanceof Wardrobe.Card card && shown.test(emitter.id())) {
                list.begin(new Primitive.Sprites(outfit.coat().material(), card.style()));
                sprites.addConfetti(pool, block, start, end, card.flipbook(), simulation.time(), list);
            }
        });
    }
}
