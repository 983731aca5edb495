package mote.path;

import java.util.ArrayList;
import java.util.List;
import mote.math.Columns;
import mote.particle.Block;
import mote.particle.Crew;
import mote.particle.Prefetch;
import mote.particle.Surroundings;
import mote.project.Trail;
import mote.spi.Column;
import mote.state.SimulationState;

/** The trails of one pool. */
public final class Trails implements SimulationState {
    private static final int TRAILS_IN_A_JOB = 128;
    private static final int TRAILS_FETCHED_TOGETHER = 16;
    private static final int MOST_POINTS_EXPECTED = 32;

    /** Storage taken in advance is in no budget, so among more trails than this it is taken only as they grow. */
    private static final int MOST_TRAILS_EXPECTED = 30_000;

    private final Crew.Job advance = this::advance;
    private final Census census;
    private final Surroundings surroundings;
    private final PathList<Streak> streaks;
    private final List<Kind> kinds = new ArrayList<>();

    /** So many trails, the first ones, may gain a point in this step. Threads can then leave the budget alone. */
    private int allowance;

    /** What the trails of one emitter share. */
    private record Kind(int emitter, Trail trail, Stylist stylist) implements SimulationState {}

    private static final class Streak extends Polyline {
        final float[] color = new float[4];
        int kind;
        int particle;
        /** Where its particle is in the census; below 0 once that has died. */
        int index;
        /** Whether it needed one point more in this step. */
        boolean longer;
        /** When its particle was last looked for, which is when it died if it has. */
        float lastSought;
    }

    public Trails(Census census, Surroundings surroundings) {
        this.census = census;
        this.surroundings = surroundings;
        streaks = new PathList<>(Streak::new, surroundings.pathPoints);
    }

    public List<? extends Polyline> paths() {
        return streaks.live();
    }

    /** Gives each of a range of newborns an empty trail. */
    public void begin(int emitter, Trail trail, Block block, int start, int end) {
        int kind = kindOf(emitter, trail);
        // An empty trail counts as a point, or trails that never gain one would be without limit.
        for (int i = start; i < end && surroundings.pathPoints.takeAll(1); i++) {
            long id = census.publicId(block.id()[i]);
            Streak streak = streaks.add(census.playbackOf(block.row()[i]), emitter, id, id);
            streak.kind = kind;
            streak.particle = block.id()[i];
            streak.index = 0;
        }
    }

    /** Restyles an emitter's trails, old and new. */
    public void retune(int emitter, Trail changed) {
        kinds.replaceAll(kind -> kind.emitter() == emitter
                ? new Kind(emitter, changed, new Stylist(changed.pathConfiguration(), false))
                : kind);
    }

    public void update(Crew crew) {
        List<Streak> live = streaks.live();
        float time = surroundings.time();
        for (int i = live.size() - 1; i >= 0; i--) {
            Streak streak = live.get(i);
            if (streak.index >= 0) {
                streak.index = census.indexOf(streak.particle, streak.index);
                streak.lastSought = time;
            }
            if (streak.index < 0 && time >= kinds.get(streak.kind).trail().persistenceLifetime() + streak.lastSought) {
                streaks.swapRemove(i);
                surroundings.pathPoints.giveBack(1);
            }
        }
        allowance = surroundings.pathPoints.left();
        crew.run(Math.ceilDiv(live.size(), TRAILS_IN_A_JOB), advance);
        for (int i = 0; i < live.size(); i++) {
            Streak streak = live.get(i);
            if (streak.longer && i < allowance) {
                surroundings.pathPoints.take(1);
            } else if (streak.longer) {
                surroundings.pathPoints.noteShortage();
            }
            surroundings.pathPoints.giveBack(kinds.get(streak.kind).stylist().dropExpired(streak, time));
        }
    }

    private void advance(int job, int hand) {
        List<Streak> live = streaks.live();
        float time = surroundings.time();
        int end = Math.min((job + 1) * TRAILS_IN_A_JOB, live.size());

        for (int i = job * TRAILS_IN_A_JOB; i < end; i++) {
            if (i % TRAILS_FETCHED_TOGETHER == 0) {
                fetch(i, Math.min(i + TRAILS_FETCHED_TOGETHER, end));
            }
            Streak streak = live.get(i);
            Kind kind = kinds.get(streak.kind);
            streak.longer = false;
            if (streak.index >= 0) {
                follow(streak, kind.trail(), time, i < allowance);
            }
            kind.stylist().style(streak, streak.color, streak.color, time);
        }
    }

    /** Each trail's points, and its particle, lie anywhere in memory. */
    private void fetch(int start, int end) {
        float sum = 0;
        for (int i = start; i < end; i++) {
            Streak streak = streaks.live().get(i);
            sum += census.fetch(streak.index) + streak.color[0];
            for (int at = streak.indexOf(0), last = streak.indexOf(streak.size());
                    at < last;
                    at += Prefetch.FLOATS_IN_A_LINE) {
                sum += streak.floats()[at];
            }
        }
        Prefetch.keep(sum);
    }

    private void follow(Streak streak, Trail trail, float time, boolean mayGrow) {
        int particle = streak.index;
        Integer longest = trail.maximumSegmentCount();
        Columns.get(census.color, particle, streak.color);
        int head = streak.size() - 1;
        Column edges = census.edge;
        if (head < 0) {
            streak.keepEdges(edges != null);
            streak.expect(
                    longest == null || streaks.live().size() > MOST_TRAILS_EXPECTED
                            ? 0
                            : Math.clamp(longest, 0, MOST_POINTS_EXPECTED));
        }
        float moved = head < 0 ? 0 : streak.distance(head, census.wake, particle);
        float swung = head < 0 || edges == null ? 0 : streak.distance(head, Polyline.EDGE, edges, particle) / 2;
        boolean due = head < 0
                || moved + swung > trail.minimumSpawnDistance()
                || (trail.maximumSpawnTime() != null
                        && time - streak.get(head, Polyline.BIRTH) > trail.maximumSpawnTime());
        boolean full = longest != null && streak.size() >= Integer.toUnsignedLong(longest);
        streak.longer = due && !full;
        if (due && (full || mayGrow)) {
            streak.append(time, head < 0 ? 0 : streak.get(head, Polyline.MARK) + moved, 1);
            streak.place(head + 1, census.wake, particle);
            if (edges != null) {
                streak.set(head + 1, Polyline.EDGE, edges, particle);
            }
            if (full) {
                streak.dropFromTail(1);
            }
        }
    }

    private int kindOf(int emitter, Trail trail) {
        for (int i = 0; i < kinds.size(); i++) {
            if (kinds.get(i).emitter() == emitter) {
                return i;
            }
        }
        kinds.add(new Kind(emitter, trail, new Stylist(trail.pathConfiguration(), false)));
        return kinds.size() - 1;
    }
}
