package mote.crowd;

import mote.math.Columns;
import mote.spi.Bodies;
import mote.spi.Column;
import mote.spi.ForceField;
import mote.spi.Setup;

/**
 * A force that needs to know a particle's neighbours. It does nothing to a {@code confetti} emitter, or to an emitter
 * itself.
 */
public interface Social extends ForceField {
    /** Metres within which particles affect each other. */
    float reach();

    /** Writes one particle's acceleration, given that it has neighbours. */
    void react(Bodies bodies, int index, Neighbours near, Column acceleration);

    @Override
    default Kernel compile(Setup setup) {
        return (bodies, acceleration) -> {
            Columns.fill(acceleration, bodies.start(), bodies.end(), 0);
            if (bodies instanceof Crowd crowd) {
                for (int i = bodies.start(); i < bodies.end(); i++) {
                    Neighbours near = crowd.around(i, reach());
                    if (near.count() > 0) {
                        react(bodies, i, near, acceleration);
                    }
                }
            }
        };
    }
}
