package mote.editor.panel.timeline;

import mote.base.json.JsonPath;
import mote.editor.model.edit.ProjectDraft;
import mote.model.project.DialectRules;
import mote.model.project.EmitterLaunch;

/**
 * The time span in which one launch runs, in seconds of effect time.
 *
 * @param triggerTime the earliest time at which the effect or a trigger starts it
 */
record LaunchTimeSpan(EmitterLaunch.TimeRange timing, DialectRules rules, boolean triggered, double triggerTime) {
    /** The start time, which is before 0 if it is prewarmed. */
    double start() {
        return triggerTime + rules.start(timing, triggered);
    }

    /** The length of one loop cycle. Confetti counts the delay again. */
    double length() {
        return rules.length(timing);
    }

    double end() {
        return start() + length();
    }

    boolean loops() {
        return rules.loops(timing);
    }

    /** Whether the start can be moved. In Confetti a trigger's delay has no effect. */
    boolean canMove() {
        return rules.appliesDelay(triggered);
    }

    /** Where it would start with no delay. */
    double origin() {
        return triggerTime - rules.prewarm(timing, triggered);
    }

    /** Writes the delay and duration with which a launch runs from a time for a length. */
    void retime(ProjectDraft draft, JsonPath launch, double start, double length) {
        float delay = start == start() || !canMove() ? timing.spawnTime() : roundTime(Math.max(0, start - origin()));
        JsonPath range = launch.then("timeRange");
        draft.set(range.then("spawnTime"), delay);
        if (length != rules.length(timing.withDelay(delay))) {
            draft.set(range.then("duration"), roundTime(rules.durationFor(length, delay)));
        }
    }

    /** Rounds away the noise that sums of floats leave in their last digits. */
    static float roundTime(double seconds) {
        return (float) (Math.rint(seconds * 1e5) / 1e5);
    }
}
