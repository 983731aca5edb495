package mote.render.build;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mote.base.math.FloatMath;
import mote.kernel.curve.LookupTable;
import mote.model.asset.TriangleMesh;
import mote.model.project.BeamSettings;
import mote.model.project.BillboardFacing;
import mote.model.project.StripSettings;
import mote.render.drawlist.SpriteStyle;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SingleParticle;
import mote.simulation.path.ContinuousTrail;
import mote.simulation.path.Polyline;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Computes conservative bounds for each effect instance, at any time in the last step. Particles that are positioned by
 * shaders or wrapped around the camera have infinite bounds.
 */
final class BoundsCalculator {
    /** A beam's total displacement, over all subdivisions and axes, is less than this many times its jaggedness. */
    private static final float MAX_BEAM_DISPLACEMENT = 4.2f;

    private final Map<EffectInstance, BoundingBox> boxes = new HashMap<>();
    private final Map<TriangleMesh, Float> radii = new HashMap<>();
    private final SingleParticle particle = new SingleParticle();
    private final float[] point = new float[3];
    private final StripCenterLine centerLine = new StripCenterLine();
    private final TrailInterpolator interpolator = new TrailInterpolator();
    private final Vector3f work = new Vector3f();
    private final Vector3f beamSpan = new Vector3f();

    /** Where each emitter instance's strip has reached. */
    private final Map<RunningEmitter, float[]> stripHeads = new HashMap<>();

    private final Map<LookupTable, Float> peaks = new HashMap<>();

    private BoundsCalculator() {}

    static Map<EffectInstance, BoundingBox> calculate(
            Simulation simulation, List<RenderSetupBuilder.RenderSetup> setups) {
        BoundsCalculator boundsCalculator = new BoundsCalculator();
        for (ParticlePool pool : simulation.confetti().pools()) {
            boundsCalculator.addConfetti(pool, setups);
        }
        for (ParticleStore store : simulation.stores()) {
            if (store.spawnLog().isPresent() || store.emitter().source().wrap() != null) {
                store.effectInstances()
                        .forEach(effectInstance ->
                                boundsCalculator.of(effectInstance).include(new float[3], Float.POSITIVE_INFINITY));
            } else {
                boundsCalculator.addMote(
                        store, setups.get(store.emitter().index()).geometry());
            }
        }
        simulation
                .trails()
                .forEach(trail -> boundsCalculator.addPath(
                        trail, setups.get(trail.emitter()).trail()));
        simulation
                .ribbons()
                .forEach(ribbon -> boundsCalculator.addPath(
                        ribbon, setups.get(ribbon.emitter()).ribbon()));
        boundsCalculator.boxes.values().removeIf(BoundingBox::isEmpty);
        return boundsCalculator.boxes;
    }

    private void addConfetti(ParticlePool pool, List<RenderSetupBuilder.RenderSetup> setups) {
        pool.forEachRun((emitter, block, start, end) -> {
            for (int i = start; i < end; i++) {
                particle.load(block, i);
                of(pool.effectInstanceOf(block, i))
                        .include(
                                particle.shown,
                                boundingRadius(setups.get(emitter.index()).geometry()));
            }
        });
    }

    private void addMote(ParticleStore store, RenderSetupBuilder.ParticleGeometry geometry) {
        List<ParticleBlock> blocks = store.pool().blocks();
        for (int lag = !blocks.isEmpty() && blocks.getFirst().keepsPrevious() ? 1 : 0; lag >= 0; lag--) {
            store.setLag(lag);
            stripHeads.clear();
            for (ParticleBlock block : blocks) {
                for (int i = 0; i < block.count(); i++) {
                    store.load(block, i, lag, particle);
                    if (geometry instanceof RenderSetupBuilder.BeamGeometry beam) {
                        BeamBuilder.span(beam.beam(), store, block, i, particle, beamSpan);
                    }
                    BoundingBox box = of(store.pool().effectInstanceOf(block, i));
                    box.include(particle.shown, boundingRadius(geometry));
                    if (geometry instanceof RenderSetupBuilder.StripGeometry(StripSettings strip)
                            && strip.smoothing() != 0) {
                        addStripBulge(box, store.pool().source(block.row()[i]));
                    }
                }
            }
        }
    }

