package mote.paint;

import java.util.Comparator;
import java.util.List;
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
import mote.math.Floats;
import mote.particle.Body;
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
    private static final Comparator<Store> DRAW_ORDER = Comparator.comparing(
            store -> store.emitter().source().shading(),
            Comparator.<Shading, Boolean>comparing(shading -> shading.blend() != Blend.OPAQUE)
                    .thenComparingDouble(Shading::drawOrder));

    private final Simulation simulation;
    private final Assets assets;
    private final StripBuilder strips = new StripBuilder();
    private final Elements elements = new Elements();
    private final Stacking stacking = new Stacking();
    private final Body particle = new Body();
    private final float[] frames = new float[3];
    private List<CompiledEmitter> dressed = List.of();
    private List<Wardrobe.Outfit> outfits = List.of();

    public Painter(Simulation simulation, Assets assets) {
        this.simulation = simulation;
        this.assets = assets;
    }

    /**
     * Replaces the list's contents with the present frame.
     *
     * @param shown which emitters to draw, by id
     */
    public void fill(DrawList list, Viewpoint viewpoint, IntPredicate shown) {
        Program program = simulation.program();
        if (!dressed.equals(program.emitters())) {
            dressed = program.emitters();
            outfits = dressed.stream()
                    .map(emitter -> Wardrobe.outfit(program.project(), assets, emitter))
                    .toList();
        }
        list.clear();
        ConfettiWorld confetti = simulation.confetti();
        confetti.trails().forEach(trails -> addPaths(trails.paths(), Wardrobe.Outfit::trail, viewpoint, shown, list));
        confetti.ribbons()
                .forEach(ribbons -> addPaths(ribbons.paths(), Wardrobe.Outfit::ribbon, viewpoint, shown, list));
        List<Pool> pools = confetti.pools();
        // Confetti draws none of a pool's billboards while its first particle is a mesh.
        pools.stream()
                .filter(pool -> !startsWithMesh(pool))
                .forEach(pool -> addPool(pool, Primitive.Sprites.class, shown, list));
        pools.forEach(pool -> addPool(pool, Primitive.Meshes.class, shown, list));
        simulation.stores().stream()
                .filter(store -> shown.test(store.emitter().id()))
                .sorted(DRAW_ORDER)
                .forEach(store -> addStore(store, viewpoint, list));
    }

    private void addPaths(
            List<? extends Polyline> paths,
            Function<Wardrobe.Outfit, Wardrobe.@Nullable PathOutfit> part,
            Viewpoint viewpoint,
            IntPredicate shown,
            DrawList list) {
        for (Polyline path : paths) {
            Wardrobe.PathOutfit outfit = part.apply(outfits.get(path.emitter()));
            if (outfit != null && shown.test(dressed.get(path.emitter()).id())) {
                strips.add(path, outfit, viewpoint, list);
            }
        }
    }

    private boolean startsWithMesh(Pool pool) {
        return pool.size() > 0
                && outfits.get(pool.emitterOf(pool.blocks().getFirst(), 0).index())
                                .particles()
                        instanceof Primitive.Meshes;
    }

    private void addPool(Pool pool, Class<? extends Primitive> kind, IntPredicate shown, DrawList list) {
        pool.forEachRun((emitter, block, start, end) -> {
            Wardrobe.Outfit outfit = outfits.get(emitter.index());
            if (kind.isInstance(outfit.particles()) && shown.test(emitter.id())) {
                list.begin(outfit.particles());
                for (int i = start; i < end; i++) {
                    particle.load(block, i);
                    frames[0] = outfit.flipbook()
                            .frameAt(simulation.time(), block.phase().x()[i]);
                    frames[1] = frames[0];
                    frames[2] = 0;
                    addParticle(outfit, list);
                }
            }
        });
    }

    private void addStore(Store store, Viewpoint viewpoint, DrawList list) {
        Wardrobe.Outfit outfit = outfits.get(store.emitter().index());
        Shading shading = store.emitter().source().shading();
        boolean solid = shading.blend() == Blend.OPAQUE;
        if (!solid) {
            addPaths(store, viewpoint, list);
        }
        list.begin(outfit.particles());
        stacking.visit(store.pool(), shading, viewpoint, (block, index) -> {
            store.load(block, index, particle);
            particle.color[3] = Floats.saturate(particle.color[3]);
            outfit.flipbook().find(block, index, frames);
            addParticle(outfit, list);
        });
        if (solid) {
            addPaths(store, viewpoint, list);
        }
    }

    private void addPaths(Store store, Viewpoint viewpoint, DrawList list) {
        addPaths(store.trails(), Wardrobe.Outfit::trail, viewpoint, _ -> true, list);
        addPaths(store.ribbons(), Wardrobe.Outfit::ribbon, viewpoint, _ -> true, list);
    }

    private void addParticle(Wardrobe.Outfit outfit, DrawList list) {
        if (outfit.particles() instanceof Primitive.Meshes) {
            elements.addMesh(particle, list);
        } else {
            elements.addSprite(particle, frames, list);
        }
    }
}
