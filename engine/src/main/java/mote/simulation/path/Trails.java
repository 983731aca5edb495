package mote.simulation.path;

import java.util.List;
import java.util.function.Predicate;
import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.model.project.Trail;
import mote.simulation.particle.Clock;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.WorkerPool;
import mote.simulation.path.TrailStyles.Style;

/** The trails of one pool of {@code confetti} particles, whose ends move by whole points. */
public final class Trails implements SimulationState {
    private static final int TRAILS_PER_JOB = 128;
    private static final int PREFETCH_BATCH = 16;

    private final WorkerPool.Job advance = this::advance;
    private final LinkableParticles particleIndex;
    private final SimulationContext context;
    private final Clock clock;
    private final PathList<TrailPath> trails;
    private final TrailStyles styles = new TrailStyles();

    /** This many trails, the first ones, may gain a point in this step. Threads then need not touch the budget. */
    private int growthBudget;

    private static final class TrailPath extends Polyline {
        final float[] color = new float[4];
        int style;
        int particle;
        /** Its particle's index in the {@link LinkableParticles}; below 0 once that has died. */
        int index;
        /** Whether it needed one more point in this step. */
        boolean grew;
        /** When its particle was last looked up, which is when it died if it has. */
        float lastLookupTime;
    }

    public Trails(LinkableParticles particleIndex, SimulationContext context, Clock clock) {
        this.particleIndex = particleIndex;
        this.context = context;
        this.clock = clock;
        trails = new PathList<>(TrailPath::new, context.system.pathPoints);
    }

    public List<? extends Polyline> paths() {
        return trails.live();
    }

    /** Starts an empty trail for each of a range of new particles. */
    public void begin(int emitter, Trail trail, ParticleBlock block, int start, int end) {
        int style = styles.indexOf(emitter, trail);
        // An empty trail counts as a point; otherwise trails that never gain one would be unlimited.
        for (int i = start; i < end && context.system.pathPoints.takeAll(1); i++) {
            long id = particleIndex.publicId(block.id()[i]);
            TrailPath trailPath = trails.add(particleIndex.playbackOf(block.row()[i]), emitter, id, id);
            trailPath.style = style;
            trailPath.particle = block.id()[i];
            trailPath.index = 0;
        }
    }

    public void removeIf(Predicate<EffectPlayback> isRemoved) {
        int before = trails.live().size();
        trails.removeIf(trail -> isRemoved.test(trail.playback()));
        context.system.pathPoints.release(before - trails.live().size());
    }

    /** Restyles an emitter's trails, existing and future. */
    public void updateValues(int emitter, Trail changed) {
        styles.replace(emitter, changed);
    }

    public void update(WorkerPool workers) {
        List<TrailPath> live = trails.live();
        float time = clock.time();
        for (int i = live.size() - 1; i >= 0; i--) {
            TrailPath trailPath = live.get(i);
            if (trailPath.index >= 0) {
                trailPath.index = particleIndex.indexOf(trailPath.particle, trailPath.index);
                trailPath.lastLookupTime = time;
            }
            if (trailPath.index < 0
                    && time >= styles.get(trailPath.style).trail().persistenceLifetime() + trailPath.lastLookupTime) {
                trails.swapRemove(i);
                context.system.pathPoints.release(1);
            }
        }
        growthBudget = context.system.pathPoints.remaining();
        workers.run(Math.ceilDiv(live.size(), TRAILS_PER_JOB), advance);
        for (int i = 0; i < live.size(); i++) {
            TrailPath trailPath = live.get(i);
            if (trailPath.grew && i < growthBudget) {
                context.system.pathPoints.take(1);
            } else if (trailPath.grew) {
                context.system.pathPoints.markReached();
            }
            context.system.pathPoints.release(
                    styles.get(trailPath.style).styler().dropExpired(trailPath, time));
        }
    }

    private void advance(int job, int worker) {
        List<TrailPath> live = trails.live();
        float time = clock.time();
        int end = Math.min((job + 1) * TRAILS_PER_JOB, live.size());

        for (int i = job * TRAILS_PER_JOB; i < end; i++) {
            if (i % PREFETCH_BATCH == 0) {
                prefetch(i, Math.min(i + PREFETCH_BATCH, end));
            }
            TrailPath trailPath = live.get(i);
            Style style = styles.get(trailPath.style);
            trailPath.grew = false;
            if (trailPath.index >= 0) {
                follow(trailPath, style, time, i < growthBudget);
            }
            style.styler().style(trailPath, trailPath.color, trailPath.color, time);
        }
    }

    /** Prefetches trails, whose points and particles lie anywhere in memory. */
    private void prefetch(int start, int end) {
        float sum = 0;
        for (int i = start; i < end; i++) {
            TrailPath trailPath = trails.live().get(i);
            sum += particleIndex.prefetch(trailPath.index) + trailPath.color[0] + trailPath.prefetch();
        }
        Prefetch.consume(sum);
    }

    private void follow(TrailPath trailPath, Style style, float time, boolean mayGrow) {
        Trail trail = style.trail();
        int particle = trailPath.index;
        Integer maxPoints = trail.maximumSegmentCount();
        ColumnMath.get(particleIndex.color, particle, trailPath.color);
        int head = trailPath.size() - 1;
        if (head < 0) {
            trailPath.reserve(style.expectedPoints(trails.live().size()));
        }

        float moved = head < 0 ? 0 : trailPath.distance(head, particleIndex.position, particle);
        boolean due = head < 0
                || moved > trail.minimumSpawnDistance()
                || (trail.maximumSpawnTime() != null
                        && time - trailPath.get(head, Polyline.SPAWN_TIME) > trail.maximumSpawnTime());
        boolean full = maxPoints != null && trailPath.size() >= Integer.toUnsignedLong(maxPoints);
        trailPath.grew = due && !full;
        if (due && (full || mayGrow)) {
            trailPath.append(time, head < 0 ? 0 : trailPath.get(head, Polyline.DISTANCE) + moved, 1);
            trailPath.setPosition(head + 1, particleIndex.position, particle);

            if (full) {
                trailPath.dropFromTail(1);
            }
        }
    }
}
