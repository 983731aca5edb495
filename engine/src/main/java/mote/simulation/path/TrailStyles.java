package mote.simulation.path;

import java.util.ArrayList;
import java.util.List;
import mote.base.state.SimulationState;
import mote.model.project.Trail;

/** The trail settings of the emitters that share a pool. */
final class TrailStyles implements SimulationState {
    private static final int MAX_POINTS_EXPECTED = 32;

    /**
     * Storage that is allocated in advance counts against no budget, so with more trails than this it is allocated only
     * as they grow.
     */
    private static final int MAX_TRAILS_EXPECTED = 30_000;

    private final List<Style> styles = new ArrayList<>();

    /** What the trails of one emitter share. */
    record Style(int emitter, Trail trail, TrailStyler styler) implements SimulationState {
        Style(int emitter, Trail trail) {
            this(emitter, trail, new TrailStyler(trail.pathConfiguration(), false));
        }

        /** Returns how many points to allocate in advance for one of so many trails. */
        int expectedPoints(int trails) {
            Integer maxPoints = trail.maximumSegmentCount();
            return maxPoints == null || trails > MAX_TRAILS_EXPECTED
                    ? 0
                    : Math.clamp(maxPoints, 0, MAX_POINTS_EXPECTED);
        }
    }

    Style get(int index) {
        return styles.get(index);
    }

    /** Returns the index of an emitter's style, which is added if it is new. */
    int indexOf(int emitter, Trail trail) {
        for (int i = 0; i < styles.size(); i++) {
            if (styles.get(i).emitter() == emitter) {
                return i;
            }
        }
        styles.add(new Style(emitter, trail));
        return styles.size() - 1;
    }

    void replace(int emitter, Trail changed) {
        styles.replaceAll(style -> style.emitter() == emitter ? new Style(emitter, changed) : style);
    }
}
