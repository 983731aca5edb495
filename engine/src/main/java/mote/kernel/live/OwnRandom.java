package mote.kernel.live;

import mote.base.math.FloatMath;
import mote.spi.Bodies;
import mote.spi.Setup;

/** A random number between two live ones, which each body keeps for life. */
public record OwnRandom(LiveNumber minimum, LiveNumber maximum, int stream) {
    /** Claims the properties {@code minimumName} and {@code maximumName}, and takes a random stream. */
    public static OwnRandom of(Setup setup, Record owner, String name, float minimum, float maximum, long seed) {
        return new OwnRandom(
                LiveNumber.of(setup, owner, "minimum" + name, minimum),
                LiveNumber.of(setup, owner, "maximum" + name, maximum),
                setup.randomStream(seed));
    }

    public float at(Bodies bodies, int index) {
        return FloatMath.mix(minimum.get(bodies), maximum.get(bodies), bodies.variation(stream, index));
    }
}