    /** Includes the smoothed segment that leads to the loaded particle. */
    private void addStripBulge(BoundingBox box, RunningEmitter emitter) {
        float[] shown = particle.shown;
        float width = Math.abs(particle.scale[0]);
        float[] last = stripHeads.put(emitter, new float[] {shown[0], shown[1], shown[2], width});
        if (last != null) {
            float radius = Math.max(width, last[3])
                    + StripCenterLine.MAX_BULGE
                            * FloatMath.length(shown[0] - last[0], shown[1] - last[1], shown[2] - last[2]);
            box.include(last, radius);
            box.include(shown, radius);
        }
    }

    /** Includes every point at the path's greatest width, since widths slide along it between steps. */
    private void addPath(Polyline path, RenderSetupBuilder.@Nullable PathSetup setup) {
        if (setup == null || path.size() == 0) {
            return;
        }
        centerLine.load(path);
        if (path instanceof ContinuousTrail trail && path.size() > 1) {
            addCenterLine(path, setup);
            interpolator.load(trail, 1, centerLine);
        }
        addCenterLine(path, setup);
    }

    private void addCenterLine(Polyline path, RenderSetupBuilder.PathSetup setup) {
        float widthFactor = setup.width() == null ? 1 : peakOf(setup.width());
        float radius = 0;
        float longestChord = 0;
        for (int i = 0; i < centerLine.size(); i++) {
            float extent = path.hasEdges()
                    ? centerLine.vector(i, StripCenterLine.EDGE, work).length() * (widthFactor + 0.5f)
                    : Math.abs(centerLine.get(i, StripCenterLine.WIDTH)) * widthFactor / 2;
            radius = extent > radius ? extent : radius;
            float chord = i > 0 && setup.style().smoothing() != 0 ? centerLine.chord(i - 1) : 0;
            longestChord = chord > longestChord ? chord : longestChord;
        }
        radius += StripCenterLine.MAX_BULGE * longestChord * (path.hasEdges() ? 2 * widthFactor + 1 : 1);

        BoundingBox box = of(path.effectInstance());
        for (int i = 0; i < centerLine.size(); i++) {
            for (int component = 0; component < 3; component++) {
                point[component] = centerLine.get(i, StripCenterLine.POSITION + component);
            }
            box.include(point, radius);
        }
    }

    /** Returns the greatest magnitude in a table. */
    private float peakOf(LookupTable table) {
        return peaks.computeIfAbsent(table, _ -> {
            float peak = 0;
            for (float[] samples : table.samples()) {
                for (float sample : samples) {
                    peak = Math.max(peak, Math.abs(sample));
                }
            }
            return peak;
        });
    }

    /** Returns the distance in metres from the loaded particle to the farthest point that is drawn for it. */
    private float boundingRadius(RenderSetupBuilder.ParticleGeometry geometry) {
        float width = Math.abs(particle.scale[0]);
        float height = Math.abs(particle.scale[1]);
        return switch (geometry) {
            case RenderSetupBuilder.BillboardGeometry(SpriteStyle style, var _) -> {
                float stretched = style.facing() == BillboardFacing.VELOCITY
                        ? Math.abs(style.stretch())
                                * FloatMath.length(
                                        particle.travelVelocity[0],
                                        particle.travelVelocity[1],
                                        particle.travelVelocity[2])
                        : 0;
                yield FloatMath.length(
                        width * (0.5f + Math.abs(style.pivot().x())),
                        (height + stretched) * (0.5f + Math.abs(style.pivot().y())),
                        0);
            }
            case RenderSetupBuilder.MeshGeometry mesh ->
                radii.computeIfAbsent(mesh.model(), BoundsCalculator::radiusOf)
                        * Math.max(Math.max(width, height), Math.abs(particle.scale[2]));
            case RenderSetupBuilder.BeamGeometry(BeamSettings beam, LookupTable taper) ->
                width * peakOf(taper)
                        + beamSpan.length()
                                * (1 + Math.abs(beam.branchLength()))
                                * (1 + MAX_BEAM_DISPLACEMENT * Math.abs(beam.jaggedness()));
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
