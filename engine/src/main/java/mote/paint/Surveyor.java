package mote.paint;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import mote.asset.Triangles;
import mote.dialect.mote.Store;
import mote.draw.SpriteStyle;
import mote.math.Floats;
import mote.particle.Block;
import mote.particle.Body;
import mote.particle.Playback;
import mote.particle.Pool;
import mote.path.Polyline;
import mote.project.Bolt;
import mote.project.Facing;
import mote.simulation.Simulation;
import mote.spi.Vec3;

/**
 * Finds how far each playing effect reaches, erring on the large side. What shaders place, or the camera, may be
 * anywhere.
 */
final class Surveyor {
    /** A beam's bends stray by less than this many times its jaggedness, all halvings and axes together. */
    private static final float STRAYING = 4.2f;

    private final Map<Playback, Extent> extents = new HashMap<>();
    private final Map<Triangles, Float> radii = new HashMap<>();
    private final Body body = new Body();
    private final float[] point = new float[3];

    private Surveyor() {}

    static Map<Playback, Extent> survey(Simulation simulation, List<Wardrobe.Outfit> outfits) {
        Surveyor surveyor = new Surveyor();
        for (Pool pool : simulation.confetti().pools()) {
            surveyor.addParticles(pool, outfits, surveyor.body::load);
        }
        for (Store store : simulation.stores()) {
            if (store.swarm().isPresent() || store.emitter().source().wrap() != null) {
                store.playbacks()
                        .forEach(playback -> surveyor.of(playback).include(new float[3], Float.POSITIVE_INFINITY));
            } else {
                surveyor.addParticles(store.pool(), outfits, (block, index) -> store.load(block, index, surveyor.body));
            }
        }
        simulation.trails().forEach(surveyor::addPath);
        simulation.ribbons().forEach(surveyor::addPath);
        surveyor.extents.values().removeIf(Extent::isEmpty);
        return surveyor.extents;
    }

    private void addParticles(Pool pool, List<Wardrobe.Outfit> outfits, ObjIntConsumer<Block> loader) {
        pool.forEachRun((emitter, block, start, end) -> {
            for (int i = start; i < end; i++) {
                loader.accept(block, i);
                of(pool.playbackOf(block, i))
                        .include(body.shown, reach(outfits.get(emitter.index()).cut()));
            }
        });
    }

    private void addPath(Polyline path) {
        Extent extent = of(path.playback());
        for (int i = 0; i < path.size(); i++) {
            for (int lane = 0; lane < 3; lane++) {
                point[lane] = path.get(i, Polyline.POSITION + lane);
            }
            float width = path.hasEdges()
                    ? Floats.length(
                            path.get(i, Polyline.EDGE), path.get(i, Polyline.EDGE + 1), path.get(i, Polyline.EDGE + 2))
                    : Math.abs(path.get(i, Polyline.THICKNESS));
            // The whole width, which leaves room for a width curve and for smoothing.
            extent.include(point, width);
        }
    }

    /** Metres from the loaded particle to the farthest point that is drawn for it. */
    private float reach(Wardrobe.Cut cut) {
        float width = Math.abs(body.scale[0]);
        float height = Math.abs(body.scale[1]);
        return switch (cut) {
            case Wardrobe.Card(SpriteStyle style, var _) -> {
                float stretched = style.facing() == Facing.VELOCITY
                        ? style.stretch() * Floats.length(body.velocity[0], body.velocity[1], body.velocity[2])
                        : 0;
                yield Floats.length(
                        width * (0.5f + Math.abs(style.pivot().x())),
                        (height + stretched) * (0.5f + Math.abs(style.pivot().y())),
                        0);
            }
            case Wardrobe.Solid solid ->
                radii.computeIfAbsent(solid.model(), Surveyor::radiusOf)
                        * Math.max(Math.max(width, height), Math.abs(body.scale[2]));
            case Wardrobe.Lightning(Bolt bolt, var _) -> {
                Vec3 end = bolt.end();
                float length = bolt.endIsInWorld()
                        ? Floats.length(end.x() - body.shown[0], end.y() - body.shown[1], end.z() - body.shown[2])
                        : end.length();
                yield width
                        + length * (1 + Math.abs(bolt.branchLength())) * (1 + STRAYING * Math.abs(bolt.jaggedness()));
            }
            case Wardrobe.Threaded _ -> width;
        };
    }

    private Extent of(Playback playback) {
        return extents.computeIfAbsent(playback, _ -> new Extent());
    }

    private static float radiusOf(Triangles model) {
        FloatBuffer floats = model.floats();
        float radius = 0;
        for (int at = 0; at < floats.limit(); at += Triangles.STRIDE) {
            radius = Math.max(radius, Floats.length(floats.get(at), floats.get(at + 1), floats.get(at + 2)));
        }
        return radius;
    }
}
