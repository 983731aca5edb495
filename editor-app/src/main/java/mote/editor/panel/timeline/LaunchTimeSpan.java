package mote.editor.panel.timeline;

import mote.base.json.JsonPath;
import mote.editor.model.edit.ProjectDraft;
import mote.model.project.DialectRules;
import mote.model.project.EmitterLaunch;

/**
 * The time span in which one launch runs, in seconds of effect time.
 *
 * @param triggered whether it is a sub-emitter's
 * @param triggerTime the earliest time at which the effect, a stop or a trigger starts it
 * @param isOutro whether a stop starts it, or its earliest ancestor
 * @param stopTime when the preview stops the effect; infinite if it does not
 */
record LaunchTimeSpan(
        EmitterLaunch.TimeRange timing,
        DialectRules rules,
        boolean triggered,
        double triggerTime,
        boolean isOutro,
        double stopTime) {
    /** What starts it, as far as its dialect and its place let it choose. */
    static EmitterLaunch.StartOn startOn(EmitterLaunch.TimeRange timing, DialectRules rules, boolean triggered) {
        return rules.hasPhases() && !triggered ? timing.startOn() : EmitterLaunch.StartOn.PLAY;
    }

    EmitterLaunch.StartOn startOn() {
        return startOn(timing, rules, triggered);
    }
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

    boolean canLoop() {
        return rules.canLoop() && !isOutro;
    }

    boolean loops() {
        return rules.loops(timing) && !isOutro;
    }

    /** Whether it goes on until the effect is stopped, in loop cycles or without them. */
    boolean isEndless() {
        return loops() || (rules.hasPhases() && timing.untilStopped() && !isOutro);
    }

    /** When the stop ends it; infinite if nothing does. */
    double cutOff() {
        return isOutro ? Double.POSITIVE_INFINITY : stopTime;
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
