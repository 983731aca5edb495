package mote.render.build;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Function;
import mote.simulation.RunningProject;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.path.Polyline;
import org.jspecify.annotations.Nullable;

/**
 * Finds the bounds of playbacks' {@code confetti} emitters. The playbacks in a world have their particles mixed in its
 * pools, so one pass finds the boxes of them all, and those are kept until the world changes.
 */
final class ConfettiBounds {
    private final RenderSetups setups;
    private final ElementExtents extents;

    /** A playback refers to its world, so one map within the other would keep both alive. */
    private final Map<ConfettiWorld, LastPass> lastPasses = new WeakHashMap<>();

    private final Map<EffectPlayback, PlaybackBox> boxes = new WeakHashMap<>();

    /** The number of the latest pass over any world, from 1. */
    private long passes;

    private static final class LastPass {
        long number;
        long worldRevision = -1;
    }

    /** The box is out of date unless it is from the last pass over the playback's world. */
    private static final class PlaybackBox {
        final BoundingBox box = new BoundingBox();
        long pass;
    }

    ConfettiBounds(RenderSetups setups, ElementExtents extents) {
        this.setups = setups;
        this.extents = extents;
    }

    /** Includes a playback's particles and paths in a box. */
    void add(BoundingBox box, RunningProject project, ConfettiWorld world, EffectPlayback playback) {
        LastPass last = lastPasses.computeIfAbsent(world, key -> new LastPass());
        if (last.worldRevision != world.revision()) {
            last.worldRevision = world.revision();
            last.number = ++passes;
            findAll(project, world);
        }
        PlaybackBox found = boxes.get(playback);
        if (found != null && found.pass == last.number) {
            box.include(found.box);
        }
    }

    private void findAll(RunningProject project, ConfettiWorld world) {
        for (int i = 0; i < world.pools().size(); i++) {
            ParticlePool pool = world.pools().get(i);
            for (int b = 0; b < pool.blocks().size(); b++) {
                addParticles(project, world, pool, pool.blocks().get(b));
            }
        }
        for (int i = 0; i < world.trails().size(); i++) {
            addPaths(project, world, world.trails().get(i).paths(), RenderSetupBuilder.RenderSetup::trail);
        }
        for (int i = 0; i < world.ribbons().size(); i++) {
            addPaths(project, world, world.ribbons().get(i).paths(), RenderSetupBuilder.RenderSetup::ribbon);
        }
    }

    /** The lambda of a {@link ParticlePool#forEachRun} would be garbage for each world in each frame. */
    private void addParticles(RunningProject project, ConfettiWorld world, ParticlePool pool, ParticleBlock block) {
        for (int start = block.start(), end; start < block.end(); start = end) {
            end = pool.endOfRun(block, start);
            RenderSetupBuilder.RenderSetup setup = setups.get(
                    project, world.compiled(), pool.emitterOf(block, start).index());
            extents.findRadii(setup.geometry(), block.scale(), block.velocity(), start, end);
            for (int from = start, to; from < end; from = to) {
                to = pool.endOfPlayback(block, from, end);
                boxOf(pool.playbackOf(block, from)).include(block.shown(), extents.radii, from, to);
            }
        }
    }

    private void addPaths(
            RunningProject project,
            ConfettiWorld world,
            List<? extends Polyline> paths,
            Function<RenderSetupBuilder.RenderSetup, RenderSetupBuilder.@Nullable PathSetup> pathSetupOf) {
        for (int i = 0; i < paths.size(); i++) {
            Polyline path = paths.get(i);
            RenderSetupBuilder.RenderSetup setup = setups.get(project, world.compiled(), path.emitter());
            extents.centerLine.load(path);
            extents.addCenterLine(boxOf(path.playback()), path, Objects.requireNonNull(pathSetupOf.apply(setup)));
        }
    }

    private BoundingBox boxOf(EffectPlayback playback) {
        PlaybackBox found = boxes.computeIfAbsent(playback, key -> new PlaybackBox());
        if (found.pass != passes) {
            found.pass = passes;
            found.box.clear();
        }
        return found.box;
    }
}
