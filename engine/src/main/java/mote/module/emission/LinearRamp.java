package mote.module.emission;

import mote.base.math.FloatMath;
import mote.spi.Emission;
import mote.spi.Setup;

/** A value that changes linearly from when the emitter starts. */
record LinearRamp(int elapsed, float from, float to, float duration) {
    static LinearRamp create(Setup setup, float from, float to, float duration) {
        return new LinearRamp(setup.memory(0), from, to, duration);
    }

    /** Advances by one step, and returns the new value. */
    float advance(Emission emission) {
        float seconds = (float) emission.recall(elapsed) + emission.step();
        emission.remember(elapsed, seconds);
        return from + (to - from) * (duration > 0 ? FloatMath.min(seconds / duration, 1) : 1);
    }
}
