package mote.paint;

import java.util.Objects;
import mote.dialect.mote.Store;
import mote.draw.DrawList;
import mote.glsl.Recipe;
import mote.math.Quaternions;
import mote.particle.Body;
import mote.project.Blend;
import mote.project.Emitter;
import mote.project.Shading;
import mote.project.Streamer;
import mote.spi.Vec3;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Draws one {@code mote} emitter after another. */
final class StorePainter {
    private final Elements elements = new Elements();
    private final SpriteColumns sprites = new SpriteColumns();
    private final Cards cards = new Cards();
    private final Bolts bolts = new Bolts();
    private final PathPainter paths = new PathPainter();
    private final Stacking stacking = new Stacking();
    private final Sitter sitter = new Sitter();
    private final float[] frames = new float[3];
    private final float[] alignment = new float[4];
    private final Vector3f work = new Vector3f();
    private final Quaternionf turn = new Quaternionf();

    final SwarmPainter swarms;

    StorePainter(Recipe.Providers providers) {
        swarms = new SwarmPainter(providers);
    }

    /** From now on draws things as they were a share of a step ago. */
    void goBack(float share, float step) {
        sitter.back = share;
        sitter.lag = share * step;
    }

    /** Paths go under their particles, unless those are solid and must be there first to hide them. */
    void add(Store store, Wardrobe.Outfit outfit, float time, Sight sight, DrawList list) {
        Shading shading = store.emitter().source().shading();
        store.lookBack(sitter.back);
        if (shading.blend() != Blend.OPAQUE) {
            addPaths(store, outfit, time, sight, list);
        }
        if (store.swarm().isPresent()) {
            swarms.add(store, store.swarm().get(), outfit, time, sitter, sight, list);
        } else if (outfit.cut() instanceof Wardrobe.Threaded(Streamer streamer)) {
            paths.addThreads(store, outfit.coat(), streamer, sitter, time - sitter.lag, sight, list);
        } else if (outfit.cut() instanceof Wardrobe.Card card && outfit.isInstanced() && isDrawnAsStored(store)) {
            list.begin(outfit.instanced());
            sprites.addMote(store.pool(), card.flipbook(), sitter, list);
        } else {
            stacking.visit(store.pool(), shading.stacking(), sight.back, visitor(store, outfit, sight, list));
        }
        if (shading.blend() == Blend.OPAQUE) {
            addPaths(store, outfit, time, sight, list);
        }
        store.lookBack(0);
    }

    private static boolean isDrawnAsStored(Store store) {
        Emitter emitter = store.emitter().source();
        return !store.isLocal()
                && emitter.wrap() == null
                && emitter.shading().stacking() == Shading.Sort.YOUNGEST_ON_TOP;
    }

    private Stacking.Visitor visitor(Store store, Wardrobe.Outfit outfit, Sight sight, DrawList list) {
        Coat coat = outfit.coat();
        Wardrobe.Cut cut = outfit.cut();
        Vec3 wrap = store.emitter().source().wrap();
        if (outfit.isInstanced()) {
            list.begin(outfit.instanced());
        }
        return (block, index) -> {
            if (!store.pool().playbackOf(block, index).visible || !sitter.load(store, block, index)) {
                return;
            }
            if (wrap != null) {
                Wrapping.apply(wrap, sight.eye, sitter.body);
            }
            if (cut instanceof Wardrobe.Card card) {
                card.flipbook().find(sitter, block.phase().x()[index], frames);
                addCard(coat, card, sight, list);
            } else if (cut instanceof Wardrobe.Solid solid) {
                addSolid(coat, solid, sight, list);
            } else if (cut instanceof Wardrobe.Lightning lightning) {
                bolts.add(sitter, coat, lightning, sight, list);
            }
        };
    }

    private void addCard(Coat coat, Wardrobe.Card card, Sight sight, DrawList list) {
        if (coat.treatment() == null) {
            elements.addSprite(sitter.body, frames, list);
        } else {
            cards.add(sitter, coat, card.style(), frames, sight, list);
        }
    }

    private void addSolid(Coat coat, Wardrobe.Solid solid, Sight sight, DrawList list) {
        Body body = sitter.body;
        if (solid.alignsToVelocity() && work.set(body.velocity).lengthSquared() > 0) {
            turn.rotationTo(0, 1, 0, work.x, work.y, work.z);
            alignment[0] = turn.x;
            alignment[1] = turn.y;
            alignment[2] = turn.z;
            alignment[3] = turn.w;
            Quaternions.prepend(alignment, body.rotation);
        }
        if (coat.treatment() == null) {
            elements.addMesh(body, list);
            return;
        }
        // A model counts as a metre wide, so its scale is its width.
        float least = sight.metres(coat.minimumWidth(), work.set(body.shown));
        for (int lane = 0; lane < 3; lane++) {
            body.scale[lane] = Math.copySign(Math.max(Math.abs(body.scale[lane]), least), body.scale[lane]);
        }
        float variation = Coat.variation(sitter.seed);
        elements.addTreatedMesh(
                sitter,
                coat,
                solid.tail() == null ? 0 : solid.tail().between(sitter.lived, variation),
                solid.head() == null ? 1 : solid.head().between(sitter.lived, variation),
                list);
    }

    private void addPaths(Store store, Wardrobe.Outfit outfit, float time, Sight sight, DrawList list) {
        store.trails()
                .forEach(trail ->
                        paths.addMote(trail, Objects.requireNonNull(outfit.trail()), time, sitter.lag, sight, list));
        store.ribbons()
                .forEach(ribbon -> paths.addMote(
                        ribbon, Objects.requireNonNull(outfit.ribbon()), time - sitter.lag, 0, sight, list));
    }
}
