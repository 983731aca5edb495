package mote.module.shape.random;

import mote.base.math.DoubleMath;
import mote.base.math.FloatMath;
import mote.spi.Dice;

/** Which part of a shape particles are spawned in. */
public enum FillMode {
    VOLUME,
    SURFACE;

    static final String HELP = "Throughout the shape, or only on its outside.";
    static final String ARC_HELP = "The angle that it covers.";

    /** Returns a random fraction of the radius, uniform over a disc. */
    float sampleDisc(Dice random) {
        return this == SURFACE ? 1 : FloatMath.sqrt(random.between(0, 1));
    }

    /** Returns a random fraction of the radius, uniform through a sphere. */
    float sampleSphere(Dice random) {
        return this == SURFACE ? 1 : (float) DoubleMath.cbrt(random.between(0, 1));
    }
}
