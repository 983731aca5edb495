package mote.render.build;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import mote.base.math.FloatMath;
import mote.model.asset.TriangleMesh;
import mote.model.project.BeamSettings;
import mote.model.project.BillboardFacing;
import mote.render.drawlist.SpriteStyle;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SingleParticle;
import mote.simulation.path.Polyline;
import mote.spi.Vec3;

/**
 * Computes conservative bounds for each effect instance. Particles that are positioned by shaders or wrapped around the
 * camera have infinite bounds.
 */
final class BoundsCalculator {
    /** A beam's total displacement, over all subdivisions and axes, is less than this many times its jaggedness. */
    private static final float MAX_BEAM_DISPLACEMENT = 4.2f;

    private final Map<EffectInstance, BoundingBox> boxes = new HashMap<>();
    private final Map<TriangleMesh, Float> radii = new HashMap<>();
    private final SingleParticle particle = new SingleParticle();
    private final float[] point = new float[3];

    private BoundsCalculator() {}

    static Map<EffectInstance, BoundingBox> calculate(
            Simulation simulation, List<RenderSetupBuilder.RenderSetup> setups) {
        BoundsCalculator boundsCalculator = new BoundsCalculator();
        for (ParticlePool pool : simulation.confetti().pools()) {
            boundsCalculator.addParticles(pool, setups, boundsCalculator.particle::load);
        }
        for (ParticleStore store : simulation.stores()) {
            if (store.spawnLog().isPresent() || store.emitter().source().wrap() != null) {
                store.effectInstances()
                        .forEach(effectInstance ->
                                boundsCalculator.of(effectInstance).include(new float[3], Float.POSITIVE_INFINITY));
            } else {
                boundsCalculator.addParticles(
                        store.pool(), setups, (block, index) -> store.load(block, index, boundsCalculator.particle));
            }
        }
        simulation.trails().forEach(boundsCalculator::addPath);
        simulation.ribbons().forEach(boundsCalculator::addPath);
        boundsCalculator.boxes.values().removeIf(BoundingBox::isEmpty);
        return boundsCalculator.boxes;
    }

    private void addParticles(
            ParticlePool pool, List<RenderSetupBuilder.RenderSetup> setups, ObjIntConsumer<ParticleBlock> loader) {
        pool.forEachRun((emitter, block, start, end) -> {
            for (int i = start; i < end; i++) {
                loader.accept(block, i);
                of(pool.effectInstanceOf(block, i))
                        .include(
                                particle.shown,
                                boundingRadius(setups.get(emitter.index()).geometry()));
            }
        });
    }

    private void addPath(Polyline path) {
        BoundingBox box = of(path.effectInstance());
        for (int i = 0; i < path.size(); i++) {
            for (int component = 0; component < 3; component++) {
                point[component] = path.get(i, Polyline.POSITION + component);
            }
            float width = path.hasEdges()
                    ? FloatMath.length(
                            path.get(i, Polyline.EDGE), path.get(i, Polyline.EDGE + 1), path.get(i, Polyline.EDGE + 2))
                    : Math.abs(path.get(i, Polyline.THICKNESS));
            // Use the full width, which leaves room for a width curve and for smoothing.
            box.include(point, width);
        }
    }

    /** Returns the distance in metres from the loaded particle to the farthest point that is drawn for it. */
    private float boundingRadius(RenderSetupBuilder.ParticleGeometry geometry) {
        float width = Math.abs(particle.scale[0]);
        float height = Math.abs(particle.scale[1]);
        return switch (geometry) {
            case RenderSetupBuilder.BillboardGeometry(SpriteStyle style, var _) -> {
                float stretched = style.facing() == BillboardFacing.VELOCITY
                        ? style.stretch()
                                * FloatMath.length(particle.velocity[0], particle.velocity[1], particle.velocity[2])
                        : 0;
                yield FloatMath.length(
                        width * (0.5f + Math.abs(style.pivot().x())),
                        (height + stretched) * (0.5f + Math.abs(style.pivot().y())),
                        0);
            }
            case RenderSetupBuilder.MeshGeometry mesh ->
                radii.computeIfAbsent(mesh.model(), BoundsCalculator::radiusOf)
                        * Math.max(Math.max(width, height), Math.abs(particle.scale[2]));
            case RenderSetupBuilder.BeamGeometry(BeamSettings beam, var _) -> {
                Vec3 end = beam.end();
                float length = beam.endIsInWorld()
                        ? FloatMath.length(
                                end.x() - particle.shown[0], end.y() - particle.shown[1], end.z() - particle.shown[2])
                        : end.length();
                yield width
                        + length
                                * (1 + Math.abs(beam.branchLength()))
                                * (1 + MAX_BEAM_DISPLACEMENT * Math.abs(beam.jaggedness()));
            }
            case RenderSetupBuilder.StripGeometry _ -> width;
        };
    }

    private BoundingBox of(EffectInstance effectInstance) {
        return boxes.computeIfAbsent(effectInstance, _ -> new BoundingBox());
    }

    private static float radiusOf(TriangleMesh model) {
        FloatBuffer floats = model.floats();
        float radius = 0;
        for (int at = 0; at < floats.limit(); at += TriangleMesh.STRIDE) {
            radius = Math.max(radius, FloatMath.length(floats.get(at), floats.get(at + 1), floats.get(at + 2)));
        }
        return radius;
    }
}
