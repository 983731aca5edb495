package mote.simulation.path;

import java.util.List;
import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.model.project.Trail;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.WorkerPool;
import mote.simulation.path.TrailStyles.Style;

/** The trails of one {@code mote} emitter. */
public final class ContinuousTrails implements SimulationState {
    private static final int TRAILS_PER_JOB = 128;
    private static final int PREFETCH_BATCH = 16;

    private final WorkerPool.Job advance = this::advance;
    private final LinkableParticles particles;
    private final SimulationContext context;
    private final WorkerPool workers;
    private final Emitters emitters;
    private final PathList<ContinuousTrail> trails;
    private final TrailStyles styles = new TrailStyles();

    /** A point's floats for each thread. */
    private final float[][] points;

    /** The first of the trails that take the current step. */
    private int firstDue;

    /** This many of those may gain a point. Threads then need not touch the budget. */
    private int growthBudget;

    /** The emitter instances, by their rows. */
    public interface Emitters {
        /** Whether live particles move, rotate and scale with them. */
        boolean carryParticles();

        /** Returns the scale that one gives its particles. */
        float scale(int row);

        /** Whether one has jumped in this step, without passing through the positions between. */
        boolean hasJumped(int row);

        /** Whether one moves with its effect. */
        boolean isAttached(int row);
    }

    /** The particles must be gathered before the dead are removed, so that a trail reaches the place of death. */
    public ContinuousTrails(
            LinkableParticles particles, SimulationContext context, WorkerPool workers, Emitters emitters) {
        this.particles = particles;
        this.context = context;
        this.workers = workers;
        this.emitters = emitters;
        trails = new PathList<>(ContinuousTrail::new, context.system.pathPoints);
        // Padded, so that threads share no cache line.
        points = new float[workers.size()][ContinuousTrail.MAX_STRIDE + Prefetch.FLOATS_PER_CACHE_LINE];
    }

    public List<ContinuousTrail> paths() {
        return trails.live();
    }

    /**
     * Starts the trail of a new particle.
     *
     * @param point the position and a blade's edge, laid out as in a {@link Polyline}
     * @param time the seconds from the start of the step to the particle's birth
     */
    public void begin(int emitter, Trail settings, int particle, int row, float[] point, float time) {
        if (context.system.pathPoints.takeAll(1)) {
            long id = particles.publicId(particle);
            ContinuousTrail trail = trails.add(particles.playbackOf(row), emitter, id, id);
            trail.style = styles.indexOf(emitter, settings);
            trail.particle = particle;
            trail.index = 0;
            trail.isAttached = emitters.isAttached(row);
            trail.setScale(emitters.scale(row));
            trail.begin(
                    point,
                    time,
                    settings.blade() != null,
                    styles.get(trail.style).expectedPoints(paths().size()));
        }
    }

    public void clear() {
        trails.removeIf(trail -> true);
    }

    /** Restyles an emitter's trails, existing and future. */
    public void updateValues(int emitter, Trail changed) {
        styles.replace(emitter, changed);
    }

    /**
     * Advances the trails to a step. While prewarming that is in the past, and only the newest have yet to reach it.
     */
    public void update(long step) {
        List<ContinuousTrail> live = trails.live();
        firstDue = live.size();
        while (firstDue > 0 && live.get(firstDue - 1).lastStep < step) {
            ContinuousTrail trail = live.get(--firstDue);
            trail.lastStep = step;
            trail.steps++;
            trail.baseSteps += context.stepInterval();
            findParticle(trail);
            if (timeOf(trail)
                            >= trail.deathTime + styles.get(trail.style).trail().persistenceLifetime()
                    || (trail.detached && trail.size() == 0)) {
                trails.swapRemove(firstDue);
            }
        }

        growthBudget = context.system.pathPoints.remaining();
        workers.run(Math.ceilDiv(live.size() - firstDue, TRAILS_PER_JOB), advance);
        for (int i = firstDue; i < live.size(); i++) {
            ContinuousTrail trail = live.get(i);
            if (trail.size() > trail.countedPoints) {
                context.system.pathPoints.take(trail.size() - trail.countedPoints);
            } else {
                context.system.pathPoints.release(trail.countedPoints - trail.size());
            }
            trail.countedPoints = trail.size();
            if (trail.wasRefused) {
                context.system.pathPoints.markReached();
            }
        }
    }

    private float timeOf(ContinuousTrail trail) {
        return (float) ((double) trail.baseSteps * context.baseStep());
    }

    private void findParticle(ContinuousTrail trail) {
        if (trail.deathTime != Float.POSITIVE_INFINITY) {
            trail.index = -1;
            return;
        }
        trail.index = particles.indexOf(trail.particle, trail.index);
        if (trail.index < 0 || particles.isDying(trail.index)) {
            trail.deathTime = timeOf(trail);
        }
        if (trail.index >= 0 && !trail.detached && emitters.carryParticles()) {
            int row = particles.row[trail.index];
            if (trail.steps > 1 && emitters.hasJumped(row)) {
                split(trail, row);
            } else {
                trail.setScale(emitters.scale(row));
            }
        }
    }

    /** Leaves a trail where it is, and starts another where its particle has jumped to. */
    private void split(ContinuousTrail trail, int row) {
        Trail settings = styles.get(trail.style).trail();
        trail.detach(settings, timeOf(trail));
        particles.trailPoint(trail.index, emitters.scale(row), points[0]);
        int before = paths().size();
        begin(trail.emitter(), settings, trail.particle, row, points[0], context.step());
        if (paths().size() > before) {
            ContinuousTrail next = paths().getLast();
            next.index = trail.index;
            next.lastStep = trail.lastStep;
            next.steps = 1;
            next.baseSteps = context.stepInterval();
        }
    }

    private void advance(int job, int worker) {
        List<ContinuousTrail> live = trails.live();
        int start = firstDue + job * TRAILS_PER_JOB;
        int end = Math.min(start + TRAILS_PER_JOB, live.size());
        for (int i = start; i < end; i++) {
            if ((i - start) % PREFETCH_BATCH == 0) {
                prefetch(i, Math.min(i + PREFETCH_BATCH, end));
            }
            ContinuousTrail trail = live.get(i);
            Style style = styles.get(trail.style);
            float time = timeOf(trail);
            trail.beginStep(context.step());
            if (trail.index >= 0 && !trail.detached) {
                ColumnMath.get(particles.color, trail.index, trail.color);
                particles.trailPoint(trail.index, trail.signedScale(), points[worker]);
                trail.moveHead(points[worker], style.trail(), time, context.step(), i - firstDue < growthBudget);
            }
            trail.moveTail(style.trail(), time);
            style.styler().style(trail, trail.color, trail.color, time);
        }
    }

    /** Prefetches trails, whose points and particles lie anywhere in memory. */
    private void prefetch(int start, int end) {
        float sum = 0;
        for (int i = start; i < end; i++) {
            ContinuousTrail trail = trails.live().get(i);
            sum += particles.prefetch(trail.index) + trail.color[0] + trail.previousHead(0) + trail.prefetch();
        }
        Prefetch.consume(sum);
    }
}
