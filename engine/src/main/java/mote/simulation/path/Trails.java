package mote.simulation.path;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.model.project.Trail;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.WorkerPool;
import mote.spi.Column;

/** The trails of one pool. */
public final class Trails implements SimulationState {
    private static final int TRAILS_IN_A_JOB = 128;
    private static final int TRAILS_FETCHED_TOGETHER = 16;
    private static final int MAX_POINTS_EXPECTED = 32;

    /**
     * Storage that is allocated in advance counts against no budget, so with more trails than this it is allocated only
     * as they grow.
     */
    private static final int MAX_TRAILS_EXPECTED = 30_000;

    private final WorkerPool.Job advance = this::advance;
    private final ParticleIndex particleIndex;
    private final SimulationContext context;
    private final PathList<Streak> streaks;
    private final List<Kind> kinds = new ArrayList<>();

    /** This many trails, the first ones, may gain a point in this step. Threads then need not touch the budget. */
    private int allowance;

    /** What the trails of one emitter share. */
    private record Kind(int emitter, Trail trail, TrailStyler styler) implements SimulationState {}

    private static final class Streak extends Polyline {
        final float[] color = new float[4];
        int kind;
        int particle;
        /** Its particle's index in the {@link ParticleIndex}; below 0 once that has died. */
        int index;
        /** Whether it needed one more point in this step. */
        boolean longer;
        /** When its particle was last looked up, which is when it died if it has. */
        float lastSought;
    }

    public Trails(ParticleIndex particleIndex, SimulationContext context) {
        this.particleIndex = particleIndex;
        this.context = context;
        streaks = new PathList<>(Streak::new, context.pathPoints);
    }

    public List<? extends Polyline> paths() {
        return streaks.live();
    }

    /** Starts an empty trail for each of a range of new particles. */
    public void begin(int emitter, Trail trail, ParticleBlock block, int start, int end) {
        int kind = kindOf(emitter, trail);
        // An empty trail counts as a point; otherwise trails that never gain one would be unlimited.
        for (int i = start; i < end && context.pathPoints.takeAll(1); i++) {
            long id = particleIndex.publicId(block.id()[i]);
            Streak trailPath = streaks.add(particleIndex.playbackOf(block.row()[i]), emitter, id, id);
            trailPath.kind = kind;
            trailPath.particle = block.id()[i];
            trailPath.index = 0;
        }
    }

    /** Restyles an emitter's trails, existing and future. */
    public void retune(int emitter, Trail changed) {
        kinds.replaceAll(kind -> kind.emitter() == emitter
                ? new Kind(emitter, changed, new TrailStyler(changed.pathConfiguration(), false))
                : kind);
    }

    public void update(WorkerPool workers) {
        List<Streak> live = streaks.live();
        float time = context.time();
        for (int i = live.size() - 1; i >= 0; i--) {
            Streak trailPath = live.get(i);
            if (trailPath.index >= 0) {
                trailPath.index = particleIndex.indexOf(trailPath.particle, trailPath.index);
                trailPath.lastSought = time;
            }
            if (trailPath.index < 0
                    && time >= kinds.get(trailPath.kind).trail().persistenceLifetime() + trailPath.lastSought) {
                streaks.swapRemove(i);
                context.pathPoints.giveBack(1);
            }
        }
        allowance = context.pathPoints.left();
        workers.run(Math.ceilDiv(live.size(), TRAILS_IN_A_JOB), advance);
        for (int i = 0; i < live.size(); i++) {
            Streak trailPath = live.get(i);
            if (trailPath.longer && i < allowance) {
                context.pathPoints.take(1);
            } else if (trailPath.longer) {
                context.pathPoints.noteShortage();
            }
            context.pathPoints.giveBack(kinds.get(trailPath.kind).styler().dropExpired(trailPath, time));
        }
    }

    private void advance(int job, int hand) {
        List<Streak> live = streaks.live();
        float time = context.time();
        int end = Math.min((job + 1) * TRAILS_IN_A_JOB, live.size());

        for (int i = job * TRAILS_IN_A_JOB; i < end; i++) {
            if (i % TRAILS_FETCHED_TOGETHER == 0) {
                fetch(i, Math.min(i + TRAILS_FETCHED_TOGETHER, end));
            }
            Streak trailPath = live.get(i);
            Kind kind = kinds.get(trailPath.kind);
            trailPath.longer = false;
            if (trailPath.index >= 0) {
                follow(trailPath, kind.trail(), time, i < allowance);
            }
            kind.styler().style(trailPath, trailPath.color, trailPath.color, time);
        }
    }

    /** Prefetches trails, whose points and particles lie anywhere in memory. */
    private void fetch(int start, int end) {
        float sum = 0;
        for (int i = start; i < end; i++) {
            Streak trailPath = streaks.live().get(i);
            sum += particleIndex.fetch(trailPath.index) + trailPath.color[0];
            for (int at = trailPath.indexOf(0), last = trailPath.indexOf(trailPath.size());
                    at < last;
                    at += Prefetch.FLOATS_IN_A_LINE) {
                sum += trailPath.floats()[at];
            }
        }
        Prefetch.keep(sum);
    }

    private void follow(Streak trailPath, Trail trail, float time, boolean mayGrow) {
        int particle = trailPath.index;
        Integer longest = trail.maximumSegmentCount();
        ColumnMath.get(particleIndex.color, particle, trailPath.color);
        int head = trailPath.size() - 1;
        Column edges = particleIndex.edge;
        if (head < 0) {
            trailPath.keepEdges(edges != null);
            trailPath.expect(
                    longest == null || streaks.live().size() > MAX_TRAILS_EXPECTED
                            ? 0
                            : Math.clamp(longest, 0, MAX_POINTS_EXPECTED));
        }
        float moved = head < 0 ? 0 : trailPath.distance(head, particleIndex.wake, particle);
        float swung = head < 0 || edges == null ? 0 : trailPath.distance(head, Polyline.EDGE, edges, particle) / 2;
        boolean due = head < 0
                || moved + swung > trail.minimumSpawnDistance()
                || (trail.maximumSpawnTime() != null
                        && time - trailPath.get(head, Polyline.BIRTH) > trail.maximumSpawnTime());
        boolean full = longest != null && trailPath.size() >= Integer.toUnsignedLong(longest);
        trailPath.longer = due && !full;
        if (due && (full || mayGrow)) {
            trailPath.append(time, head < 0 ? 0 : trailPath.get(head, Polyline.MARK) + moved, 1);
            trailPath.place(head + 1, particleIndex.wake, particle);
            if (edges != null) {
                trailPath.set(head + 1, Polyline.EDGE, edges, particle);
            }
            if (full) {
                trailPath.dropFromTail(1);
            }
        }
    }

    private int kindOf(int emitter, Trail trail) {
        for (int i = 0; i < kinds.size(); i++) {
            if (kinds.get(i).emitter() == emitter) {
                return i;
            }
        }
        kinds.add(new Kind(emitter, trail, new TrailStyler(trail.pathConfiguration(), false)));
        return kinds.size() - 1;
    }
}
