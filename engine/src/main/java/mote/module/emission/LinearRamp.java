package mote.module.emission;

import mote.base.math.FloatMath;
import mote.spi.Emission;
import mote.spi.Setup;

/** A value that changes steadily from when the emitter starts. */
record LinearRamp(int elapsed, float from, float to, float duration) {
    static LinearRamp in(Setup setup, float from, float to, float duration) {
        return new LinearRamp(setup.memory(0), from, to, duration);
    }

    /** The value one step later than the last call. */
    float advance(Emission emission) {
        float seconds = (float) emission.recall(elapsed) + emission.step();
        emission.remember(elapsed, seconds);
        return from + (to - from) * (duration > 0 ? FloatMath.min(seconds / duration, 1) : 1);
    }
}
