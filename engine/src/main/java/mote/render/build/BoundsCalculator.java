package mote.render.build;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.curve.LookupTable;
import mote.model.project.BeamSettings;
import mote.model.project.StripSettings;
import mote.simulation.EffectInstance;
import mote.simulation.PlaybackSimulator;
import mote.simulation.RunningProject;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.ShownBatch;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.PlaybackMotion;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SingleParticle;
import mote.simulation.path.Polyline;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Computes conservative bounds for an effect instance, as it is drawn and as it is read. Particles that are positioned
 * by shaders or wrapped around the camera have infinite bounds.
 */
final class BoundsCalculator {
    /** A beam's total displacement, over all subdivisions and axes, is less than this many times its jaggedness. */
    private static final float MAX_BEAM_DISPLACEMENT = 4.2f;

    private static final float[] NO_MOVE = new float[3];

    private final RenderSetups setups;
    private final ElementExtents extents = new ElementExtents();
    private final ConfettiBounds confettiBounds;
    private final BoundingBox inWorld = new BoundingBox();
    private final BoundingBox ofPlayback = new BoundingBox();
    private final StoreView storeView = new StoreView();
    private final ShownBatch shownBatch = new ShownBatch();
    private final SingleParticle particle = new SingleParticle();
    private final float[] point = new float[3];
    private final float[] move = new float[3];
    private final TrailInterpolator interpolator = new TrailInterpolator();
    private final Vector3f work = new Vector3f();

    /** Where each emitter instance's strip has reached. */
    private final Map<RunningEmitter, float[]> stripHeads = new HashMap<>();

    BoundsCalculator(RenderSetups setups) {
        this.setups = setups;
        confettiBounds = new ConfettiBounds(setups, extents);
    }

    /** The next call overwrites the box. */
    BoundingBox calculate(EffectInstance instance) {
        inWorld.clear();
        for (int i = 0; i < instance.playbacks().size(); i++) {
            PlaybackSimulator simulator = instance.playbacks().get(i);
            ofPlayback.clear();
            addPlayback(ofPlayback, instance.project(), simulator);
            PlaybackMotion motion = simulator.playback().motion;
            inWorld.include(ofPlayback, motion.deformation(), NO_MOVE);
            if (instance.isAsleep()) {
                // When it wakes, its world-space particles will have come along.
                for (int component = 0; component < 3; component++) {
                    move[component] = motion.destination().position[component] - motion.transform.position[component];
                }
                inWorld.include(ofPlayback, motion.deformation(), move);
            }
        }
        return inWorld;
    }

    /** Returns the position of one particle as a box, or an empty one. The next call overwrites it. */
    BoundingBox anyParticle(EffectInstance instance) {
        inWorld.clear();
        if (instance.findAnyParticle(point)) {
            inWorld.include(point, 0);
        }
        return inWorld;
    }

    private void addPlayback(BoundingBox box, RunningProject project, PlaybackSimulator simulator) {
        ConfettiWorld world = simulator.confettiWorld().orElse(null);
        if (world != null) {
            confettiBounds.add(box, project, world, simulator.playback());
        }
        for (int i = 0; i < simulator.stores().size(); i++) {
            ParticleStore store = simulator.stores().get(i);
            if (!store.isEmpty()) {
                RenderSetupBuilder.RenderSetup setup = setups.get(
                        project, simulator.compiled(), store.emitter().index());
                addMote(box, store, setup, 0);
                if (simulator.lag() > 0) {
                    addMote(box, store, setup, simulator.lag());
                }
            }
        }
    }

    private void addMote(
            BoundingBox box, ParticleStore store, RenderSetupBuilder.RenderSetup setup, float lagFraction) {
        if (store.isOnGpu() || store.emitter().source().wrap() != null) {
            box.include(NO_MOVE, Float.POSITIVE_INFINITY);
            return;
        }
        try (StoreView shown = storeView.open(store, lagFraction)) {
            addParticles(box, shown, setup.geometry());
            addPaths(box, shown, store.trails(), setup.trail());
            addPaths(box, shown, store.ribbons(), setup.ribbon());
        }
    }

    private void addParticles(BoundingBox box, StoreView shown, RenderSetupBuilder.ParticleGeometry geometry) {
        ParticleStore store = shown.store();
        float[] radii = extents.radii;
        stripHeads.clear();
        for (int b = 0; b < store.pool().blocks().size(); b++) {
            ParticleBlock block = store.pool().blocks().get(b);
            shownBatch.load(store, block, shown.lagFraction());
            extents.findRadii(geometry, shownBatch.scale, shownBatch.velocity, block.start(), block.end());
            boolean bulges =
                    geometry instanceof RenderSetupBuilder.StripGeometry(StripSettings strip) && strip.smoothing() != 0;
            for (int i = block.start();
                    (bulges || geometry instanceof RenderSetupBuilder.BeamGeometry) && i < block.end();
                    i++) {
                ColumnMath.get(shownBatch.position, i, particle.shown);
                ColumnMath.get(shownBatch.scale, i, particle.scale);
                if (geometry instanceof RenderSetupBuilder.BeamGeometry(BeamSettings beam, LookupTable taper)) {
                    radii[i] = radii[i] * extents.peakOf(taper)
                            + BeamBuilder.span(beam, store, block, i, particle, work)
                                            .length()
                                    * (1 + Math.abs(beam.branchLength()))
                                    * (1 + MAX_BEAM_DISPLACEMENT * Math.abs(beam.jaggedness()));
                } else {
                    addStripBulge(box, store.pool().source(block.row()[i]));
                }
            }
            box.include(shownBatch.position, radii, block.start(), block.end());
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

    private void addPaths(
            BoundingBox box,
            StoreView shown,
            List<? extends Polyline> paths,
            RenderSetupBuilder.@Nullable PathSetup setup) {
        for (int i = 0; setup != null && i < paths.size(); i++) {
            Polyline path = paths.get(i);
            if (path.size() > 1) {
                interpolator.load(path, shown, extents.centerLine);
                extents.addCenterLine(box, path, setup);
            }
        }
    }
}
