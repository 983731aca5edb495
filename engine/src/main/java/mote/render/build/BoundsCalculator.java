package mote.render.build;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.IntFunction;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.curve.LookupTable;
import mote.model.asset.TriangleMesh;
import mote.model.project.BeamSettings;
import mote.model.project.BillboardFacing;
import mote.model.project.StripSettings;
import mote.render.element.SpriteStyle;
import mote.simulation.EffectInstance;
import mote.simulation.PlaybackSimulator;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.ShownBatch;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.PlaybackMotion;
import mote.simulation.particle.RunningEmitter;
import mote.simulation.particle.SingleParticle;
import mote.simulation.path.Polyline;
import mote.spi.Column;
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
    private final StoreView storeView = new StoreView();
    private final Map<TriangleMesh, Float> modelRadii = new WeakHashMap<>();
    private final ShownBatch shownBatch = new ShownBatch();
    private final float[] radii = new float[ParticleBlock.SIZE];
    private final SingleParticle particle = new SingleParticle();
    private final float[] point = new float[3];
    private final StripCenterLine centerLine = new StripCenterLine();
    private final TrailInterpolator interpolator = new TrailInterpolator();
    private final Vector3f work = new Vector3f();

    /** Where each emitter instance's strip has reached. */
    private final Map<RunningEmitter, float[]> stripHeads = new HashMap<>();

    private final Map<LookupTable, Float> peaks = new WeakHashMap<>();

    BoundsCalculator(RenderSetups setups) {
        this.setups = setups;
    }

    Optional<BoundingBox> calculate(EffectInstance instance) {
        BoundingBox inWorld = new BoundingBox();
        for (PlaybackSimulator playback : instance.playbacks()) {
            BoundingBox box = new BoundingBox();
            playback.confettiWorld()
                    .ifPresent(world -> addConfetti(
                            box,
                            world,
                            playback.playback(),
                            index -> setups.get(instance.project(), world.compiled(), index)));
            for (ParticleStore store : playback.stores()) {
                if (store.isEmpty()) {
                    continue;
                }
                RenderSetupBuilder.RenderSetup setup = setups.get(
                        instance.project(), playback.compiled(), store.emitter().index());
                addMote(box, store, setup, 0);
                if (playback.lag() > 0) {
                    addMote(box, store, setup, playback.lag());
                }
            }
            PlaybackMotion motion = playback.playback().motion;
            inWorld.include(box, motion.deformation(), NO_MOVE);
            if (instance.isAsleep()) {
                // When it wakes, its world-space particles will have come along.
                for (int component = 0; component < 3; component++) {
                    point[component] = motion.destination().position[component] - motion.transform.position[component];
                }
                inWorld.include(box, motion.deformation(), point);
            }
        }
        return inWorld.isEmpty() ? Optional.empty() : Optional.of(inWorld);
    }

    private void addConfetti(
            BoundingBox box,
            ConfettiWorld world,
            EffectPlayback playback,
            IntFunction<RenderSetupBuilder.RenderSetup> setupOf) {
        for (ParticlePool pool : world.pools()) {
            pool.forEachRun((emitter, block, start, end) -> {
                findRadii(setupOf.apply(emitter.index()).geometry(), block.scale(), block.velocity(), start, end);
                for (int from = start, to; from < end; from = to) {
                    to = pool.endOfPlayback(block, from, end);
                    if (pool.playbackOf(block, from).equals(playback)) {
                        box.include(block.shown(), radii, from, to);
                    }
                }
            });
        }
        world.trails()
                .forEach(trails -> addConfetti(
                        box,
                        trails.paths(),
                        playback,
                        index -> setupOf.apply(index).trail()));
        world.ribbons()
                .forEach(ribbons -> addConfetti(
                        box,
                        ribbons.paths(),
                        playback,
                        index -> setupOf.apply(index).ribbon()));
    }

    private void addConfetti(
            BoundingBox box,
            List<? extends Polyline> paths,
            EffectPlayback playback,
            IntFunction<RenderSetupBuilder.@Nullable PathSetup> setupOf) {
        for (Polyline path : paths) {
            if (path.playback().equals(playback)) {
                centerLine.load(path);
                addCenterLine(box, path, Objects.requireNonNull(setupOf.apply(path.emitter())));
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
        stripHeads.clear();
        for (int b = 0; b < store.pool().blocks().size(); b++) {
            ParticleBlock block = store.pool().blocks().get(b);
            shownBatch.load(store, block, shown.lagFraction());
            findRadii(geometry, shownBatch.scale, shownBatch.velocity, block.start(), block.end());
            boolean bulges =
                    geometry instanceof RenderSetupBuilder.StripGeometry(StripSettings strip) && strip.smoothing() != 0;
            for (int i = block.start();
                    (bulges || geometry instanceof RenderSetupBuilder.BeamGeometry) && i < block.end();
                    i++) {
                ColumnMath.get(shownBatch.position, i, particle.shown);
                ColumnMath.get(shownBatch.scale, i, particle.scale);
                if (geometry instanceof RenderSetupBuilder.BeamGeometry(BeamSettings beam, LookupTable taper)) {
                    radii[i] = radii[i] * peakOf(taper)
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
        for (Polyline path : paths) {
            if (setup != null && path.size() > 1) {
                interpolator.load(path, shown, centerLine);
                addCenterLine(box, path, setup);
            }
        }
    }

    /** Includes every point at the path's greatest width. */
    private void addCenterLine(BoundingBox box, Polyline path, RenderSetupBuilder.PathSetup setup) {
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

        for (int i = 0; i < centerLine.size(); i++) {
            for (int component = 0; component < 3; component++) {
                point[component] = centerLine.get(i, StripCenterLine.POSITION + component);
            }
            box.include(point, radius);
        }
    }

    /** Returns the greatest magnitude in a table. */
    private float peakOf(LookupTable table) {
        return peaks.computeIfAbsent(table, key -> {
            float peak = 0;
            for (float[] samples : table.samples()) {
                for (float sample : samples) {
                    peak = Math.max(peak, Math.abs(sample));
                }
            }
            return peak;
        });
    }

    /**
     * Finds the distance in metres from each particle to the farthest point of its sprite or mesh, or else its width.
     */
    private void findRadii(
            RenderSetupBuilder.ParticleGeometry geometry, Column scale, Column velocity, int start, int end) {
        if (geometry instanceof RenderSetupBuilder.BillboardGeometry billboard) {
            SpriteStyle style = billboard.style();
            float across = 0.5f + Math.abs(style.pivot().x());
            float along = 0.5f + Math.abs(style.pivot().y());
            boolean stretches = style.facing() == BillboardFacing.VELOCITY;
            for (int i = start; i < end; i++) {
                float height = Math.abs(scale.y()[i])
                        + (stretches ? Math.abs(style.stretch()) * ColumnMath.length(velocity, i) : 0);
                radii[i] = FloatMath.length(scale.x()[i] * across, height * along, 0);
            }
        } else if (geometry instanceof RenderSetupBuilder.MeshGeometry mesh) {
            float radius = modelRadii.computeIfAbsent(mesh.model(), BoundsCalculator::radiusOf);
            for (int i = start; i < end; i++) {
                radii[i] = radius
                        * Math.max(Math.max(Math.abs(scale.x()[i]), Math.abs(scale.y()[i])), Math.abs(scale.z()[i]));
            }
        } else {
            for (int i = start; i < end; i++) {
                radii[i] = Math.abs(scale.x()[i]);
            }
        }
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
