package mote.path;

import java.util.ArrayList;
import java.util.List;
import mote.math.Columns;
import mote.particle.Block;
import mote.particle.Crew;
import mote.particle.Surroundings;
import mote.project.Trail;
import mote.spi.Column;

/** The trails of one pool. */
public final class Trails {
    private static final int TRAILS_IN_A_JOB = 128;
    private static final int MOST_POINTS_EXPECTED = 32;

    /** Storage taken in advance is in no budget, so among more trails than this it is taken only as they grow. */
    private static final int MOST_TRAILS_EXPECTED = 30_000;

    private final Crew.Job style = this::style;
    private final Census census;
    private final Surroundings surroundings;
    private final PathList<Streak> streaks;
    private final List<Kind> kinds = new ArrayList<>();

    /** What the trails of one emitter share. */
    private record Kind(int emitter, Trail trail, Stylist stylist) {}

    private static final class Streak extends Polyline {
        final float[] color = new float[4];
        int kind;
        int particle;
        /** NaN while the particle lives. */
        float deathTime;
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
            streak.deathTime = Float.NaN;
        }
    }

    /** Restyles an emitter's trails, old and new. */
    public void retune(int emitter, Trail changed) {
        kinds.replaceAll(kind -> kind.emitter() == emitter
                ? new Kind(emitter, changed, new Stylist(changed.pathConfiguration(), false))
                : kind);
    }

    public void update(Crew crew) {
        float time = surroundings.time();
        for (int i = streaks.live().size() - 1; i >= 0; i--) {
            Streak streak = streaks.live().get(i);
            Kind kind = kinds.get(streak.kind);
            if (Float.isNaN(streak.deathTime)) {
                follow(streak, kind.trail(), time);
            }
            if (time >= kind.trail().persistenceLifetime() + streak.deathTime) {
                streaks.swapRemove(i);
                surroundings.pathPoints.giveBack(1);
            }
        }
        crew.run(Math.ceilDiv(streaks.live().size(), TRAILS_IN_A_JOB), style);
        for (int i = 0; i < streaks.live().size(); i++) {
            Streak streak = streaks.live().get(i);
            surroundings.pathPoints.giveBack(kinds.get(streak.kind).stylist().dropExpired(streak, time));
        }
    }

    private void style(int job, int hand) {
        for (int i = job * TRAILS_IN_A_JOB;
                i < Math.min((job + 1) * TRAILS_IN_A_JOB, streaks.live().size());
                i++) {
            Streak streak = streaks.live().get(i);
            kinds.get(streak.kind).stylist().style(streak, streak.color, streak.color, surroundings.time());
        }
    }

    private void follow(Streak streak, Trail trail, float time) {
        int particle = census.indexOf(streak.particle);
        if (particle < 0) {
            streak.deathTime = time;
            return;
        }
        Columns.get(census.color, particle, streak.color);
        int head = streak.size() - 1;
        Column edges = census.edge;
        if (head < 0) {
            streak.keepEdges(edges != null);
            Integer longest = trail.maximumSegmentCount();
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
        if (due && surroundings.pathPoints.takeAll(1)) {
            streak.append(time, head < 0 ? 0 : streak.get(head, Polyline.MARK) + moved, 1);
            streak.place(head + 1, census.wake, particle);
            if (edges != null) {
                streak.set(head + 1, Polyline.EDGE, edges, particle);
            }
            if (trail.maximumSegmentCount() != null
                    && streak.size() > Integer.toUnsignedLong(trail.maximumSegmentCount())) {
                streak.dropFromTail(1);
                surroundings.pathPoints.giveBack(1);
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
