package mote.simulation;

import mote.base.state.SimulationState;

/** Turns frames' times into whole steps, and says what time between two steps to draw. */
final class StepTimer implements SimulationState {
    /** After a stall, catching up further than this in one frame would only cause the next stall. */
    private static final double MAX_FRAME_SECONDS = 8.0 / 60;

    /** However long a step is, a frame may take this many. */
    private static final int MIN_STEP_LIMIT = 8;

    /** However high the speed is, a frame takes no more than this many. */
    private static final int MAX_STEP_LIMIT = 4096;

    /** A fraction of a step. It lets frames that add up to a whole step trigger one, whatever the rounding. */
    private static final double TOLERANCE = 1e-4;

    private final double step;

    /** How many steps the time given is ahead of the last one. It is below 0 after a seek to a time between two. */
    private double pending;

    private double frameSteps;
    private int interval = 1;
    private int lastInterval = 1;

    /** Whether a frame has ever ended between two steps, so that drawing has to stay a step behind to be smooth. */
    private boolean drawsBehind;

    /** The step is in seconds. */
    StepTimer(double step) {
        this.step = step;
    }

    /** Starts again, some of its own steps before the end of the last step taken, which stood for a number of them. */
    void reset(double lagSteps, int stepInterval) {
        pending = -lagSteps;
        lastInterval = stepInterval;
        drawsBehind = false;
    }

    /**
     * Adds a frame's time multiplied by a speed, and returns how many steps to take, each as long as some of its own.
     * The part of a frame beyond 8/60 s is dropped.
     */
    int addFrame(double seconds, double speed, int stepInterval) {
        double limit = Math.clamp(
                Math.ceil(Math.max(speed, 1) * MAX_FRAME_SECONDS / step - TOLERANCE), MIN_STEP_LIMIT, MAX_STEP_LIMIT);
        frameSteps = Math.min(seconds * speed / step, limit);
        interval = stepInterval;
        int steps = frameSteps > 0 ? (int) Math.clamp((pending + frameSteps + TOLERANCE) / interval, 0, limit) : 0;
        pending += frameSteps - steps * interval;
        lastInterval = steps > 0 ? interval : lastInterval;
        drawsBehind |= pending > TOLERANCE;
        return steps;
    }

    /** Returns the fraction of the frame at which a step ends, given how many more the frame has. */
    float frameFraction(int stepsAfter) {
        double rest = pending + stepsAfter * interval;
        return rest < TOLERANCE ? 1 : (float) Math.max(1 - rest / frameSteps, 0);
    }

    /** Returns the seconds by which the time given is ahead of the last step. */
    double pendingSeconds() {
        return pending * step;
    }

    /** Returns how far the time to draw is before the end of the last step, as a fraction of that step. */
    float lag() {
        if (drawsBehind) {
            return (float) Math.clamp(1 - pending / lastInterval, 0, 1);
        }
        return pending < -TOLERANCE ? (float) -pending / lastInterval : 0;
    }
}
