package mote.editor.panel.timeline;

import mote.base.json.JsonPath;
import mote.editor.model.edit.ProjectDraft;
import mote.model.project.Dialect;
import mote.model.project.EmitterLaunch;
import mote.simulation.dialect.mote.MoteWorld;

/**
 * When one launch runs, in seconds on the effect's clock.
 *
 * @param fired when the effect or a trigger starts it, at the earliest
 */
record ActiveSpan(EmitterLaunch.TimeRange timing, Dialect dialect, boolean triggered, double fired) {
    /** Before 0 if it is prewarmed. */
    double start() {
        return origin() + (canMove() ? Math.max(timing.spawnTime(), 0) : 0);
    }

    /** Of one round. Confetti counts the delay again. */
    double length() {
        return dialect == Dialect.MOTE ? timing.round() : Math.max(0, timing.spawnTime() + (double) timing.duration());
    }

    double end() {
        return start() + length();
    }

    boolean loops() {
        return dialect == Dialect.MOTE && timing.loop();
    }

    /** In Confetti a trigger's delay delays nothing. */
    boolean canMove() {
        return dialect == Dialect.MOTE || !triggered;
    }

    /** Where it would start with no delay. */
    double origin() {
        return fired
                - (dialect == Dialect.MOTE && !triggered
                        ? Math.clamp(timing.prewarm(), 0, MoteWorld.LONGEST_PREWARM)
                        : 0);
    }

    /** Writes the delay and duration with which a launch runs from a time for a length. */
    void retime(ProjectDraft draft, JsonPath launch, double start, double length) {
        float delay = start == start() || !canMove() ? timing.spawnTime() : tidy(Math.max(0, start - origin()));
        JsonPath range = launch.then("timeRange");
        draft.set(range.then("spawnTime"), delay);
        if (length != length() || (dialect != Dialect.MOTE && delay != timing.spawnTime())) {
            draft.set(range.then("duration"), tidy(dialect == Dialect.MOTE ? length : length - delay));
        }
    }

    /** Without the noise that sums of floats leave in their last digits. */
    static float tidy(double seconds) {
        return (float) (Math.rint(seconds * 1e5) / 1e5);
    }
}
