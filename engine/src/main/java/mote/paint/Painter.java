package mote.paint;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import mote.asset.Assets;
import mote.dialect.confetti.ConfettiWorld;
import mote.draw.DrawList;
import mote.draw.Primitive;
import mote.draw.Viewpoint;
import mote.math.Floats;
import mote.particle.Pool;
import mote.path.Polyline;
import mote.simulation.Simulation;
import org.jspecify.annotations.Nullable;

/** Fills draw lists from one simulation. */
public final class Painter {
    private final Simulation simulation;
    private final List<Wardrobe.Outfit> outfits;
    private final StripBuilder strips = new StripBuilder();
    private final Elements elements = new Elements();

    public Painter(Simulation simulation, Assets assets) {
        this.simulation = simulation;
        Wardrobe wardrobe = new Wardrobe(simulation.program().project(), assets);
        outfits = simulation.program().emitters().stream()
                .map(emitter -> wardrobe.outfit(emitter.source()))
                .toList();
    }

    /**
     * Replaces the list's contents with the present frame.
     *
     * @param shown which emitters to draw, by id
     */
    public void fill(DrawList list, Viewpoint viewpoint, IntPredicate shown) {
        list.clear();
        ConfettiWorld confetti = simulation.confetti();
        confetti.trails().forEach(trails -> addPaths(trails.paths(), Wardrobe.Outfit::trail, viewpoint, shown, list));
        confetti.ribbons()
                .forEach(ribbons -> addPaths(ribbons.paths(), Wardrobe.Outfit::ribbon, viewpoint, shown, list));
        List<Pool> pools = confetti.pools();
        pools.forEach(pool -> addSprites(pool, shown, list));
        pools.forEach(pool -> addMeshes(pool, shown, list));
    }

    private void addPaths(
            List<? extends Polyline> paths,
            Function<Wardrobe.Outfit, Wardrobe.@Nullable PathOutfit> part,
            Viewpoint viewpoint,
            IntPredicate shown,
            DrawList list) {
        for (Polyline path : paths) {
            Wardrobe.PathOutfit outfit = part.apply(outfits.get(path.emitter()));
            if (outfit != null
                    && shown.test(
                            simulation.program().emitters().get(path.emitter()).id())) {
                strips.add(path, outfit, viewpoint.eye(), list);
            }
        }
    }

    /** Confetti draws none of a pool's billboards while its first particle is a mesh. */
    private void addSprites(Pool pool, IntPredicate shown, DrawList list) {
        if (pool.size() == 0
                || outfits.get(pool.emitterOf(pool.blocks().getFirst(), 0).index())
                                .particles()
                        instanceof Primitive.Meshes) {
            return;
        }
        pool.forEachRun((emitter, block, start, end) -> {
            Wardrobe.Outfit outfit = outfits.get(emitter.index());
            if (outfit.particles() instanceof Primitive.Sprites && shown.test(emitter.id())) {
                list.begin(outfit.particles());
                for (int i = start; i < end; i++) {
                    float frame = (float) (Floats.unsigned(simulation.time() * outfit.frameRate()
                                    + block.phase().x()[i])
                            % outfit.frames());
                    elements.addSprite(block, i, frame, frame, 0, list);
                }
            }
        });
    }

    private void addMeshes(Pool pool, IntPredicate shown, DrawList list) {
        pool.forEachRun((emitter, block, start, end) -> {
            if (outfits.get(emitter.index()).particles() instanceof Primitive.Meshes meshes
                    && shown.test(emitter.id())) {
                list.begin(meshes);
                for (int i = start; i < end; i++) {
                    elements.addMesh(block, i, list);
                }
            }
        });
    }
}
