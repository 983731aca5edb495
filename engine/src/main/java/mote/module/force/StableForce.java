package mote.module.force;

import mote.spi.Bodies;
import mote.spi.Column;
import mote.spi.ForceField;

/**
 * A force that pulls towards a velocity or a point, and never overshoots because of the step or of its curve. Its
 * kernel reads a {@link ForceStep}. Its shader code reads the same from {@code forceMode}, {@code forceStrength} and
 * {@code exposure}, which are declared before it, so it must take no random stream.
 */
public interface StableForce extends ForceField {
    /**
     * Weakens an acceleration that is {@code rate} times the difference from a target velocity, wherever a curve would
     * carry a body past that velocity.
     */
    static void limit(Bodies bodies, float rate, Column acceleration) {
        if (bodies instanceof ForceStep step && step.hasStrengthCurve()) {
            float[] exposures = step.exposures();
            for (int component = 0; component < 3; component++) {
                float[] values = acceleration.lane(component);
                for (int i = bodies.start(); i < bodies.end(); i++) {
                    values[i] /= Math.max(rate * exposures[i], 1);
                }
            }
        }
    }
}
