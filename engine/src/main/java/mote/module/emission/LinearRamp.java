package mote.module.emission;

import mote.base.math.FloatMath;
import mote.kernel.live.LiveNumber;
import mote.spi.Emission;
import mote.spi.Moment;
import mote.spi.Setup;

/** A value that changes linearly from when the emitter starts. */
record LinearRamp(int elapsed, LiveNumber liveFrom, LiveNumber liveTo, LiveNumber liveDuration) {
    static LinearRamp create(Setup setup, LiveNumber from, LiveNumber to, LiveNumber duration) {
        return new LinearRamp(setup.memory(0), from, to, duration);
    }

    /** Advances by one step, and returns the new value. */
    float advance(Emission emission) {
        float from = liveFrom.get(emission);
        float to = liveTo.get(emission);
        float duration = liveDuration.get(emission);

        float seconds = (float) emission.recall(elapsed) + emission.step();
        emission.remember(elapsed, seconds);
        return from + (to - from) * (duration > 0 ? FloatMath.min(seconds / duration, 1) : 1);
    }

    /** Returns the integral of the value from the start to a time. */
    double integral(Moment moment, double time) {
        float from = liveFrom.get(moment);
        float to = liveTo.get(moment);
        float duration = liveDuration.get(moment);

        double ramping = duration > 0 ? Math.min(time, duration) : 0;
        return ramping * (from + slope(from, to, duration) * ramping / 2) + (time - ramping) * to;
    }

    /** Takes the value as an interval, and returns the time at which that interval has passed since an earlier time. */
    double endOfInterval(Moment moment, double start) {
        float from = liveFrom.get(moment);
        float to = liveTo.get(moment);
        float duration = liveDuration.get(moment);
        double slope = slope(from, to, duration);
        double whileRamping = (start + from) / (1 - slope);
        return duration > 0 && slope < 1 && whileRamping <= duration ? whileRamping : start + to;
    }

    private static double slope(float from, float to, float duration) {
        return duration > 0 ? ((double) to - from) / duration : 0;
    }
}
